package ourgame

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A RandomPlayer is what every game's *Game is.
type RandomPlayer[A core.Action, Position, View any] interface {
	Game[A, Position, View]
	PlayRandom(chance *core.Chance, most int) (played int)
}

// Random checks that PlayRandom plays the actions that the same chance picks from the list. Only
// the game that lists has a listener, so this also shows that listening changes nothing.
func Random[A core.Action, Position, View any, G RandomPlayer[A, Position, View], M Dealer[G, View]](
	t *testing.T, s property.Subject, newMatchup func(generate.Case) (M, error),
) {
	const stretches, stretch = 10, 20
	rapid.Check(t, func(t *rapid.T) {
		m := Must(newMatchup(property.Cases(s).Draw(t, "case")))
		dice := property.Chance(t)
		seed := dice.Uint64()
		listed, counted := m.Start(seed, func(core.Event) {}), m.Start(seed, nil)
		sameDice := *dice
		for range stretches {
			actions := 0
			for ; actions < stretch && !listed.Outcome().Over(); actions++ {
				playAtRandom(t, listed, dice)
			}
			if played := counted.PlayRandom(&sameDice, stretch); played != actions {
				t.Fatalf("%d actions were played, not %d", played, actions)
			}
			want, got := strictjson.Encode(listed.Position()), strictjson.Encode(counted.Position())
			if diff := cmp.Diff(string(want), string(got)); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}
