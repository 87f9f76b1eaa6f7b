package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A simulation is a result with what it was of.
type simulation struct {
	Game  string    `json:"game"`
	Bots  [2]string `json:"bots"`
	Decks [2]string `json:"decks"`
	// Effort is the search bot's, if it plays.
	Effort int `json:"effort,omitempty"`
	sim.Result
	Seconds     float64 `json:"seconds"`
	Interrupted bool    `json:"interrupted"`
	Rates       []rate  `json:"rates"`
	// Played counts the plays of each card of the decks, if that was asked for.
	Played map[string]int `json:"played,omitempty"`
	// WinRates are those of the same cards, but for any that no game has had.
	WinRates []winRate `json:"win_rates,omitempty"`
	Sample   bool      `json:"sample"`
	// Caution is set if a bot plays at random.
	Caution string `json:"caution,omitempty"`

	ruleset anygame.Ruleset
	bots    [2]anygame.Bot
}

const randomCaution = "Random play is no measure of a deck: better play can reverse these rates. " +
	"To compare decks, leave out --bots."

type rate struct {
	Of string `json:"of"`
	sim.Rate
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func (s *simulation) print(out *printer.Printer) {
	for i, wins := range s.Wins {
		s.Rates = append(s.Rates, rate{fmt.Sprintf("Deck %d: %s, %s bot", i+1, s.Decks[i], s.Bots[i]), s.Rate(wins)})
	}
	s.Rates = append(s.Rates,
		rate{"Going first", s.Rate(s.OrderWins[0])},
		rate{"Going second", s.Rate(s.OrderWins[1])},
		rate{"North seat", s.Rate(s.SeatWins[core.North])},
		rate{"South seat", s.Rate(s.SeatWins[core.South])},
	)
	s.Caution = prose.If(slices.Contains(s.Bots[:], "random"), randomCaution)
	if !out.ForPeople() {
		out.Result(s, s.row().Interrupted(s.Interrupted))
		return
	}
	out.Prose(fmt.Sprintf("%s of %s in %.2f s: %s, %d aborted, %d turns, %d actions.",
		prose.Count(s.Games, "game"), s.ruleset.Title(), s.Seconds,
		prose.Count(s.Draws, "draw"), s.Aborted, s.Turns, s.Actions))
	sayInterrupted(out, s.Interrupted)
	if s.Games == 0 {
		return
	}
	out.Table(s.rates())
	if s.Caution != "" {
		out.Prose(s.Caution)
	}
	out.Table(s.endings())
	out.Table(s.histogram())
	if s.Played != nil {
		out.Table(s.plays())
		out.Table(s.winRates())
	}
	if s.Sample {
		out.Lines(prose.SampleNotice)
	}
}

func (s *simulation) row() printer.Listing {
	var header, row []string
	add := func(key string, value any) {
		header = append(header, key)
		row = append(row, fmt.Sprint(value))
	}
	add("games", s.Games)
	add("wins_1", s.Wins[0])
	add("wins_2", s.Wins[1])
	add("draws", s.Draws)
	add("aborted", s.Aborted)
	add("first_wins", s.OrderWins[0])
	add("second_wins", s.OrderWins[1])
	add("north_wins", s.SeatWins[core.North])
	add("south_wins", s.SeatWins[core.South])
	add("turns", s.Turns)
	add("actions", s.Actions)
	add("seconds", fmt.Sprintf("%.6f", s.Seconds))
	for _, name := range slices.Sorted(maps.Keys(s.Played)) {
		add("played "+name, s.Played[name])
	}
	for _, r := range slices.SortedFunc(slices.Values(s.WinRates), byCard) {
		add("games with "+r.Card, r.Games)
		add("wins with "+r.Card, r.Wins)
		add("shared with "+r.Card, r.Shared)
		add("win_rate "+r.Card, fmt.Sprintf("%.6f", r.Rate))
		add("win_rate_low "+r.Card, fmt.Sprintf("%.6f", r.Low))
		add("win_rate_high "+r.Card, fmt.Sprintf("%.6f", r.High))
	}
	return printer.Listing{Header: header, Rows: [][]string{row}}
}

func (s *simulation) rates() printer.Listing {
	table := printer.Listing{Header: []string{"", "Wins", "Rate", "95% interval"}, Widths: []int{36}}
	for _, r := range s.Rates {
		table.Add(r.Of, r.Games, percent(r.Rate.Rate), percent(r.Low)+" to "+percent(r.High))
	}
	return table
}

// commonestFirst returns the keys of some counts.
func commonestFirst[Key cmp.Ordered](counts map[Key]int) []Key {
	return slices.SortedFunc(maps.Keys(counts), func(a, b Key) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
}

func (s *simulation) endings() printer.Listing {
	texts := map[core.RuleID]string{}
	for _, rule := range s.ruleset.Rules() {
		texts[rule.ID] = rule.Text
	}
	table := printer.Listing{Header: []string{"Ended by", "Rule", "Games", "Share"}, Widths: []int{0, 40}}
	for _, id := range commonestFirst(s.Endings) {
		table.Add(id, texts[id], s.Endings[id], percent(s.Rate(s.Endings[id]).Rate))
	}
	return table
}

func (s *simulation) histogram() printer.Listing {
	const mostRows, barWidth = 15, 40
	lengths := slices.Sorted(maps.Keys(s.Lengths))
	shortest, longest := lengths[0], lengths[len(lengths)-1]
	width := (longest-shortest)/mostRows + 1
	counts := make([]int, (longest-shortest)/width+1)
	for turns, games := range s.Lengths {
		counts[(turns-shortest)/width] += games
	}
	table := printer.Listing{Header: []string{"Turns", "Games", ""}}
	for i, count := range counts {
		from := shortest + i*width
		span := strconv.Itoa(from) + prose.If(width > 1, fmt.Sprint("-", from+width-1))
		bar := math.Ceil(barWidth * float64(count) / float64(slices.Max(counts)))
		table.Add(span, count, strings.Repeat("█", int(bar)))
	}
	return table
}
