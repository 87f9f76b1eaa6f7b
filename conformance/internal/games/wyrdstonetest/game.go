// Package wyrdstonetest has what the suite must know of Wyrdstone, with its generator,
// its scenes, its invariants and properties, and the doubts and clues by which a difference is blamed.
package wyrdstonetest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Game returns the game for the suite's list.
func Game() *undertest.Game {
	return undertest.Describe[wyrdstone.Options, wyrdstone.View, wyrdstone.Deck, wyrdstone.Preview](definition{})
}

// Checks implements games.Checks.
type Checks struct{}

// definition implements undertest.Definition.
type definition struct{}

func (definition) Ruleset() anygame.Ruleset      { return wyrdstone.Ruleset() }
func (definition) SampleCards() []wyrdstone.Card { return wyrdstone.SampleCards().All() }

func (definition) Introduction() string {
	return "Wyrdstone is a battle between two mages, who pay for scrolls with five energies and whose creatures " +
		"fight in lanes."
}

func (definition) Unordered() []string {
	return []string{"scrolls", "played", "belt"}
}

func (definition) Marks() []string {
	return append([]string{"arrived", "played", "rune_used", "round_ending", "clock", "lasting"}, ability.HistoryKeys...)
}

// Nothing is shuffled or drawn in a battle.
func (definition) Shuffles(core.Event) string { return "" }
func (definition) Draws(core.Event) bool      { return false }

func (definition) Card(c wyrdstone.Card) undertest.Card {
	c.Wording, c.Note = "", "" // which no engine is sent
	return undertest.Card{Name: c.Name, Words: c.Words(), Own: c}
}

func (definition) Tidy(cards []wyrdstone.Card) ([]wyrdstone.Card, error) {
	set, err := wyrdstone.NewCards(cards...)
	if err != nil {
		return nil, err
	}
	return set.All(), nil
}

func (definition) Words(at wyrdstone.Position) (words []string) {
	for _, m := range mages(at) {
		effects := slices.Clone(m.Effects)
		for _, c := range m.Lanes {
			effects = append(effects, c.Effects...)
		}
		for _, e := range effects {
			words = append(words, vocabulary.Prefixed(vocabulary.Deed, e.Kind)...)
		}
	}
	return words
}

func (definition) Approach(at wyrdstone.Position) (_ wyrdstone.Position, actions []string) {
	if at.Clock > 0 {
		actions = append(actions, fmt.Sprint("wait ", at.Clock))
	}
	at.Clock = 0
	return at, actions
}
