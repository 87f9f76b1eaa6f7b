// Package shardboundtest has what the suite must know of Shardbound, with its generator,
// its scenes, its invariants and properties, and the doubts and clues by which a difference is blamed.
package shardboundtest

import (
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/shardbound"
)

// Game returns the game for the suite's list.
func Game() *undertest.Game {
	return undertest.Describe[shardbound.Options, shardbound.View, shardbound.Deck, shardbound.Preview](definition{})
}

// Checks implements games.Checks.
type Checks struct{}

// definition implements undertest.Definition.
type definition struct{}

func (definition) Ruleset() anygame.Ruleset       { return shardbound.Ruleset() }
func (definition) SampleCards() []shardbound.Card { return shardbound.SampleCards().All() }

func (definition) Introduction() string {
	return "In Shardbound two Binders fight with creatures, which attack with Power and defend with Guard."
}

func (definition) Unordered() []string {
	return []string{"hand", "dust", "fusion_deck", "materials"}
}

func (definition) Marks() []string {
	return append([]string{
		"arrived", "attacked", "changed", "materials", "unarmed", "allowance_spent",
		"lasting", "attacked_twice", "activated", "token", "borrowed",
	}, ability.HistoryKeys...)
}

func (definition) Shuffles(e core.Event) string { return prose.If(e.Kind == "shuffle", "deck") }
func (definition) Draws(e core.Event) bool      { return e.Kind == "draw" }

func (definition) Card(c shardbound.Card) undertest.Card {
	c.Wording, c.Note = "", "" // which no engine is sent
	return undertest.Card{Name: c.Name, Words: c.Words(), Own: c}
}

func (definition) Tidy(cards []shardbound.Card) ([]shardbound.Card, error) {
	set, err := shardbound.NewCards(cards...)
	if err != nil {
		return nil, err
	}
	return set.All(), nil
}

func (definition) Words(shardbound.Position) []string { return nil }

func (definition) Approach(at shardbound.Position) (shardbound.Position, []string) {
	actions := []string{"begin battle", "end battle"}[:at.Phase]
	at.Phase = shardbound.BuildPhase
	return at, actions
}
