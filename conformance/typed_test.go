package conformance_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// These properties are about core.Game, which only a Go package can offer.

func TestTypedProperties(t *testing.T) {
	typedProperties(t, "shardbound", shardbound.NewCards, shardbound.Load)
	typedProperties(t, "wyrdstone", wyrdstone.NewCards, wyrdstone.Load)
	typedProperties(t, "sharedboard", sharedboard.NewCards, sharedboard.Load)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func decode[T any](data json.RawMessage) (value T) {
	err := json.Unmarshal(data, &value)
	return must(value, err)
}

type typedGame[A core.Action, Position any] interface {
	core.Game[A]
	Position() Position
}

func typedProperties[Card, Cards, Options, Position any, A core.Action, G typedGame[A, Position]](
	t *testing.T, name string, newCards func(...Card) (Cards, error), load func(Cards, Options, Position) (G, error),
) {
	saved := func(g core.Game[A]) string { return string(strictjson.Encode(g.(G).Position())) }
	check := func(title string, visit func(t *rapid.T, g G, legal []A, dice *core.Chance)) {
		t.Run(name+"/"+title, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) {
				c := property.Cases(reference(must(games.All().Find(name)))).Draw(t, "case")
				dice := property.Chance(t)
				g := must(load(must(newCards(undertest.OwnCards[Card](c.Cards)...)), decode[Options](c.Setup.Options),
					*c.Position.(*Position)))
				for step := 0; step < 30 && !g.Outcome().Over(); step++ {
					legal := g.Actions(nil)
					visit(t, g, legal, dice)
					if err := g.Apply(g.ToAct(), generate.Pick(dice, legal)); err != nil {
						t.Fatal(err)
					}
				}
			})
		})
	}
	check("every listed action applies, and its text parses back", func(t *rapid.T, g G, legal []A, _ *core.Chance) {
		for _, action := range legal {
			if parsed, err := g.ParseAction(action.String()); err != nil || parsed != action {
				t.Fatalf("%q parses to %q, with the error %v", action, parsed, err)
			}
			if err := g.CloneInto(nil).Apply(g.ToAct(), action); err != nil {
				t.Fatalf("%q is listed and refused: %v", action, err)
			}
		}
	})
	check("a clone is equal and independent, and a listener changes nothing",
		func(t *rapid.T, g G, _ []A, dice *core.Chance) {
			before, quiet := saved(g), g.CloneInto(nil)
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
		})
}
