// Package property holds the invariants that all games share, and the means to write a
// game's own, as rapid properties of any core.Engine. It runs only under go test.
package property

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
)

// Checks are a game's generator and its own properties.
type Checks interface {
	generate.Generator
	Invariants() invariant.Game
	Properties() []Property
}

// A Subject is an engine under test, for one game.
type Subject struct {
	undertest.Subject
	Checks Checks
	// Exact and Given are as in generate.Bounds.
	Exact bool
	Given []undertest.Card
}

// A Property is a sentence that holds of every generated game.
type Property struct {
	Name  string
	Check func(*Trial)
}

// Run checks each property in a subtest. One that needs an ability which the
// engine lacks is skipped.
func Run(t *testing.T, subject Subject) {
	for _, p := range slices.Concat(shared(), subject.Checks.Properties(), ofOurEngine()) {
		t.Run(p.Name, func(t *testing.T) {
			var lacking error
			ran := false
			rapid.Check(t, func(t *rapid.T) {
				if err := try(t, subject, p); err != nil {
					lacking = err
				} else {
					ran = true
				}
			})
			if !ran && !t.Failed() {
				t.Skip(lacking)
			}
		})
	}
}

// lack is the panic that leaves a trial which the engine does not support.
// Rapid's own skip would fail the test if every trial were skipped.
type lack struct{ error }

func try(t *rapid.T, subject Subject, p Property) (lacking error) {
	defer func() {
		if r := recover(); r != nil {
			l, ok := r.(lack)
			if !ok {
				panic(r)
			}
			lacking = l.error
		}
	}()
	p.Check(&Trial{T: t, Subject: subject, Case: Cases(subject).Draw(t, "case"), Chance: Chance(t)})
	return nil
}

// Must stops a trial at an error of the engine's.
func (t *Trial) Must(err error) {
	t.Helper()
	if errors.Is(err, errors.ErrUnsupported) {
		panic(lack{err})
	}
	if err != nil {
		t.Failf("%v", err)
	}
}
