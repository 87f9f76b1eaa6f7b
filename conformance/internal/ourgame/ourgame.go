// Package ourgame holds the checks that only this project's own games get, as they
// rest on Go types, on our events or on our loader. Each game's folder under games runs
// them in its tests.
package ourgame

import (
	"encoding/json"
	"flag"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Main runs a package's tests. The properties are seeded unless RAPID_SEED or
// -rapid.seed says otherwise.
func Main(m *testing.M) {
	if os.Getenv("RAPID_SEED") == "" {
		_ = flag.Set("rapid.seed", "1") // rapid has these flags
	}
	_ = flag.Set("rapid.nofailfile", "true")
	debug.SetGCPercent(800) // the heap is tiny, so the default collects all the time
	os.Exit(m.Run())
}

// Subject returns a new engine of ours, for the properties.
func Subject(game *undertest.Game, checks property.Checks) property.Subject {
	return property.Subject{Subject: game.Reference(nil), Checks: checks, Exact: true}
}

// Must returns a value that a test has no reason to be refused.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Decode reads JSON that the project has written.
func Decode[T any](data json.RawMessage) T { return Must(strictjson.Part[T](data, "")) }

// Everything is each kind of action, event and ending that a game has, with spaces
// between them.
type Everything struct{ Actions, Events, Endings string }

// reach is what generated games have come to.
type reach struct{ words, actions, events, endings []string }

// ReachesEverything checks that generated games come to all that a game has, and to
// every keyword, trigger, deed and target.
func ReachesEverything(t *testing.T, s property.Subject, want Everything) {
	var r reach
	for seed := range 600 {
		if err := r.play(t, s, seed); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	compare := func(want, got []string) {
		slices.Sort(got)
		if diff := cmp.Diff(want, slices.Compact(got)); diff != "" {
			t.Errorf("(-exists +reached):\n%s", diff)
		}
	}
	isKind := func(word string) bool { return strings.HasPrefix(word, vocabulary.Kind) }
	compare(slices.DeleteFunc(slices.Clone(s.Game.Vocabulary), isKind), slices.DeleteFunc(r.words, isKind))
	compare(strings.Fields(want.Actions), r.actions)
	compare(strings.Fields(want.Events), r.events)
	compare(strings.Fields(want.Endings), r.endings)
}

func (r *reach) play(t *testing.T, s property.Subject, seed int) error {
	dice := core.Chance(seed)
	c := generate.New(s.Checks, &dice, generate.Bounds{Subject: s.Subject, Exact: true})
	for _, card := range c.Cards {
		r.words = append(r.words, card.Words...)
	}
	err := s.Engine.Load(c.Setup, strictjson.Encode(c.Position))
	if seed%5 == 0 {
		err = s.Engine.(core.Starter).Start(c.Setup, c.Decks[core.North], c.Decks[core.South], 1)
	}
	for step := 0; err == nil && step <= 48; step++ {
		r.hear(t, s)
		player, listed, _ := s.Engine.Actions() // a game is loaded
		if len(listed) == 0 {
			break
		}
		action := generate.Pick(&dice, listed)
		if dice.IntN(25) == 0 {
			action = c.Input(&dice)
		}
		r.actions = append(r.actions, strings.Fields(action)[0])
		err = s.Engine.Apply(player, action)
	}
	return err
}

func (r *reach) hear(t *testing.T, s property.Subject) {
	for _, event := range Must(s.Engine.(core.Narrator).Events()) {
		if _, known := s.Game.Rule(event.Rule); !known || strings.ContainsAny(event.Text, "{}") {
			t.Errorf("bad event: %v", event)
		}
		r.events = append(r.events, event.Kind)
		if slices.Contains([]string{"win", "drawn", "abort"}, event.Kind) {
			r.endings = append(r.endings, string(event.Rule)+":"+event.Kind)
		}
	}
}
