// Package property holds the invariants of the games, as rapid properties of
// any core.Engine. It runs only under go test.
package property

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/internal/spec"
)

// A Subject is an engine under test, for one game.
type Subject struct {
	spec.Subject
	// Exact is as generate.New takes it.
	Exact bool
}

// A property is a sentence that holds of every generated game.
type property struct {
	name  string
	check func(*trial)
}

// Run checks each property in a subtest. One that needs an ability which the
// engine lacks is skipped.
func Run(t *testing.T, subject Subject) {
	for _, p := range append(shared(), own(subject.Game)...) {
		t.Run(p.name, func(t *testing.T) {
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

func own(game *spec.Game) []property {
	return map[string]func() []property{
		"shardbound": shardboundProperties, "wyrdstone": wyrdstoneProperties, "sharedboard": sharedboardProperties,
	}[game.Name]()
}

// lack is the panic that leaves a trial which the engine does not support.
// Rapid's own skip would fail the test if every trial were skipped.
type lack struct{ error }

func try(t *rapid.T, subject Subject, p property) (lacking error) {
	defer func() {
		if r := recover(); r != nil {
			l, ok := r.(lack)
			if !ok {
				panic(r)
			}
			lacking = l.error
		}
	}()
	p.check(&trial{T: t, Subject: subject, Case: Cases(subject).Draw(t, "case"), dice: Chance(t)})
	return nil
}

// must stops a trial at an error of the engine's.
func (t *trial) must(err error) {
	t.Helper()
	if errors.Is(err, errors.ErrUnsupported) {
		panic(lack{err})
	}
	if err != nil {
		t.fail("%v", err)
	}
}
