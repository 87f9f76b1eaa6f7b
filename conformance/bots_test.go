package conformance_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/balance"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/generate"
	"github.com/duelrules/duelrules/internal/property"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

func TestDealtGames(t *testing.T) {
	dealProperties(t, "shardbound", shardbound.NewCards, shardbound.Load, shardbound.NewMatchup)
	dealProperties(t, "wyrdstone", wyrdstone.NewCards, wyrdstone.Load, wyrdstone.NewMatchup)
	dealProperties(t, "sharedboard", sharedboard.NewCards, sharedboard.Load, sharedboard.NewMatchup)
}

type dealtGame[A core.Action, Position, View any] interface {
	sim.Game[A, View]
	Position() Position
}

func dealProperties[Card, Cards, Options, Position, Deck, View any, A core.Action, G dealtGame[A, Position, View], M sim.Matchup[M, G, View]](
	t *testing.T, name string, newCards func(...Card) (Cards, error),
	load func(Cards, Options, Position) (G, error), newMatchup func(Cards, Options, Deck, Deck) (M, error),
) {
	game := must(games.All().Find(name))
	t.Run(name+"/a dealt game is valid, and gives the same view and actions", func(t *testing.T) {
		t.Parallel()
		rapid.Check(t, func(t *rapid.T) {
			c, dice := property.Cases(reference(game)).Draw(t, "case"), property.Chance(t)
			cards, options := must(newCards(c.Cards.([]Card)...)), decode[Options](c.Setup.Options)
			m := must(newMatchup(cards, options, decode[Deck](c.Decks[0]), decode[Deck](c.Decks[1])))
			g := m.Start(dice.Uint64(), nil)
			for step := 0; step < 60 && !g.Outcome().Over(); step++ {
				viewer := core.Player(dice.IntN(2))
				dealt, err := m.Deal(decode[View](spec.JSON(g.View(viewer))), dice.Uint64())
				if err == nil {
					_, err = load(cards, options, dealt.Position())
				}
				if err != nil {
					t.Fatalf("%v, from %s", err, spec.JSON(g.View(viewer)))
				}
				known := func(g G) string {
					if g.ToAct() != viewer {
						return string(spec.JSON(g.View(viewer)))
					}
					return fmt.Sprint(string(spec.JSON(g.View(viewer))), g.Actions(nil))
				}
				if diff := cmp.Diff(known(g), known(dealt)); diff != "" {
					t.Fatal(diff)
				}
				_ = g.Apply(g.ToAct(), generate.Pick(dice, g.Actions(nil)))
			}
		})
	})
	t.Run(name+"/its hidden cards vary with the seed, and with nothing else", func(t *testing.T) {
		decks := game.SampleDecks()
		if name == "wyrdstone" { // a listed deck hides nothing from one who assumes it
			decks[core.South] = spec.JSON(wyrdstone.Deck{School: "air", Counts: wyrdstone.Counts{Fire: 6, Water: 6, Air: 6, Earth: 6, Death: 6}})
		}
		m := must(newMatchup(must(newCards(game.Samples().([]Card)...)), *new(Options), decode[Deck](decks[0]), decode[Deck](decks[1])))
		rapid.Check(t, func(t *rapid.T) {
			dice := property.Chance(t)
			g := m.Start(dice.Uint64(), nil)
			for range 3 {
				_ = g.Apply(g.ToAct(), generate.Pick(dice, g.Actions(nil)))
			}
			hidden := func(seed uint64) string {
				return string(spec.JSON(must(m.Deal(g.View(core.North), seed)).View(core.South)))
			}
			seed := dice.Uint64()
			if dealt := hidden(seed); dealt != hidden(seed) || dealt == hidden(seed+1) && dealt == hidden(seed+2) {
				t.Fatalf("South is dealt %s", dealt)
			}
		})
	})
}

func simulate(tb testing.TB, game *spec.Game, bots [2]string, config sim.Config) sim.Result {
	result, err := must(games.Open(game, games.Request{})).Simulate(tb.Context(), game.SampleDecks(), bots, config)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

var random, search = [...]string{"random", "random"}, [...]string{"search", "random"}

func TestSampleDecksAreBalancedAndEveryCardIsPlayed(t *testing.T) {
	for _, game := range games.All() {
		report := balance.NewReport(must(games.Open(game, games.Request{})), game.SampleDecks(), nil, random)
		r := simulate(t, game, random, sim.Config{Games: 1000, Seed: 1, Listener: report.CountPlays()})
		if 3*max(r.Wins[0], r.Wins[1]) > 2*r.Games || r.Wins[0]+r.Wins[1]+r.Draws != 1000 {
			t.Errorf("%s: %+v", game.Name, r)
		}
		for name, plays := range report.Played {
			if plays == 0 {
				t.Errorf("%s: %s is never played", game.Name, name)
			}
		}
	}
}

// BenchmarkSearch has the full 200 games.
func TestSearchBeatsRandom(t *testing.T) {
	for _, game := range games.All() {
		if r := simulate(t, game, search, sim.Config{Games: 10, Seed: 1}); r.Wins[0] < 9 {
			t.Errorf("%s: search won %d of 10", game.Name, r.Wins[0])
		}
	}
}

func TestFirstPlayerHasTheFirstTurn(t *testing.T) {
	north, south := wyrdstone.SampleDecks()
	for _, options := range []wyrdstone.Options{{}, {CountRounds: true}} {
		g := must(wyrdstone.NewMatchup(nil, options, north, south)).Start(1, nil)
		for first := g.ToAct(); !g.Outcome().Over(); _ = sim.Replay(g, "pass") {
			if g.FirstPlayer() != first {
				t.Fatalf("with %+v, on turn %d", options, g.Turn())
			}
		}
	}
}

func TestRunStopsAtAnIllegalActionOrWhenCancelled(t *testing.T) {
	north, south := shardbound.SampleDecks()
	m := must(shardbound.NewMatchup(nil, shardbound.Options{}, north, south))
	cheat := func(*sim.Decision[shardbound.Action, shardbound.View]) shardbound.Action {
		return must(m.Start(1, nil).ParseAction("flip 8"))
	}
	if _, err := sim.Run(t.Context(), m, cheat, sim.Random, sim.Config{Games: 5}); !errors.As(err, new(*core.Refusal)) {
		t.Errorf("an illegal action gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	r, err := sim.Run(ctx, m, sim.Random, sim.Random, sim.Config{Games: 1 << 30, Progress: func(int) { cancel() }})
	if !errors.Is(err, context.Canceled) || r.Games == 0 {
		t.Errorf("cancelling gives %d games and %v", r.Games, err)
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, game := range games.All() {
		b.Run(game.Name, func(b *testing.B) {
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
				actions += simulate(b, games.All()[0], random, sim.Config{Games: 5000, Workers: workers}).Actions
			}
			b.ReportMetric(float64(actions)/b.Elapsed().Seconds(), "actions/s")
		})
	}
}
