package sim_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// mirrors returns each of two decks against itself.
func mirrors[Cards, Options, Deck, M any](
	newMatchup func(*Cards, Options, Deck, Deck) (M, error), decks func() (Deck, Deck),
) (matchups []M) {
	first, second := decks()
	for _, deck := range []Deck{first, second} {
		var options Options
		m, err := newMatchup(nil, options, deck, deck)
		if err != nil {
			panic(err)
		}
		matchups = append(matchups, m)
	}
	return matchups
}

func TestABotSeesOnlyItsView(t *testing.T) {
	seesOnlyItsView(t, mirrors(shardbound.NewMatchup, shardbound.SampleDecks)[0])
	seesOnlyItsView(t, mirrors(wyrdstone.NewMatchup, wyrdstone.SampleDecks)[0])
	seesOnlyItsView(t, mirrors(sharedboard.NewMatchup, sharedboard.SampleDecks)[0])
}

func seesOnlyItsView[A core.Action, View any, G sim.Game[A, View], M sim.Matchup[M, G, View]](t *testing.T, m M) {
	search := func(d *sim.Decision[A, View]) A { return sim.SearchWith(d, 200) }
	g := m.Start(1, nil)
	for seed := uint64(0); !g.Outcome().Over(); seed++ {
		twin, err := m.Deal(g.View(g.ToAct()), seed)
		if err != nil {
			t.Fatal(err)
		}
		var action A
		for _, bot := range []sim.Bot[A, View]{search, sim.Greedy[A, View]} {
			action, _ = sim.Choose(m, g, bot, seed)
			if other, _ := sim.Choose(m, twin, bot, seed); other.String() != action.String() {
				t.Fatalf("with other hidden cards, %q becomes %q", action, other)
			}
		}
		if err := g.Apply(g.ToAct(), action); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRunRandomPlaysTheGamesOfRun(t *testing.T) {
	config := sim.Config{Games: 200, Seed: 3}
	want, _ := sim.Run(t.Context(), matchup(), sim.Random, sim.Random, config)
	got, err := sim.RunRandom(t.Context(), matchup(), config)
	if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

func TestAWatcherFollowsEachGameToItsEnd(t *testing.T) {
	var watched, heard, northWins atomic.Int64
	config := sim.Config{Games: 20, Listener: func(core.Event) { heard.Add(1) }}
	config.Watch = func() (func(core.Event), func(core.Outcome)) {
		events := int64(0)
		finish := func(outcome core.Outcome) {
			watched.Add(events)
			if winner, won := outcome.Winner(); won && winner == core.North {
				northWins.Add(1)
			}
		}
		return func(core.Event) { events++ }, finish
	}
	r, err := sim.Run(t.Context(), matchup(), sim.Greedy, sim.Random, config)
	if err != nil || watched.Load() != heard.Load() || int(northWins.Load()) != r.SeatWins[core.North] {
		t.Errorf("%d of %d events, %d wins of North in %v; %v", watched.Load(), heard.Load(), northWins.Load(), r, err)
	}
}

// BenchmarkBots plays each sample deck against itself, with the seats alternating.
func BenchmarkBots(b *testing.B) {
	benchmarkBots(b, "shardbound", mirrors(shardbound.NewMatchup, shardbound.SampleDecks))
	benchmarkBots(b, "wyrdstone", mirrors(wyrdstone.NewMatchup, wyrdstone.SampleDecks))
	benchmarkBots(b, "sharedboard", mirrors(sharedboard.NewMatchup, sharedboard.SampleDecks))
}

func benchmarkBots[A core.Action, View any, G sim.Game[A, View], M sim.Matchup[M, G, View]](
	b *testing.B, game string, matchups []M,
) {
	for i, m := range matchups {
		name := fmt.Sprintf("%s/deck-%d/", game, i+1)
		play := func(b *testing.B, first, second sim.Bot[A, View], config sim.Config) {
			for b.Loop() {
				r, err := sim.Run(b.Context(), m, first, second, config)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(100*r.Rate(r.Wins[0]).Rate, "%won")
			}
			b.ReportMetric(float64(b.N*config.Games)/b.Elapsed().Seconds(), "games/s")
		}
		onOneCore := sim.Config{Games: 2000, Seed: 1, Workers: 1}
		b.Run(name+"greedy-random", func(b *testing.B) { play(b, sim.Greedy, sim.Random, onOneCore) })
		b.Run(name+"greedy-greedy", func(b *testing.B) { play(b, sim.Greedy, sim.Greedy, onOneCore) })
		b.Run(name+"search-greedy", func(b *testing.B) {
			var clock stopwatch[A, View]
			play(b, clock.search, sim.Greedy, sim.Config{Games: 400, Seed: 1})
			b.ReportMetric(float64(clock.micros.Load())/1000/float64(clock.decisions.Load()), "ms/decision")
		})
		if i == 0 { // as it takes minutes
			b.Run(name+"advise-greedy", func(b *testing.B) {
				play(b, advised[A, View](m), sim.Greedy, sim.Config{Games: 200, Seed: 1})
			})
		}
	}
}

// advised returns the bot that follows advice of a tenth of the usual effort.
func advised[A core.Action, View any](matchup any) sim.Bot[A, View] {
	m := matchup.(interface {
		Question(View) (*solve.Question[A], error)
	})
	return func(d *sim.Decision[A, View]) A {
		if len(d.Actions) == 1 {
			return d.Actions[0]
		}
		question, _ := m.Question(d.View())
		config := sim.AdviceConfig{Effort: sim.DefaultAdviceEffort / 10, Seed: d.Chance.Uint64()}
		advice, _ := sim.Advise(context.Background(), question, config)
		return advice.Actions[0].Action
	}
}

// A stopwatch times the decisions in which there is a choice.
type stopwatch[A core.Action, View any] struct{ micros, decisions atomic.Int64 }

func (s *stopwatch[A, View]) search(d *sim.Decision[A, View]) A {
	began := time.Now()
	action := sim.Search(d)
	if len(d.Actions) > 1 {
		s.micros.Add(time.Since(began).Microseconds())
		s.decisions.Add(1)
	}
	return action
}
