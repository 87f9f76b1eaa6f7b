package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
)

// A winRate is that of the players who drew or played a card, with its 95% interval.
type winRate struct {
	Card   string  `json:"card"`
	Games  int     `json:"games"`
	Wins   int     `json:"wins"`
	Shared int     `json:"shared"`
	Rate   float64 `json:"rate"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

func byCard(a, b winRate) int { return cmp.Compare(a.Card, b.Card) }

// takeCards ranks the cards by the low end of their intervals, so that a few lucky games put none on top.
func (s *simulation) takeCards(cards map[string]anygame.CardCount) {
	s.Played = map[string]int{}
	for name, count := range cards {
		s.Played[name] = count.Plays
		if count.Games > 0 {
			r := count.Rate()
			s.WinRates = append(s.WinRates, winRate{name, count.Games, count.Wins, count.Shared, r.Rate, r.Low, r.High})
		}
	}
	slices.SortFunc(s.WinRates, func(a, b winRate) int { return cmp.Or(cmp.Compare(b.Low, a.Low), byCard(a, b)) })
}

func (s *simulation) plays() printer.Listing {
	table := printer.Listing{Header: []string{"Card", "Plays", "A game"}}
	for _, name := range commonestFirst(s.Played) {
		table.Add(name, s.Played[name], fmt.Sprintf("%.3f", float64(s.Played[name])/float64(s.Games)))
	}
	return table
}

func (s *simulation) winRates() printer.Listing {
	table := printer.Listing{
		Header: []string{"Card", "Games", "Shared", "Won", "95% interval"},
		Notes: []string{"Games are those in which a player drew or played the card, and Won is that player's share. " +
			"A game is Shared if its winner and its loser both had the card, and counts as half a win. " +
			"The order is by the low end of the interval. A card shares in the strength of its deck."},
	}
	for _, r := range s.WinRates {
		table.Add(r.Card, r.Games, r.Shared, percent(r.Rate), percent(r.Low)+" to "+percent(r.High))
	}
	return table
}
