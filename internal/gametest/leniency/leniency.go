// Package leniency checks a game's lenient setup. Each game's tests give it their decks.
package leniency

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Changes are changes to a game's first sample deck.
type Changes[Deck any] map[string]func(*Deck)

func changed[Deck any](t *testing.T, s adapt.Setup, change func(*Deck)) json.RawMessage {
	t.Helper()
	deck, err := strictjson.Part[Deck](s.SampleDecks()[0].Data, "")
	gametest.Must(t, err)
	change(&deck)
	return strictjson.Encode(deck)
}

// derived returns a lenient setup after each way to make one setup of another.
func derived(t *testing.T, strict adapt.Setup) adapt.Setup {
	t.Helper()
	var cards []json.RawMessage
	for _, id := range strict.Index().AllIDs() {
		cards = append(cards, strict.Data(id))
	}
	s, err := strict.Lenient().Only(strictjson.Encode(cards))
	gametest.Must(t, err)
	s, _, _, err = s.Plus(strictjson.Encode(cards))
	gametest.Must(t, err)
	s, err = s.WithStatLines(nil).Under(strict.Options())
	gametest.Must(t, err)
	return s
}

// Plays checks that each change, which goes by its name, breaks only rulings, and that only a
// lenient setup plays the deck, in either seat.
func Plays[Deck any](t *testing.T, strict adapt.Setup, changes Changes[Deck]) {
	lenient, legal := derived(t, strict), strict.SampleDecks()[1].Data
	for name, change := range changes {
		t.Run(name, func(t *testing.T) {
			deck := changed(t, strict, change)
			faults, _, err := lenient.CheckDeck(deck, nil)
			gametest.Must(t, err)
			if len(faults) == 0 || slices.ContainsFunc(faults, func(f core.Refusal) bool { return !f.Rule.IsRuling() }) {
				t.Errorf("the faults are %v, want some, all of rulings", faults)
			}
			if _, _, err := adapt.Start(strict, deck, legal, 1, nil); err == nil {
				t.Error("a strict setup starts the game")
			}
			play(t, lenient, deck, legal)
			play(t, lenient, legal, deck)
		})
	}
}

// play plays a game at random, and loads each of its positions.
func play(t *testing.T, s adapt.Setup, north, south json.RawMessage) {
	dice := core.Chance(1)
	g, _, err := adapt.Start(s, north, south, 1, nil)
	gametest.Must(t, err)
	for range 100 {
		loaded, err := s.Load(g.Position())
		gametest.Must(t, err)
		gametest.Equal(t, string(loaded.Position()), string(g.Position()))
		_, err = s.LoadOwn(g.OwnPosition())
		gametest.Must(t, err)
		if g.Outcome().Over() {
			return
		}
		if actions := slices.Sorted(slices.Values(g.Actions())); len(slices.Compact(actions)) < len(g.Actions()) {
			t.Fatalf("an action is listed twice: %q", g.Actions())
		}
		gametest.Must(t, g.Apply(g.ToAct(), g.Actions()[dice.IntN(len(g.Actions()))]))
	}
}

// Refuses checks that a lenient setup refuses each change, with an error that has its key.
func Refuses[Deck any](t *testing.T, strict adapt.Setup, changes Changes[Deck]) {
	legal := strict.SampleDecks()[1].Data
	for want, change := range changes {
		_, _, err := adapt.Start(strict.Lenient(), legal, changed(t, strict, change), 1, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
}
