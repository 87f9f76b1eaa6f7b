package ourgame

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Dealer is what every game's *Matchup is.
type Dealer[G, View any] interface {
	Start(seed uint64, listener func(core.Event)) G
	Deal(view View, seed uint64) (G, error)
}

// Dealt checks that a game dealt from a view is valid, and gives the same view and actions.
func Dealt[A core.Action, Position, View any, G Game[A, Position, View], M Dealer[G, View]](
	t *testing.T, s property.Subject, load Loader[Position, G], newMatchup func(generate.Case) (M, error),
) {
	rapid.Check(t, func(t *rapid.T) {
		c := property.Cases(s).Draw(t, "case")
		dice := property.Chance(t)
		m := Must(newMatchup(c))
		g := m.Start(dice.Uint64(), nil)
		for step := 0; step < 60 && !g.Outcome().Over(); step++ {
			viewer := core.Player(dice.IntN(2))
			view := strictjson.Encode(g.View(viewer))
			dealt, err := m.Deal(Decode[View](view), dice.Uint64())
			if err == nil {
				_, err = load(c, dealt.Position())
			}
			if err != nil {
				t.Fatalf("%v, from %s", err, view)
			}
			if diff := cmp.Diff(known(g, viewer), known(dealt, viewer)); diff != "" {
				t.Fatal(diff)
			}
			playAtRandom(t, g, dice)
		}
	})
}

// known returns a player's view, how the bots judge it and, if they must act, their actions.
func known[A core.Action, View any](g sim.Game[A, View], viewer core.Player) string {
	judged := g.(interface{ Evaluate(core.Player) int })
	view := fmt.Sprint(string(strictjson.Encode(g.View(viewer))), judged.Evaluate(viewer))
	if g.ToAct() != viewer {
		return view
	}
	return fmt.Sprint(view, g.Actions(nil))
}

// DealsVary checks that South's hidden cards vary with a deal's seed, and with nothing else.
func DealsVary[A core.Action, View any, G sim.Game[A, View]](t *testing.T, m Dealer[G, View]) {
	rapid.Check(t, func(t *rapid.T) {
		dice := property.Chance(t)
		g := m.Start(dice.Uint64(), nil)
		for range 3 {
			playAtRandom(t, g, dice)
		}
		hidden := func(seed uint64) string { return known(Must(m.Deal(g.View(core.North), seed)), core.South) }
		seed := dice.Uint64()
		dealt := hidden(seed)
		if dealt != hidden(seed) || dealt == hidden(seed+1) && dealt == hidden(seed+2) {
			t.Fatalf("South is dealt %s", dealt)
		}
	})
}
