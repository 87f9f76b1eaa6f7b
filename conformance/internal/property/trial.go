package property

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Trial is one generated game, played on the subject's one engine.
type Trial struct {
	*rapid.T
	Subject
	generate.Case
	// Chance makes the trial's own choices.
	Chance *core.Chance
	played []Move // since the last load
	// hasStarted says that the game has begun from the decks.
	hasStarted bool
}

// A Move is a player's action.
type Move = blame.Move

// Failf fails the trial, with the moves that led there.
func (t *Trial) Failf(format string, args ...any) {
	t.Helper()
	t.Fatalf("after %q: %s", t.played, fmt.Sprintf(format, args...))
}

// Holds fails the trial unless something is true.
func (t *Trial) Holds(truth bool, format string, args ...any) {
	t.Helper()
	if !truth {
		t.Failf(format, args...)
	}
}

// Same fails the trial unless two values are deeply equal. It does without go-cmp,
// whose start-up every run of the command would wait for.
func (t *Trial) Same(what string, want, got any) {
	t.Helper()
	if !reflect.DeepEqual(want, got) {
		t.Failf("%s differs\n  want: %+v\n  got:  %+v", what, want, got)
	}
}

// sameState is Same for two states, and shows the first part in which they differ.
func (t *Trial) sameState(what string, want, got map[string]string) {
	t.Helper()
	for _, part := range slices.Sorted(maps.Keys(want)) {
		t.Same("in "+what+", "+part, want[part], got[part])
	}
}

// Load loads a position, with the case's cards and options.
func (t *Trial) Load(position any) {
	t.played = nil
	t.Must(t.Engine.Load(t.Setup, strictjson.Encode(position)))
}

// Start starts a game, with the case's cards and options.
func (t *Trial) Start(decks [2]json.RawMessage, seed uint64) {
	t.played = nil
	t.Must(t.startable())
	t.Must(able[core.Starter](t).Start(t.Setup, decks[core.North], decks[core.South], seed))
}

// startable says whether the subject knows enough for a legal deck, such as a hero.
func (t *Trial) startable() error {
	if t.Exact {
		return nil
	}
	ours := t.Game.NewEngine().(core.Starter)
	if err := ours.Start(t.Setup, t.Decks[core.North], t.Decks[core.South], 0); err != nil {
		return undertest.Unsupported("the engine's vocabulary makes no legal deck: %v", err)
	}
	return nil
}

// begin loads the case's position or, now and then, starts a game from its decks.
func (t *Trial) begin() {
	t.hasStarted = t.Exact && t.Chance.IntN(5) == 0
	if t.hasStarted {
		t.Start(t.Decks, t.Chance.Uint64())
	} else {
		t.Load(t.Position)
	}
}

func able[Ability any](t *Trial) Ability {
	engine, err := undertest.Ability[Ability](t.Engine)
	t.Must(err)
	return engine
}

// Moves returns the legal moves in a fixed order.
func (t *Trial) Moves() (moves []Move) {
	p, actions, err := t.Engine.Actions()
	t.Must(err)
	for _, action := range actions {
		moves = append(moves, Move{Player: p, Action: spelling.Fold(action)})
	}
	slices.SortFunc(moves, func(a, b Move) int { return strings.Compare(a.Action, b.Action) })
	return moves
}

// Apply plays a move, which must be legal.
func (t *Trial) Apply(m Move) {
	t.played = append(t.played, m)
	t.Must(t.Engine.Apply(m.Player, m.Action))
}

// observe returns the engine's position as the game's own type.
func (t *Trial) observe() reflect.Value {
	position, err := suite.ReadPosition(t.Game, t.Engine)
	t.Must(err)
	return position
}

// describe leaves out the marks of another engine, which need not report them.
func (t *Trial) describe(position reflect.Value) map[string]string {
	style := notation.Style{Unordered: t.Game.Unordered()}
	if !t.Exact {
		style.Omitted = t.Game.Marks()
	}
	return suite.Describe(style, position)
}

// state returns all that can be observed of the game, in a form to compare.
func (t *Trial) state() map[string]string {
	state := t.describe(t.observe())
	state["the actions"] = fmt.Sprint(t.Moves())
	return state
}

// walk plays random legal moves, now and then an unlisted input. It calls visit
// with the legal moves before each, and once at the end.
func (t *Trial) walk(visit func(legal []Move)) {
	for left := lengths.Draw(t.T, "length"); ; left-- {
		legal := t.Moves()
		visit(legal)
		if left == 0 || len(legal) == 0 {
			return
		}
		next := generate.Pick(t.Chance, legal)
		if t.Exact && t.Chance.IntN(25) == 0 {
			next.Action = t.Input(t.Chance)
		}
		t.Apply(next)
	}
}
