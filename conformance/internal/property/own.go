package property

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
)

// The means to write a property in a game's own types.

// A Step is one move of a walk.
type Step[Position any] struct {
	Move
	Before, After Position
	Events        []core.Event // nil but for our own engine
}

// Told returns the step's events of some kinds.
func (s Step[Position]) Told(kinds ...string) []core.Event {
	return slices.DeleteFunc(slices.Clone(s.Events), func(e core.Event) bool { return !slices.Contains(kinds, e.Kind) })
}

// Always returns a property of every position that a walk reaches.
func Always[At any](name string, check func(t *Trial, at At)) Property {
	return Property{name, func(t *Trial) {
		t.begin()
		t.walk(func([]Move) { check(t, Position[At](t)) })
	}}
}

// EachStep returns a property of every move of a walk.
func EachStep[At any](name string, check func(t *Trial, s Step[At])) Property {
	return Property{name, func(t *Trial) {
		t.begin()
		var s Step[At]
		t.walk(func([]Move) {
			s.Before = s.After
			s.After = Position[At](t)
			if narrator, ok := t.Engine.(core.Narrator); ok && t.Exact {
				s.Events, _ = narrator.Events()             // ours has no error
				t.Must(json.Unmarshal(t.saved(), &s.After)) // for what is pending
			}
			if len(t.played) > 0 {
				s.Move = t.played[len(t.played)-1]
				check(t, s)
			}
		})
	}}
}

// OfOurLog returns EachStep for a property of this project's events or views, whose form
// no other engine need share.
func OfOurLog[At any](name string, check func(t *Trial, s Step[At])) Property {
	return ofOurs(name, EachStep(name, check).Check)
}

// Position returns the engine's position.
func Position[At any](t *Trial) At { return t.observe().Interface().(At) }

// Card returns a card of the case.
func Card[Own any](t *Trial, name string) Own {
	i := slices.IndexFunc(t.Cards, func(c undertest.Card) bool { return strings.EqualFold(c.Name, name) })
	t.Holds(i >= 0, "the position has the unknown card %q", name)
	return t.Cards[i].Own.(Own)
}

// Uses reports whether a card of the case has one of some words, with spaces between them. An
// oracle that knows only the printed numbers stands aside for the words that change them.
func (t *Trial) Uses(words string) bool {
	sought := strings.Fields(words)
	return t.hasWord(func(word string) bool { return slices.Contains(sought, word) })
}

// HasParts reports whether a card of the case has a word that no sample has.
func (t *Trial) HasParts() bool {
	return t.hasWord(func(word string) bool { return !slices.Contains(t.Game.SampleWords(), word) })
}

func (t *Trial) hasWord(meets func(string) bool) bool {
	return slices.ContainsFunc(t.Cards, func(card undertest.Card) bool { return slices.ContainsFunc(card.Words, meets) })
}

// Options returns those of the case.
func Options[Own any](t *Trial) (options Own) {
	t.Must(json.Unmarshal(t.Setup.Options, &options))
	return options
}

// View returns a player's view.
func View[Own any](t *Trial, viewer core.Player) (view Own) {
	data, err := able[core.Viewer](t).View(viewer)
	t.Must(err)
	t.Must(json.Unmarshal(data, &view))
	return view
}

// Census returns the names in some zones, in lower case and sorted, without empty places.
func Census(zones ...[]string) []string {
	names := []string{}
	for _, name := range slices.Concat(zones...) {
		if name != "" {
			names = append(names, strings.ToLower(name))
		}
	}
	slices.Sort(names)
	return names
}
