package property

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// shared returns the properties of all games.
func shared() []Property {
	return []Property{
		{"no invariant of a written rule is broken", invariantsHold},
		{"an action is listed once, and only a listed one can be applied", listedEqualsApplicable},
		{"a refusal changes nothing", refusalChangesNothing},
		{"the same seed and actions give the same game", sameSeedSameGame},
		{"saving, loading and going on equals playing on", savingChangesNothing},
		{"exchanging the seats mirrors the result", seatsMirror},
		{"hidden cards do not show in a view", hiddenCardsStayHidden},
		{"an unfinished game has a legal action, and a finished one has none", neverStuck},
		{"games of the sample decks end", sampleGamesEnd},
	}
}

// illegal returns some moves that are not listed: those of earlier moments, of
// the other player, and of the game's every form.
func (t *Trial) illegal(legal, earlier []Move) []Move {
	guesses := []Move{generate.Pick(t.Chance, earlier), generate.Pick(t.Chance, earlier)}
	guesses[1].Player = guesses[1].Player.Opponent()
	for range 6 {
		guesses = append(guesses, Move{Player: generate.Pick(t.Chance, legal).Player,
			Action: spelling.Fold(t.Action(t.Chance))})
	}
	return slices.DeleteFunc(guesses, func(m Move) bool { return m.Action == "" || slices.Contains(legal, m) })
}

func (t *Trial) refuse(m Move) {
	err := t.Engine.Apply(m.Player, m.Action)
	var refusal *core.Refusal
	switch {
	case err == nil:
		t.Failf("%v's %q is not listed, and was applied", m.Player, m.Action)
	case errors.Is(err, errors.ErrUnsupported):
	case !errors.As(err, &refusal):
		t.Failf("%v's %q is no refusal: %v", m.Player, m.Action, err)
	case t.Exact:
		_, known := t.Game.Rule(refusal.Rule)
		t.Holds(known && refusal.Reason != "", "the refusal of %q lacks a rule or a reason: %v", m.Action, refusal)
	}
}

func listedEqualsApplicable(t *Trial) {
	t.begin()
	var earlier []Move
	t.walk(func(legal []Move) { // the walk applies listed moves
		t.Holds(len(slices.Compact(slices.Clone(legal))) == len(legal), "an action is listed twice: %q", legal)
		earlier = append(earlier, legal...)
		for _, m := range t.illegal(legal, earlier) {
			t.refuse(m)
		}
	})
}

func (t *Trial) saved() json.RawMessage {
	saved, err := t.Engine.Position()
	t.Must(err)
	return saved
}

func refusalChangesNothing(t *Trial) {
	t.begin()
	t.walk(func(legal []Move) {
		observe := t.state
		if t.Exact {
			observe = func() map[string]string { return map[string]string{"the position": string(t.saved())} }
		}
		before := observe()
		for _, m := range t.illegal(legal, legal) {
			t.refuse(m)
		}
		t.sameState("the game", before, observe())
	})
}

// replay plays moves again, and wants the state that they led to before.
func (t *Trial) replay(moves []Move, want map[string]string) {
	for _, m := range moves {
		t.Apply(m)
	}
	t.sameState("the game", want, t.state())
}

func sameSeedSameGame(t *Trial) {
	seed := t.Chance.Uint64()
	t.Start(t.Decks, seed)
	t.walk(func([]Move) {})
	moves, want := t.played, t.state()
	t.Start(t.Decks, seed)
	t.replay(moves, want)
}

// Another engine's position need not hold a pending choice, so that one is
// saved only where a turn has just begun.
func savingChangesNothing(t *Trial) {
	type save struct {
		position json.RawMessage
		played   int
	}
	var saves []save
	t.begin()
	turn := ""
	t.walk(func([]Move) {
		if !t.Exact {
			last := turn
			turn = t.state()["the active"]
			if turn == last {
				return
			}
		}
		saves = append(saves, save{t.saved(), len(t.played)})
	})
	moves, want := t.played, t.state()
	for range 3 {
		s := generate.Pick(t.Chance, saves)
		t.Load(s.position)
		t.replay(moves[s.played:], want)
	}
}

var otherSeat = strings.NewReplacer(`"north`, `"south`, `"south`, `"north`)

func (t *Trial) mirrored(position any) reflect.Value {
	twin := reflect.New(t.Game.Position)
	t.Must(json.Unmarshal([]byte(otherSeat.Replace(string(strictjson.Encode(position)))), twin.Interface()))
	return twin.Elem()
}

func seatsMirror(t *Trial) {
	t.Load(t.Position)
	t.walk(func([]Move) {})
	moves := t.played
	want := t.describe(t.mirrored(t.observe().Interface()))
	t.Load(t.mirrored(t.Position).Interface())
	for _, m := range moves {
		t.Apply(Move{Player: m.Player.Opponent(), Action: m.Action})
	}
	t.sameState("the mirrored game", want, t.describe(t.observe()))
}

func hiddenCardsStayHidden(t *Trial) {
	viewer := core.Player(t.Chance.IntN(2))
	var guesses []Move
	for range 20 {
		guesses = append(guesses, Move{Player: viewer, Action: spelling.Fold(t.Action(t.Chance))})
	}
	t.Load(t.Position)
	want := t.Knowledge(viewer, guesses)
	t.Load(t.Disguise(generate.Dice{Source: t.Chance}, viewer))
	t.Same(fmt.Sprintf("what %v knows when hidden cards are exchanged", viewer), want, t.Knowledge(viewer, guesses))
}

// Knowledge returns a player's view, actions, previews and refusals.
func (t *Trial) Knowledge(viewer core.Player, guesses []Move) []string {
	view, err := able[core.Viewer](t).View(viewer)
	t.Must(err)
	known := []string{string(view)}
	legal := slices.DeleteFunc(t.Moves(), func(m Move) bool { return m.Player != viewer })
	for _, m := range legal {
		known = append(known, m.Action)
		if previewer, ok := t.Engine.(core.Previewer); ok && m.Verb() == "attack" {
			preview, _ := previewer.Preview(viewer, m.Action) // an engine without previews gives none in either game
			known = append(known, string(preview))
		}
	}
	for _, m := range guesses {
		if !slices.Contains(legal, m) {
			known = append(known, fmt.Sprint(m.Action, ": ", t.Engine.Apply(viewer, m.Action)))
		}
	}
	return known
}

func (t *Trial) outcome() core.Outcome { return suite.OutcomeOf(t.observe()) }

func neverStuck(t *Trial) {
	t.begin()
	t.walk(func(legal []Move) {
		outcome := t.outcome()
		t.Holds(outcome.Over() == (len(legal) == 0), "%v, and %d actions are listed", outcome, len(legal))
	})
}

func sampleGamesEnd(t *Trial) {
	t.Must(t.Knows(t.Game.Samples()...))
	t.Setup.Cards = strictjson.Encode(t.Game.Samples())
	decks := t.Game.SampleDecks()
	err := able[core.Starter](t).Start(t.Setup, decks[core.North], decks[core.South], t.Chance.Uint64())
	if len(t.Choices) > 0 && errors.As(err, new(*core.Refusal)) {
		return // an option has made them illegal
	}
	t.Must(err)
	for legal := t.Moves(); len(legal) > 0 && len(t.played) < limit.Actions; legal = t.Moves() {
		t.Apply(generate.Pick(t.Chance, legal))
	}
	outcome := t.outcome()
	t.Holds(outcome.Over() && outcome.Result != core.Aborted, "%v", outcome)
}
