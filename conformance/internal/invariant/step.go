package invariant

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
)

// Seen is [Shown] in a game's own type. The zero value has nothing.
type Seen[P any] struct {
	// At means something only under the keys that it has.
	At  P
	has func(blame.Key) bool
}

func seenOf[P any](s Shown) Seen[P] {
	if s.Has == nil {
		s.Has = func(blame.Key) bool { return true }
	}
	return Seen[P]{s.Position.(P), s.Has}
}

// Has reports whether the values under some keys have all been shown.
func (s *Seen[P]) Has(keys ...blame.Key) bool {
	return s.has != nil && !slices.ContainsFunc(keys, func(key blame.Key) bool { return !s.has(key) })
}

// HasOf is Has for some keys of one side.
func (s *Seen[P]) HasOf(p core.Player, keys ...string) bool {
	return !slices.ContainsFunc(keys, func(key string) bool { return !s.Has(blame.Of(p, key)) })
}

// A Played is an action, with the choices that it asked for and the position before it.
type Played[P any] struct {
	blame.Move
	Choices []blame.Move
	Before  Seen[P]
}

// Chose reports whether one of its choices has a verb.
func (p *Played[P]) Chose(verb string) bool {
	return slices.ContainsFunc(p.Choices, func(m blame.Move) bool { return m.Verb() == verb })
}

// A Step is all that an invariant may read.
type Step[P any] struct {
	blame.Setup
	Played[P]
	After Seen[P]
	// Turn has the latest actions before this one that are known to be of its turn, and Opening
	// is the position before the first of them.
	Turn    []Played[P]
	Opening Seen[P]
	// Previous is the last action of an earlier turn.
	Previous Played[P]
	// Earlier are all the actions before this one.
	Earlier []blame.Move
	// Decks are those of a start.
	Decks [2]json.RawMessage
}

// BothHave reports whether some keys of a side have been shown both before and after.
func (s *Step[P]) BothHave(p core.Player, keys ...string) bool {
	return s.Before.HasOf(p, keys...) && s.After.HasOf(p, keys...)
}

// Is reports whether the action has one of some verbs.
func (s *Step[P]) Is(verbs ...string) bool { return slices.Contains(verbs, s.Verb()) }

// Waited returns the seconds that the actions of the turn have let pass, this one included.
func (s *Step[P]) Waited() (seconds int) {
	for _, played := range append(slices.Clip(s.Turn), s.Played) {
		if n, _ := played.Numbers(); played.Verb() == "wait" {
			seconds += n
		}
	}
	return seconds
}

// AnyCardHas reports whether any card of the game has one of some words, with spaces between them.
func (s *Step[P]) AnyCardHas(words string) bool {
	for _, card := range s.Cards {
		if card.Has(words) {
			return true
		}
	}
	return false
}

// If returns a sentence if a rule is broken, and otherwise "".
func If(isBroken bool, format string, args ...any) string {
	if !isBroken {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// OnEitherSide returns the first breach that a check finds on a side.
func OnEitherSide[S any](check func(step S, p core.Player) string) func(S) string {
	return func(step S) string {
		if breach := check(step, core.North); breach != "" {
			return breach
		}
		return check(step, core.South)
	}
}

// Copies counts those of a card in some piles.
func Copies(name string, piles ...[]string) (n int) {
	for _, card := range slices.Concat(piles...) {
		if card == name {
			n++
		}
	}
	return n
}
