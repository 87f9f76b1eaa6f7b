package property

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/generate"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/suite"
)

// A trial is one generated game, played on the subject's one engine.
type trial struct {
	*rapid.T
	Subject
	generate.Case
	dice   *core.Chance
	played []move // since the last load
}

// A move is a player's action.
type move struct {
	player core.Player
	action string
}

func (m move) String() string { return m.player.String() + ": " + m.action }

func (m move) verb() string { return strings.Fields(m.action + " ?")[0] }

func (t *trial) fail(format string, args ...any) {
	t.Helper()
	t.Fatalf("after %q: %s", t.played, fmt.Sprintf(format, args...))
}

// holds fails the trial unless something is true.
func (t *trial) holds(truth bool, format string, args ...any) {
	t.Helper()
	if !truth {
		t.fail(format, args...)
	}
}

func (t *trial) same(what string, want, got any) {
	t.Helper()
	if !reflect.DeepEqual(want, got) {
		t.fail("%s differs (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

func (t *trial) load(position any) {
	t.played = nil
	t.must(t.Engine.Load(t.Setup, spec.JSON(position)))
}

func (t *trial) start(decks [2]json.RawMessage, seed uint64) {
	t.played = nil
	t.must(t.startable())
	t.must(able[core.Starter](t).Start(t.Setup, decks[core.North], decks[core.South], seed))
}

// startable says whether the subject knows enough for a legal deck, such as a hero.
func (t *trial) startable() error {
	if t.Exact {
		return nil
	}
	if err := t.Game.NewEngine().(core.Starter).Start(t.Setup, t.Decks[core.North], t.Decks[core.South], 0); err != nil {
		return spec.Unsupported("the engine's vocabulary makes no legal deck: %v", err)
	}
	return nil
}

// begin loads the case's position or, now and then, starts a game from its decks.
func (t *trial) begin() {
	if t.Exact && t.dice.IntN(5) == 0 {
		t.start(t.Decks, t.dice.Uint64())
	} else {
		t.load(t.Position)
	}
}

func able[Ability any](t *trial) Ability {
	engine, err := spec.Ability[Ability](t.Engine)
	t.must(err)
	return engine
}

// moves returns the legal moves in a fixed order.
func (t *trial) moves() (moves []move) {
	p, actions, err := t.Engine.Actions()
	t.must(err)
	for _, action := range actions {
		moves = append(moves, move{p, spelling.Fold(action)})
	}
	slices.SortFunc(moves, func(a, b move) int { return strings.Compare(a.action, b.action) })
	return moves
}

func (t *trial) apply(m move) {
	t.played = append(t.played, m)
	t.must(t.Engine.Apply(m.player, m.action))
}

// position returns the engine's position as the game's own type.
func (t *trial) position() reflect.Value {
	position, err := suite.ReadPosition(t.Game, t.Engine)
	t.must(err)
	return position
}

// describe leaves out the marks of another engine, which need not report them.
func (t *trial) describe(position reflect.Value) map[string]string {
	style := notation.Style{Unordered: t.Game.Unordered}
	if !t.Exact {
		style.Omitted = t.Game.Marks
	}
	return suite.Describe(style, position)
}

// state returns all that can be observed of the game, in a form to compare.
func (t *trial) state() map[string]string {
	state := t.describe(t.position())
	state["the actions"] = fmt.Sprint(t.moves())
	return state
}

// walk plays random legal moves, now and then an unlisted input. It calls visit
// with the legal moves before each, and once at the end.
func (t *trial) walk(visit func(legal []move)) {
	for left := lengths.Draw(t.T, "length"); ; left-- {
		legal := t.moves()
		if visit(legal); left == 0 || len(legal) == 0 {
			return
		}
		next := generate.Pick(t.dice, legal)
		if t.Exact && t.dice.IntN(25) == 0 {
			next.action = t.Input(t.dice)
		}
		t.apply(next)
	}
}

// A step is one move of a walk, in the game's own types.
type step[Position any] struct {
	move
	before, after Position
	events        []core.Event // nil if the engine tells none
}

// always returns a property of every position that a walk reaches.
func always[Position any](name string, check func(t *trial, at Position)) property {
	return property{name, func(t *trial) {
		t.begin()
		t.walk(func([]move) { check(t, t.position().Interface().(Position)) })
	}}
}

// eachStep returns a property of every move of a walk.
func eachStep[Position any](name string, check func(t *trial, s step[Position])) property {
	return property{name, func(t *trial) {
		t.begin()
		var s step[Position]
		t.walk(func([]move) {
			s.before, s.after = s.after, t.position().Interface().(Position)
			if narrator, ok := t.Engine.(core.Narrator); ok && t.Exact {
				s.events, _ = narrator.Events()             // ours has no error
				t.must(json.Unmarshal(t.saved(), &s.after)) // for what is pending
			}
			if len(t.played) > 0 {
				s.move = t.played[len(t.played)-1]
				check(t, s)
			}
		})
	}}
}

// told returns the step's events of some kinds.
func (s step[Position]) told(kinds ...string) []core.Event {
	return slices.DeleteFunc(slices.Clone(s.events), func(e core.Event) bool { return !slices.Contains(kinds, e.Kind) })
}

// ofOurLog returns eachStep for a property of this project's events, whose
// kinds and wording no other engine need share.
func ofOurLog[Position any](name string, check func(t *trial, s step[Position])) property {
	inner := eachStep(name, check)
	return property{name, func(t *trial) {
		if !t.Exact {
			t.must(spec.Unsupported("this is about the project's own events"))
		}
		inner.check(t)
	}}
}

// card returns a card of the case, as the game's own type.
func card[Card any](t *trial, name string) (found Card) {
	for _, c := range t.Cards.([]Card) {
		if strings.EqualFold(reflect.ValueOf(c).Field(0).String(), name) {
			return c
		}
	}
	t.fail("the position has the unknown card %q", name)
	return found
}

// census returns the names in some zones, sorted, without empty places.
func census(zones ...[]string) []string {
	names := strings.FieldsFunc(strings.ToLower(strings.Join(slices.Concat(zones...), "\n")), func(r rune) bool { return r == '\n' })
	slices.Sort(names)
	return names
}

// cardsIn returns the first field of each entry of a zone.
func cardsIn[Entry any](zone []Entry) (names []string) {
	for _, entry := range zone {
		names = append(names, reflect.ValueOf(entry).Field(0).String())
	}
	return names
}

func options[Options any](t *trial) (options Options) {
	t.must(json.Unmarshal(t.Setup.Options, &options))
	return options
}

func view[View any](t *trial, viewer core.Player) (view View) {
	data, err := able[core.Viewer](t).View(viewer)
	t.must(err)
	t.must(json.Unmarshal(data, &view))
	return view
}
