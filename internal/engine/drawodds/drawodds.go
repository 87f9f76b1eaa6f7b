// Package drawodds works out the chance of having drawn a card by each turn.
package drawodds

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

const turns = 10

// A Deck is Size cards, of which Copies are the one that is asked about.
type Deck struct{ Size, Copies int }

// Of returns the deck of some cards.
func Of(cards []cardset.ID, wanted cardset.ID) Deck {
	isOther := func(card cardset.ID) bool { return card != wanted }
	return Deck{Size: len(cards), Copies: len(slices.DeleteFunc(slices.Clone(cards), isOther))}
}

// Miss returns the chance that some draws have no copy.
func (d Deck) Miss(draws int) float64 {
	miss := 1.0
	for drawn := range min(draws, d.Size) {
		miss *= float64(max(0, d.Size-d.Copies-drawn)) / float64(d.Size-drawn)
	}
	return miss
}

// Without returns what is left after some draws that have no copy.
func (d Deck) Without(draws int) Deck { return Deck{max(d.Copies, d.Size-draws), d.Copies} }

// ByTurn returns the odds in a game in which each turn brings one card, but for the first of the game.
// Miss returns the chance of no copy after the opening hand and some such draws.
func (d Deck) ByTurn(card string, miss func(draws int) float64, rules ...core.RuleID) anygame.DrawOdds {
	odds := anygame.DrawOdds{Card: card, Copies: d.Copies, Of: d.Size, Notes: []string{}, Rules: rules}
	for turn := 1; turn <= turns; turn++ {
		odds.Turns = append(odds.Turns, anygame.TurnOdds{Turn: turn, First: 1 - miss(turn-1), Second: 1 - miss(turn)})
	}
	return odds
}

// AtHand returns the odds of a card that is never drawn, as the player has it from the start.
func AtHand(card, note string, rules ...core.RuleID) anygame.DrawOdds {
	odds := Deck{}.ByTurn(card, func(int) float64 { return 0 }, rules...)
	odds.Notes = []string{note}
	return odds
}

// Missing returns the error for a card that a deck does not have.
func Missing(card string) error { return fmt.Errorf("the deck has no %s", card) }
