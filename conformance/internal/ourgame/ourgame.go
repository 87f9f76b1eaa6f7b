// Package ourgame holds the checks that only this project's own games get, as they
// rest on Go types, on our events or on our loader. Each game's folder under games runs
// them in its tests.
package ourgame

import (
	"encoding/json"
	"flag"
	"os"
	"runtime/debug"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Main runs a package's tests. The properties are seeded unless RAPID_SEED or
// -rapid.seed says otherwise. Outside a sweep they play a quarter of rapid's 100 games.
func Main(m *testing.M) {
	if os.Getenv("RAPID_SEED") == "" {
		_ = flag.Set("rapid.seed", "1") // rapid has these flags
	}
	if os.Getenv("RAPID_CHECKS") == "" && !gametest.Sweeping() {
		_ = flag.Set("rapid.checks", "25")
	}
	_ = flag.Set("rapid.nofailfile", "true")
	debug.SetGCPercent(800) // the heap is tiny, so the default collects all the time
	os.Exit(m.Run())
}

// Subject returns a new engine of ours, for the properties.
func Subject(game *undertest.Game, checks property.Checks) property.Subject {
	return property.Subject{Subject: game.Reference(nil), Checks: checks, Exact: true}
}

// WithRealCards returns a subject whose cases take their cards with parts from testdata/cards.
// The test runs in the game's folder of the suite.
func WithRealCards(t *testing.T, s property.Subject) property.Subject {
	var file struct{ Cards json.RawMessage }
	if err := json.Unmarshal(gametest.File(t, "../../../../testdata/cards/"+s.Game.Name+".json"), &file); err != nil {
		t.Fatal(err)
	}
	s.Given = Must(s.Game.Tidy(file.Cards))
	return s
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
