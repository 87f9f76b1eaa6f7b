package property

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/generate"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/suite"
)

// shared returns the properties of all games.
func shared() []property {
	return []property{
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
func (t *trial) illegal(legal, earlier []move) []move {
	guesses := []move{generate.Pick(t.dice, earlier), generate.Pick(t.dice, earlier)}
	guesses[1].player = guesses[1].player.Opponent()
	for range 6 {
		guesses = append(guesses, move{generate.Pick(t.dice, legal).player, spelling.Fold(t.Action(t.dice))})
	}
	return slices.DeleteFunc(guesses, func(m move) bool { return m.action == "" || slices.Contains(legal, m) })
}

func (t *trial) refuse(m move) {
	err := t.Engine.Apply(m.player, m.action)
	var refusal *core.Refusal
	switch {
	case err == nil:
		t.fail("%v's %q is not listed, and was applied", m.player, m.action)
	case errors.Is(err, errors.ErrUnsupported):
	case !errors.As(err, &refusal):
		t.fail("%v's %q is no refusal: %v", m.player, m.action, err)
	case t.Exact:
		_, known := t.Game.Rule(refusal.Rule)
		t.holds(known && refusal.Reason != "", "the refusal of %q lacks a rule or a reason: %v", m.action, refusal)
	}
}

func listedEqualsApplicable(t *trial) {
	t.begin()
	var earlier []move
	t.walk(func(legal []move) { // the walk applies listed moves
		t.holds(len(slices.Compact(slices.Clone(legal))) == len(legal), "an action is listed twice: %q", legal)
		earlier = append(earlier, legal...)
		for _, m := range t.illegal(legal, earlier) {
			t.refuse(m)
		}
	})
}

func (t *trial) saved() json.RawMessage {
	saved, err := t.Engine.Position()
	t.must(err)
	return saved
}

func refusalChangesNothing(t *trial) {
	t.begin()
	t.walk(func(legal []move) {
		observe := func() any { return t.state() }
		if t.Exact {
			observe = func() any { return string(t.saved()) }
		}
		before := observe()
		for _, m := range t.illegal(legal, legal) {
			t.refuse(m)
		}
		t.same("the game", before, observe())
	})
}

// replay plays moves again, and wants the state that they led to before.
func (t *trial) replay(moves []move, want map[string]string) {
	for _, m := range moves {
		t.apply(m)
	}
	t.same("the game", want, t.state())
}

func sameSeedSameGame(t *trial) {
	seed := t.dice.Uint64()
	t.start(t.Decks, seed)
	t.walk(func([]move) {})
	moves, want := t.played, t.state()
	t.start(t.Decks, seed)
	t.replay(moves, want)
}

// Another engine's position need not hold a pending choice, so that one is
// saved only where a turn has just begun.
func savingChangesNothing(t *trial) {
	type save struct {
		position json.RawMessage
		played   int
	}
	var saves []save
	t.begin()
	turn := ""
	t.walk(func([]move) {
		if !t.Exact {
			last := turn
			if turn = t.state()["the active"]; turn == last {
				return
			}
		}
		saves = append(saves, save{t.saved(), len(t.played)})
	})
	moves, want := t.played, t.state()
	for range 3 {
		s := generate.Pick(t.dice, saves)
		t.load(s.position)
		t.replay(moves[s.played:], want)
	}
}

var otherSeat = strings.NewReplacer(`"north`, `"south`, `"south`, `"north`)

func (t *trial) mirrored(position any) reflect.Value {
	twin := reflect.New(t.Game.Position)
	t.must(json.Unmarshal([]byte(otherSeat.Replace(string(spec.JSON(position)))), twin.Interface()))
	return twin.Elem()
}

func seatsMirror(t *trial) {
	t.load(t.Position)
	t.walk(func([]move) {})
	moves, want := t.played, t.describe(t.mirrored(t.position().Interface()))
	t.load(t.mirrored(t.Position).Interface())
	for _, m := range moves {
		t.apply(move{m.player.Opponent(), m.action})
	}
	t.same("the mirrored game", want, t.describe(t.position()))
}

func hiddenCardsStayHidden(t *trial) {
	viewer := core.Player(t.dice.IntN(2))
	var guesses []move
	for range 20 {
		guesses = append(guesses, move{viewer, spelling.Fold(t.Action(t.dice))})
	}
	t.load(t.Position)
	want := t.knowledge(viewer, guesses)
	t.load(t.Disguise(t.dice, viewer))
	t.same(fmt.Sprintf("what %v knows when hidden cards are exchanged", viewer), want, t.knowledge(viewer, guesses))
}

// knowledge returns a player's view, actions, previews and refusals.
func (t *trial) knowledge(viewer core.Player, guesses []move) []string {
	view, err := able[core.Viewer](t).View(viewer)
	t.must(err)
	known := []string{string(view)}
	legal := slices.DeleteFunc(t.moves(), func(m move) bool { return m.player != viewer })
	for _, m := range legal {
		known = append(known, m.action)
		if previewer, ok := t.Engine.(core.Previewer); ok && m.verb() == "attack" {
			preview, _ := previewer.Preview(viewer, m.action) // an engine without previews gives none in either game
			known = append(known, string(preview))
		}
	}
	for _, m := range guesses {
		if !slices.Contains(legal, m) {
			known = append(known, fmt.Sprint(m.action, ": ", t.Engine.Apply(viewer, m.action)))
		}
	}
	return known
}

func (t *trial) outcome() core.Outcome { return suite.OutcomeOf(t.position()) }

func neverStuck(t *trial) {
	t.begin()
	t.walk(func(legal []move) {
		outcome := t.outcome()
		t.holds(outcome.Over() == (len(legal) == 0), "%v, and %d actions are listed", outcome, len(legal))
	})
}

func sampleGamesEnd(t *trial) {
	t.must(t.Knows(t.Game.Samples()))
	t.Setup.Cards = spec.JSON(t.Game.Samples())
	decks := t.Game.SampleDecks()
	err := able[core.Starter](t).Start(t.Setup, decks[core.North], decks[core.South], t.dice.Uint64())
	if len(t.Choices) > 0 && errors.As(err, new(*core.Refusal)) {
		return // an option has made them illegal
	}
	t.must(err)
	for legal := t.moves(); len(legal) > 0 && len(t.played) < limit.Actions; legal = t.moves() {
		t.apply(generate.Pick(t.dice, legal))
	}
	outcome := t.outcome()
	t.holds(outcome.Over() && outcome.Result != core.Aborted, "%v", outcome)
}
