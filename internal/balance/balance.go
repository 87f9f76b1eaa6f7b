// Package balance reports a simulation: who won, how, and when.
package balance

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Report is a simulation's result with what it was of.
type Report struct {
	Game  string    `json:"game"`
	Bots  [2]string `json:"bots"`
	Decks [2]string `json:"decks"`
	sim.Result
	Seconds     float64 `json:"seconds"`
	Interrupted bool    `json:"interrupted"`
	Rates       []Rate  `json:"rates"`
	// Played counts the plays of each card of the decks, if that was asked for.
	Played map[string]int `json:"played,omitempty"`
	Sample bool           `json:"sample"`

	game  *spec.Game
	cards []any // of the decks
}

// A Rate is a share of all games, with its 95% interval.
type Rate struct {
	Of    string  `json:"of"`
	Games int     `json:"games"`
	Rate  float64 `json:"rate"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// rateOf gives Wilson's interval, which also holds near 0 and 1.
func rateOf(of string, count, games int) Rate {
	if games == 0 {
		return Rate{Of: of, High: 1}
	}
	const z = 1.959964
	n, p := float64(games), float64(count)/float64(games)
	middle, reach := (p+z*z/(2*n))/(1+z*z/n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n)
	return Rate{of, count, p, max(0, middle-reach), min(1, middle+reach)}
}

// NewReport returns the report of a simulation that has yet to run. Paths are
// those that the decks were read from.
func NewReport(pool *games.Pool, decks [2]json.RawMessage, paths []string, bots [2]string) *Report {
	r := &Report{Game: pool.Game.Name, Decks: pool.Game.SampleNames, game: pool.Game}
	var lists []any
	for i, data := range decks {
		if r.Bots[i] = spelling.Fold(bots[i]); len(paths) > 0 {
			r.Decks[i] = paths[min(i, len(paths)-1)]
		}
		lists = append(lists, reflect.New(pool.Game.Deck).Interface())
		_ = json.Unmarshal(data, lists[i]) // the pool wrote it
	}
	r.cards = spec.Needed(pool.Cards, lists...)
	r.Sample = slices.ContainsFunc(r.cards, func(card any) bool { return !pool.Names.Own[spec.NameOf(card)] })
	return r
}

// plays are the kinds of event in which a card is played or, for one that never is, acts.
var plays = []string{"summon", "set", "set-trap", "cast", "fusion", "scroll", "rune", "play", "activate", "trigger"}

var neverPlayed = []string{"kind:hero", "kind:skill", "kind:artifact", "kind:tavern"}

// CountPlays returns the listener that fills in Played.
func (r *Report) CountPlays() func(core.Event) {
	r.Played = map[string]int{}
	counted := map[string][]string{}
	for _, card := range r.cards {
		name, kinds := spec.NameOf(card), plays[:len(plays)-2]
		switch words := spec.Words(card); {
		case slices.Contains(words, "kind:token"):
			continue
		case slices.ContainsFunc(words, func(w string) bool { return slices.Contains(neverPlayed, w) }):
			kinds = plays
		}
		r.Played[name], counted[name] = 0, kinds
	}
	var lock sync.Mutex
	return func(e core.Event) {
		// A Wyrdstone creature's arrival follows its scroll, which has been counted.
		if slices.Contains(counted[e.Card], e.Kind) && (e.Kind != "summon" || r.Game != "wyrdstone") {
			lock.Lock()
			defer lock.Unlock()
			r.Played[e.Card]++
		}
	}
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// Print prints the report.
func (r *Report) Print(out *report.Printer) {
	for i, wins := range r.Wins {
		r.Rates = append(r.Rates, rateOf(fmt.Sprintf("Deck %d: %s, %s bot", i+1, r.Decks[i], r.Bots[i]), wins, r.Games))
	}
	r.Rates = append(r.Rates,
		rateOf("Going first", r.OrderWins[0], r.Games), rateOf("Going second", r.OrderWins[1], r.Games),
		rateOf("North seat", r.SeatWins[0], r.Games), rateOf("South seat", r.SeatWins[1], r.Games))
	if !out.ForPeople() {
		out.Result(r, r.row())
		return
	}
	out.Prose(fmt.Sprintf("%s of %s in %.2f s: %s, %d aborted, %d turns, %d actions.",
		prose.Count(r.Games, "game"), r.game.Title, r.Seconds, prose.Count(r.Draws, "draw"), r.Aborted, r.Turns, r.Actions))
	if r.Games == 0 {
		return
	}
	rates := report.Table{Header: []string{"", "Wins", "Rate", "95% interval"}, Widths: []int{36}}
	for _, rate := range r.Rates {
		rates.Rows = append(rates.Rows, []string{rate.Of, strconv.Itoa(rate.Games), percent(rate.Rate), percent(rate.Low) + " to " + percent(rate.High)})
	}
	out.Table(rates)
	out.Table(r.endings())
	out.Table(r.histogram())
	if r.Played != nil {
		out.Table(r.plays())
	}
	if r.Sample {
		out.Lines(prose.SampleNotice)
	}
}

func (r *Report) row() report.Table {
	table := report.Table{
		Header: strings.Fields("games wins_1 wins_2 draws aborted first_wins second_wins north_wins south_wins turns actions seconds"),
		Rows: [][]string{strings.Fields(fmt.Sprintln(r.Games, r.Wins[0], r.Wins[1], r.Draws, r.Aborted, r.OrderWins[0], r.OrderWins[1],
			r.SeatWins[0], r.SeatWins[1], r.Turns, r.Actions, strconv.FormatFloat(r.Seconds, 'f', 6, 64)))},
	}
	for _, name := range slices.Sorted(maps.Keys(r.Played)) {
		table.Header, table.Rows[0] = append(table.Header, "played "+name), append(table.Rows[0], strconv.Itoa(r.Played[name]))
	}
	return table
}

func (r *Report) endings() report.Table {
	table := report.Table{Header: []string{"Ended by", "Rule", "Games", "Share"}, Widths: []int{0, 40}}
	for _, id := range slices.SortedFunc(maps.Keys(r.Endings), func(a, b core.RuleID) int { return cmp.Or(r.Endings[b]-r.Endings[a], cmp.Compare(a, b)) }) {
		rule, _ := r.game.Rule(id)
		table.Rows = append(table.Rows, []string{string(id), rule.Text, strconv.Itoa(r.Endings[id]), percent(float64(r.Endings[id]) / float64(r.Games))})
	}
	return table
}

func (r *Report) histogram() report.Table {
	const mostRows, barWidth = 15, 40
	lengths := slices.Sorted(maps.Keys(r.Lengths))
	shortest := lengths[0]
	width := (lengths[len(lengths)-1]-shortest)/mostRows + 1
	counts := make([]int, (lengths[len(lengths)-1]-shortest)/width+1)
	for turns, games := range r.Lengths {
		counts[(turns-shortest)/width] += games
	}
	table := report.Table{Header: []string{"Turns", "Games", ""}}
	for i, count := range counts {
		span := strconv.Itoa(shortest + i*width)
		if width > 1 {
			span += fmt.Sprint("-", shortest+(i+1)*width-1)
		}
		table.Rows = append(table.Rows, []string{span, strconv.Itoa(count), strings.Repeat("█", int(math.Ceil(barWidth*float64(count)/float64(slices.Max(counts)))))})
	}
	return table
}

func (r *Report) plays() report.Table {
	table := report.Table{Header: []string{"Card", "Plays", "A game"}}
	for _, name := range slices.SortedFunc(maps.Keys(r.Played), func(a, b string) int { return cmp.Or(r.Played[b]-r.Played[a], cmp.Compare(a, b)) }) {
		table.Rows = append(table.Rows, []string{name, strconv.Itoa(r.Played[name]), fmt.Sprintf("%.3f", float64(r.Played[name])/float64(r.Games))})
	}
	return table
}
