package anygame_test

import (
	"fmt"
	"testing"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
)

func sampleMatchup(tb testing.TB, ruleset anygame.Ruleset) anygame.Matchup {
	pool, err := ruleset.NewPool(anygame.Request{})
	if err != nil {
		tb.Fatal(err)
	}
	matchup, err := pool.NewMatchup(pool.SampleDecks())
	if err != nil {
		tb.Fatal(err)
	}
	return matchup
}

func simulate(tb testing.TB, game anygame.Ruleset, bots [2]string, config sim.Config) sim.Result {
	result, err := sampleMatchup(tb, game).Simulate(tb.Context(), bots, config)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

var random, search = [...]string{"random", "random"}, [...]string{"search", "random"}

func TestSampleDecksAreBalancedAndEveryCardIsPlayed(t *testing.T) {
	for _, game := range rulesets {
		r, played, err := sampleMatchup(t, game).CountPlays(t.Context(), random, sim.Config{Games: 1000, Seed: 1})
		if err != nil || len(played) < 20 || 3*max(r.Wins[0], r.Wins[1]) > 2*r.Games || r.Wins[0]+r.Wins[1]+r.Draws != 1000 {
			t.Errorf("%s: %+v", game.Name(), r)
		}
		for name, plays := range played {
			if plays == 0 {
				t.Errorf("%s: %s is never played", game.Name(), name)
			}
		}
	}
}

// BenchmarkSearch has the full 200 games.
func TestSearchBeatsRandom(t *testing.T) {
	for _, game := range rulesets {
		if r := simulate(t, game, search, sim.Config{Games: 10, Seed: 1}); r.Wins[0] < 9 {
			t.Errorf("%s: search won %d of 10", game.Name(), r.Wins[0])
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, game := range rulesets {
		b.Run(game.Name(), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(simulate(b, game, search, sim.Config{Games: 200, Seed: 1}).Wins[0])/2, "%won")
			}
		})
	}
}

func BenchmarkWorkers(b *testing.B) {
	for workers := 1; workers <= 2; workers++ {
		b.Run(fmt.Sprint(workers), func(b *testing.B) {
			actions := 0
			for b.Loop() {
				actions += simulate(b, rulesets[0], random, sim.Config{Games: 5000, Workers: workers}).Actions
			}
			b.ReportMetric(float64(actions)/b.Elapsed().Seconds(), "actions/s")
		})
	}
}
