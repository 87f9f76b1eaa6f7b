// Package invariant checks what another engine itself shows against the written rules. An
// invariant needs no state of ours, reads only what has been shown, allows for what the cards
// can do, and holds however the rulings are read. Each game has one [List] of them, which
// serves the properties, compare and audit.
package invariant

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
)

// A Moment is what an invariant is about.
type Moment uint8

// The moments.
const (
	// Start is the position in which a game from decks waits for its first action. It is a step's After.
	Start Moment = iota
	// Position is any in which no choice is pending. It is a step's After.
	Position
	// Action is a move that the engine has taken. The step has no After.
	Action
	// Result is a move and its choices, with the positions before and after them.
	Result
)

// An Invariant is one thing that a written rule says.
type Invariant[S any] struct {
	Rule core.RuleID
	Of   Moment
	// Says is what holds, in a few words.
	Says string
	// Breach returns a sentence on how a step breaks it, or "".
	Breach func(step S) string
}

// A List has the invariants of a game whose positions are of type P. They take steps as S.
type List[P, S any] struct {
	// Choices are the verbs of the moves that answer a question in mid-resolution.
	Choices []string
	// Enders are the first words of the actions that can end a turn.
	Enders []string
	// TurnOf returns a position's turn, and whose it is.
	TurnOf func(at *P) (int, core.Player)
	Read   func(*Step[P]) S
	// Invariants go from the narrowest to the widest, as a breach of several names the first first.
	Invariants []Invariant[S]
}

// A Game is a [List] of any types.
type Game interface {
	// NewChecker returns one for a game that is played with a setup. Its options are only
	// those that the engine has declared.
	NewChecker(setup blame.Setup) Checker
	// IsChoice reports whether a move answers a question in mid-resolution.
	IsChoice(m blame.Move) bool
	// List returns the invariants, without their code.
	List() []Invariant[any]
}

// Shown is what an engine has shown of a position.
type Shown struct {
	// Position is of the game's own type.
	Position any
	// Has reports whether it has shown the value under a key. If it is nil, it has shown all.
	Has func(blame.Key) bool
}

// OfEngine returns what an engine shows by its position: all but the marks, which it need not keep.
func OfEngine(game *undertest.Game, position any) Shown {
	return Shown{position, func(key blame.Key) bool { return !slices.Contains(game.Marks(), key.Name()) }}
}

// A Checker follows one game, and returns the breaches as they come.
type Checker interface {
	// Start is told the position that two decks have begun a game with.
	Start(decks [2]json.RawMessage, at Shown) []blame.Breach
	// Assume is told what is known of the position before the next action, and checks nothing.
	Assume(at Shown)
	// Play is told a move that the engine has taken.
	Play(m blame.Move) []blame.Breach
	// See is told a position in which no choice is pending.
	See(at Shown) []blame.Breach
	// Clone returns a checker that goes on by itself.
	Clone() Checker
}

// NewChecker implements [Game].
func (t *List[P, S]) NewChecker(setup blame.Setup) Checker {
	return &checker[P, S]{table: t, step: Step[P]{Setup: setup}}
}

// IsChoice implements [Game].
func (t *List[P, S]) IsChoice(m blame.Move) bool { return slices.Contains(t.Choices, m.Verb()) }

// List implements [Game].
func (t *List[P, S]) List() (all []Invariant[any]) {
	for _, i := range t.Invariants {
		all = append(all, Invariant[any]{Rule: i.Rule, Of: i.Of, Says: i.Says})
	}
	return all
}
