package ourgame

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Game is what every game's *Game is.
type Game[A core.Action, Position, View any] interface {
	sim.Game[A, View]
	Position() Position
}

// A Loader builds a game of the game's own type, with a case's cards and options.
type Loader[Position, G any] func(c generate.Case, at Position) (G, error)

// Typed checks the properties of core.Game, which only a Go package can offer.
func Typed[A core.Action, Position, View any, G Game[A, Position, View]](
	t *testing.T, s property.Subject, load Loader[Position, G],
) {
	check := func(title string, visit func(t *rapid.T, g G, dice *core.Chance)) {
		t.Run(title, rapid.MakeCheck(func(t *rapid.T) {
			c := property.Cases(s).Draw(t, "case")
			dice := property.Chance(t)
			g := Must(load(c, *c.Position.(*Position)))
			for step := 0; step < 30 && !g.Outcome().Over(); step++ {
				visit(t, g, dice)
				playAtRandom(t, g, dice)
			}
		}))
	}
	check("every listed action applies, and its text parses back", func(t *rapid.T, g G, _ *core.Chance) {
		checkListed(t, g)
	})
	check("a clone is equal and independent, and a listener changes nothing", func(t *rapid.T, g G, dice *core.Chance) {
		checkClones(t, g, dice, func(g core.Game[A]) string { return string(strictjson.Encode(g.(G).Position())) })
	})
}

func playAtRandom[A core.Action](t *rapid.T, g core.Game[A], dice *core.Chance) {
	if err := g.Apply(g.ToAct(), generate.Pick(dice, g.Actions(nil))); err != nil {
		t.Fatal(err)
	}
}

func checkListed[A core.Action](t *rapid.T, g core.Game[A]) {
	for _, action := range g.Actions(nil) {
		if parsed, err := g.ParseAction(action.String()); err != nil || parsed != action {
			t.Fatalf("%q parses to %q, with the error %v", action, parsed, err)
		}
		if err := g.CloneInto(nil).Apply(g.ToAct(), action); err != nil {
			t.Fatalf("%q is listed and refused: %v", action, err)
		}
	}
}

func checkClones[A core.Action](t *rapid.T, g core.Game[A], dice *core.Chance, saved func(core.Game[A]) string) {
	before := saved(g)
	quiet := g.CloneInto(nil)
	heard := quiet.CloneInto(g.CloneInto(nil))
	heard.Listen(func(core.Event) {})
	if saved(quiet) != before {
		t.Fatalf("the clone differs:\n%s", cmp.Diff(before, saved(quiet)))
	}
	for step := 0; step < 4 && !quiet.Outcome().Over(); step++ {
		player := quiet.ToAct()
		action := generate.Pick(dice, quiet.Actions(nil))
		if quiet.Apply(player, action) != nil || heard.Apply(player, action) != nil {
			t.Fatalf("%q is refused", action)
		}
	}
	if diff := cmp.Diff(before, saved(g)) + cmp.Diff(saved(quiet), saved(heard)); diff != "" {
		t.Fatalf("playing on one game changed another:\n%s", diff)
	}
}
