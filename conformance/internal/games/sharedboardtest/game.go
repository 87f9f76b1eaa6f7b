// Package sharedboardtest has what the suite must know of Sharedboard, with its generator,
// its scenes, its invariants and properties, and the doubts and clues by which a difference is blamed.
package sharedboardtest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/sharedboard"
)

// Game returns the game for the suite's list.
func Game() *undertest.Game {
	return undertest.Describe[sharedboard.Options, sharedboard.View, sharedboard.Deck, sharedboard.Preview](definition{})
}

// Checks implements games.Checks.
type Checks struct{}

// definition implements undertest.Definition.
type definition struct{}

func (definition) Ruleset() anygame.Ruleset        { return sharedboard.Ruleset() }
func (definition) SampleCards() []sharedboard.Card { return sharedboard.SampleCards().All() }

func (definition) Introduction() string {
	return `Sharedboard is this project's name for the rules of Destiny's Divide. Its rulebook leaves more open than the
other two, and two further public sources inform the rulings, which name them where they do: *the rules page*,
destinysdivide.com/game-rules/game-rules, and *the preview*, an article on the early-access game at gamesurf.it. The
rulebook marks the series as not yet in the game itself; it is implemented here.`
}

func (definition) Unordered() []string {
	return []string{"hand", "afterlife", "offered", "gone", "sharedboard", "granted", "used", "hero_used"}
}

func (definition) Marks() []string {
	return append([]string{
		"fever", "attacked", "surfaced", "used", "hero_used", "extensions_used", "clock", "time_added",
		"lasting", "played", "attacked_twice", "unshielded", "silenced", "token", "borrowed", "submerged",
	}, ability.HistoryKeys...)
}

func (definition) Shuffles(e core.Event) string { return prose.If(e.Kind == "shuffle", "deck") }
func (definition) Draws(e core.Event) bool      { return e.Kind == "draw" || e.Kind == "overflow" }

func (definition) Card(c sharedboard.Card) undertest.Card {
	c.Wording, c.Note = "", "" // which no engine is sent
	return undertest.Card{Name: c.Name, Words: c.Words(), Own: c}
}

func (definition) Tidy(cards []sharedboard.Card) ([]sharedboard.Card, error) {
	set, err := sharedboard.NewCards(cards...)
	if err != nil {
		return nil, err
	}
	return set.All(), nil
}

func (definition) Words(at sharedboard.Position) (words []string) {
	for _, c := range slices.Concat(at.North.Board, at.South.Board) {
		words = append(words, vocabulary.Prefixed(vocabulary.Keyword, c.Granted...)...)
	}
	return words
}

// Approach leaves the time that extensions have added, as their length is a ruling.
func (definition) Approach(at sharedboard.Position) (_ sharedboard.Position, actions []string) {
	if at.Clock > 0 {
		actions = append(actions, fmt.Sprint("wait ", at.Clock))
	}
	at.Clock = 0
	return at, actions
}
