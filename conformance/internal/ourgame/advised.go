package ourgame

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Advised checks, in games in mid-play, that what a player sees of a game is all that its question has, and
// that the advice is legal in the real game.
func Advised[A core.Action, View any, G sim.Game[A, View], M Dealer[G, View]](
	t *testing.T, s property.Subject, newMatchup func(generate.Case) (M, error),
) {
	rapid.Check(t, func(t *rapid.T) {
		m, dice := Must(newMatchup(property.Cases(s).Draw(t, "case"))), property.Chance(t)
		g := m.Start(dice.Uint64(), nil)
		adviceAt := dice.IntN(40)
		for step := 0; step < 80 && !g.Outcome().Over(); step++ {
			seen := seenIn[A](g)
			twin := seenIn[A](Must(m.Deal(g.View(g.ToAct()), dice.Uint64())))
			seed := dice.Uint64()
			dealt := Must(seen.Deal(seed))
			if got, want := positionOf(dealt), positionOf(Must(twin.Deal(seed))); got != want {
				t.Fatalf("the question keeps something that is hidden:\n%s\n%s", got, want)
			}
			want, asked, inDeal := fmt.Sprint(g.Actions(nil)), fmt.Sprint(seen.Actions()), fmt.Sprint(dealt.Actions(nil))
			if asked != want || inDeal != want {
				t.Fatalf("the actions are %s, but %s in the question and %s in a deal", want, asked, inDeal)
			}
			if step == adviceAt {
				checkAdvice(t, g, seen)
			}
			playAtRandom(t, g, dice)
		}
	})
}

func seenIn[A core.Action](g any) *solve.Question[A] {
	return solve.QuestionOf(g.(solve.Game[A])).Seen()
}

func checkAdvice[A core.Action](t *rapid.T, g core.Game[A], seen *solve.Question[A]) {
	for _, advised := range Must(sim.Advise(t.Context(), seen, sim.AdviceConfig{Effort: 1})).Actions {
		if err := g.CloneInto(nil).Apply(g.ToAct(), advised.Action); err != nil {
			t.Fatalf("%v is advised: %v", advised.Action, err)
		}
	}
}

// positionOf returns any game's position, but for its count of actions.
func positionOf(g any) string {
	at := reflect.ValueOf(g).MethodByName("Position").Call(nil)[0].Interface()
	keys := Decode[map[string]json.RawMessage](strictjson.Encode(at))
	delete(keys, "actions")
	return string(strictjson.Encode(keys))
}
