package gametest

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// The checks of a game with its real cards. They run in the game's folder.

// RealDeck returns a deck of testdata/decks, given its cards' ParseDeck.
func RealDeck[Deck any](tb testing.TB, parse func([]byte) (Deck, []string, error), name string) Deck {
	deck, _, err := parse(File(tb, "../testdata/decks/"+name+".txt"))
	Must(tb, err)
	return deck
}

// EffectsAreComparable checks that each effect equals its copy, given a set's All.
func EffectsAreComparable[Card any](t *testing.T, all func() []Card) {
	first, again := all(), all()
	for i := range first {
		effects := reflect.ValueOf(first[i]).FieldByName("Effects")
		copies := reflect.ValueOf(again[i]).FieldByName("Effects")
		for j := range effects.Len() {
			if !effects.Index(j).Equal(copies.Index(j)) {
				t.Errorf("effect %d of card %d differs from itself", j+1, i+1)
			}
		}
	}
}

// RefusesEachCard checks that North, who has no card, can play none of some in any form of action.
// In a form, @ stands for the name.
func RefusesEachCard[A core.Action, Card any](t *testing.T, g core.Game[A], cards []Card, forms ...string) {
	for _, card := range decode[[]struct{ Name string }](t, "%s", strictjson.Encode(cards)) {
		for _, form := range forms {
			text := strings.Replace(form, "@", card.Name, 1)
			if action, err := g.ParseAction(text); err == nil && g.Apply(core.North, action) == nil {
				t.Errorf("%q is played", text)
			}
		}
	}
}

// WithTrueCondition returns a file of one card, whose first effect has a condition that is always true.
func WithTrueCondition[Card any](tb testing.TB, find func(string) (Card, error), name string) []byte {
	card, err := find(name)
	Must(tb, err)
	var keys map[string]any
	Must(tb, json.Unmarshal(strictjson.Encode(card), &keys))
	keys["effects"].([]any)[0].(map[string]any)["if"] = map[string]any{"of": "owner"}
	return strictjson.Encode([]any{keys})
}
