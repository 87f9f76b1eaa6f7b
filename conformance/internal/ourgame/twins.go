package ourgame

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Twins checks that two games which differ only in what is hidden from a seat give that seat
// the same events, in number too.
func Twins[A core.Action, Position, View any, G Game[A, Position, View], M Dealer[G, View]](
	t *testing.T, s property.Subject, load Loader[Position, G], newMatchup func(generate.Case) (M, error),
) {
	rapid.Check(t, func(t *rapid.T) {
		c := property.Cases(s).Draw(t, "case")
		m := Must(newMatchup(c))
		dice := property.Chance(t)
		g := m.Start(dice.Uint64(), nil)
		for step := 0; step < 30 && !g.Outcome().Over(); step++ {
			action := generate.Pick(dice, g.Actions(nil))
			viewer := core.Player(dice.IntN(2))
			dealt := Must(m.Deal(g.View(viewer), dice.Uint64()))
			// Both are loaded, and so have no memory of what was shown. They roll alike, since rolls are public.
			at, twinAt := g.Position(), dealt.Position()
			setChance(&twinAt, chanceOf(&at))
			own, twin := Must(load(c, at)), Must(load(c, twinAt))
			compareTwins(t, own, twin, action, viewer)
			compareTwins(t, own, twin, action, core.Onlooker)
			if err := g.Apply(g.ToAct(), action); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// chanceOf and setChance take a pointer to any game's Position.
func chanceOf(at any) core.Chance {
	return reflect.ValueOf(at).Elem().FieldByName("Chance").Interface().(core.Chance)
}

func setChance(at any, chance core.Chance) {
	reflect.ValueOf(at).Elem().FieldByName("Chance").Set(reflect.ValueOf(chance))
}

// A sight is what an action shows to one seat: the view after it, and its events.
type sight struct {
	view, events   string
	heard, changes int
	reveals        bool
}

// revealing are the kinds of event by which the rules show what was hidden, though the view
// afterwards need not have it.
var revealing = []string{"flip", "rune", "mulligan", "fetch", "show", "look"}

// mostWays keeps the check quick where a player has hundreds of actions.
const mostWays = 6

// compareTwins wants each action that looks the same in a twin to be able to sound the same.
// Another's action may name a hidden card, so any of the twin's with that verb can stand for it.
func compareTwins[A core.Action, View any](t *rapid.T, g, twin sim.Game[A, View], action A, viewer core.Player) {
	got := sightOf(g, action, viewer)
	if got.reveals {
		return
	}
	if viewer != g.ToAct() && got.heard > 0 && got.changes == 0 {
		t.Fatalf("%v sees nothing of %q, but can count it by %s", viewer, action, got.events)
	}
	ways := slices.DeleteFunc(twin.Actions(nil), func(way A) bool { return verbOf(way) != verbOf(action) })
	if i := slices.IndexFunc(ways, func(way A) bool { return way.String() == action.String() }); i >= 0 {
		ways[0], ways[i] = ways[i], ways[0] // the likeliest first
	}
	other := ""
	for _, way := range ways[:min(len(ways), mostWays)] {
		switch alike := sightOf(twin, way, viewer); {
		case alike == got:
			return
		case alike.view == got.view && !alike.reveals:
			other = alike.events
		}
	}
	if other != "" {
		t.Fatalf("of %q, %v hears\n%s\nand with other hidden cards\n%s", action, viewer, got.events, other)
	}
}

func verbOf[A core.Action](action A) string { return property.Move{Action: action.String()}.Verb() }

// sightOf plays a legal action on a copy of a game.
func sightOf[A core.Action, View any](g sim.Game[A, View], action A, viewer core.Player) (s sight) {
	played := g.CloneInto(nil).(sim.Game[A, View])
	played.Listen(core.ListenAs(viewer, func(e core.Event) {
		s.events += string(strictjson.Encode(e))
		s.heard++
		s.changes += len(e.Changes)
		s.reveals = s.reveals || slices.Contains(revealing, e.Kind)
	}))
	_ = played.Apply(g.ToAct(), action) // it is listed
	s.view = string(strictjson.Encode(played.View(viewer)))
	return s
}
