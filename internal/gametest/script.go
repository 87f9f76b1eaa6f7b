package gametest

import (
	"encoding/json"
	"testing"

	"github.com/duelrules/duelrules/core"
)

// After returns the position that some of North's actions lead to, given the entries of a JSON
// list of cards.
func After[Position any](t *testing.T, engine core.Engine, cards, position string, actions ...string) (at Position) {
	t.Helper()
	Must(t, engine.Load(core.Setup{Cards: json.RawMessage("[" + cards + "]")}, json.RawMessage(position)))
	for _, action := range actions {
		Must(t, engine.Apply(core.North, action))
	}
	saved, err := engine.Position()
	Must(t, err)
	Must(t, json.Unmarshal(saved, &at))
	return at
}

// A Set is what every game's *Cards is.
type Set[Card, Self any] interface {
	Parse(file []byte) ([]Card, []string, error)
	With(added ...Card) (Self, error)
}

// With returns a set that also has the cards of a file.
func With[Card any, S Set[Card, S]](tb testing.TB, set S, file []byte) S {
	tb.Helper()
	added, _, err := set.Parse(file)
	Must(tb, err)
	set, err = set.With(added...)
	Must(tb, err)
	return set
}

// RealCards returns a game's file of testdata/cards, from its own folder.
func RealCards(tb testing.TB, game string) []byte { return File(tb, "../testdata/cards/"+game+".json") }

// Must stops a test at an error.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
