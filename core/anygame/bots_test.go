package anygame_test

import (
	"fmt"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
)

func newPool(tb testing.TB, ruleset anygame.Ruleset, request anygame.Request) anygame.Pool {
	pool, err := ruleset.NewPool(request)
	if err != nil {
		tb.Fatal(err)
	}
	return pool
}

func newMatchup(tb testing.TB, pool anygame.Pool, north, south anygame.Deck) anygame.Matchup {
	matchup, err := pool.NewMatchup(north, south)
	if err != nil {
		tb.Fatal(err)
	}
	return matchup
}

func sampleMatchup(tb testing.TB, ruleset anygame.Ruleset) anygame.Matchup {
	pool := newPool(tb, ruleset, anygame.Request{})
	north, south := pool.SampleDecks()
	return newMatchup(tb, pool, north, south)
}

func simulate(tb testing.TB, matchup anygame.Matchup, first, second anygame.Bot, config sim.Config) sim.Result {
	result, err := matchup.Simulate(tb.Context(), [...]anygame.Bot{first, second}, config)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

// mirrors returns each sample deck against itself.
func mirrors(tb testing.TB, ruleset anygame.Ruleset) []anygame.Matchup {
	pool := newPool(tb, ruleset, anygame.Request{})
	north, south := pool.SampleDecks()
	return []anygame.Matchup{newMatchup(tb, pool, north, north), newMatchup(tb, pool, south, south)}
}

var random, greedy, search = anygame.Bot{Name: "random"}, anygame.Bot{Name: "greedy"}, anygame.Bot{Name: "search"}

func TestSampleDecksAreBalancedAndEveryCardIsPlayed(t *testing.T) {
	t.Parallel()
	for _, game := range rulesets {
		bots := [...]anygame.Bot{random, random}
		r, cards, err := sampleMatchup(t, game).CountCards(t.Context(), bots, sim.Config{Games: 300, Seed: 1})
		if err != nil || len(cards) < 20 || 3*max(r.Wins[0], r.Wins[1]) > 2*r.Games || r.Aborted > 0 {
			t.Errorf("%s: %+v", game.Name(), r)
		}
		for name, count := range cards {
			if count.Plays == 0 || count.Games == 0 || count.Wins > count.Games {
				t.Errorf("%s: %s has %+v", game.Name(), name, count)
			}
		}
	}
}

func TestGoingFirstDoesNotDecideAGameOfTheSampleDecks(t *testing.T) {
	t.Parallel()
	for _, game := range rulesets {
		r := simulate(t, sampleMatchup(t, game), greedy, greedy, sim.Config{Games: 1000, Seed: 1})
		if first := r.Rate(r.OrderWins[0]); first.High < 0.4 || first.Low > 0.6 {
			t.Errorf("%s: going first has %+v", game.Name(), first)
		}
	}
}

func TestAGameCountsOnceForACardThatBothPlayersHave(t *testing.T) {
	for _, game := range rulesets {
		const games = 40
		bots := [...]anygame.Bot{greedy, greedy}
		_, cards, err := mirrors(t, game)[0].CountCards(t.Context(), bots, sim.Config{Games: games, Seed: 1})
		gametest.Must(t, err)
		shared := 0
		for name, count := range cards {
			shared += count.Shared
			if count.Games > games || count.Wins+count.Shared > count.Games {
				t.Errorf("%s: %s has %+v", game.Name(), name, count)
			}
		}
		if shared == 0 {
			t.Errorf("%s: the same deck on both sides shares no card", game.Name())
		}
	}
}

func TestGreedyBeatsRandom(t *testing.T) {
	for _, game := range rulesets {
		for deck, matchup := range mirrors(t, game) {
			if r := simulate(t, matchup, greedy, random, sim.Config{Games: 100, Seed: 1}); r.Wins[0] < 95 {
				t.Errorf("%s, deck %d: greedy won %d of 100", game.Name(), deck+1, r.Wins[0])
			}
		}
	}
}

// BenchmarkBots, in package sim, has 400 games at the full effort.
func TestSearchBeatsGreedy(t *testing.T) {
	t.Parallel()
	for _, game := range gametest.Sample(rulesets, 3, 0) {
		quick := anygame.Bot{Name: "search", Effort: 2000}
		if r := simulate(t, mirrors(t, game)[0], quick, greedy, sim.Config{Games: 60}); r.Wins[0] <= 30 {
			t.Errorf("%s: search won %d of 60", game.Name(), r.Wins[0])
		}
	}
}

func TestGreedyPlaysTheSameGamesWithAnyNumberOfWorkers(t *testing.T) {
	for _, game := range rulesets {
		one := simulate(t, sampleMatchup(t, game), greedy, greedy, sim.Config{Games: 30, Workers: 1})
		three := simulate(t, sampleMatchup(t, game), greedy, greedy, sim.Config{Games: 30, Workers: 3})
		gametest.Equal(t, three, fmt.Sprint(one))
	}
}

// Each takes the place of a sample card that only one of the decks has. The second of a game has parts.
var overpowered = map[string][]string{
	"shardbound": {
		`{"name": "Reef Skirmisher", "level": 1, "power": 6000, "guard": 6000}`,
		`{"name": "Reef Skirmisher", "level": 1, "power": 100, "guard": 100, "effects": [
			{"do": "damage", "target": "opponent", "amount": 9000, "count": {"roll": 2}}]}`,
	},
	"wyrdstone": {
		`{"name": "Mourner", "element": "death", "cost": 1, "attack": 30, "health": 90}`,
		`{"name": "Mourner", "element": "death", "cost": 1, "attack": 1, "health": 1, "effects": [
			{"when": "summon", "do": "damage", "target": "opponent", "amount": 30, "count": {"roll": 2}}]}`,
	},
	"sharedboard": {
		`{"name": "Cliff Hawk", "cost": 1, "attack": 20, "health": 20}`,
		`{"name": "Cliff Hawk", "cost": 1, "attack": 1, "health": 1, "effects": [
			{"when": "play", "do": "damage", "target": "opponent", "amount": 30, "count": {"roll": 2}}]}`,
	},
}

func TestAnOverpoweredCardHasTheBestWinRate(t *testing.T) {
	t.Parallel()
	for _, game := range rulesets {
		for _, card := range overpowered[game.Name()] {
			file := anygame.File{Data: fmt.Appendf(nil, `{"game": %q, "cards": [%s]}`, game.Name(), card)}
			pool := newPool(t, game, anygame.Request{Cards: []anygame.File{file}})
			north, south := pool.SampleDecks()
			bots := [...]anygame.Bot{greedy, greedy}
			_, cards, err := newMatchup(t, pool, north, south).CountCards(t.Context(), bots, sim.Config{Games: 200})
			if err != nil {
				t.Fatal(err)
			}
			low := func(count anygame.CardCount) float64 { return sim.Result{Games: count.Games}.Rate(count.Wins).Low }
			planted := cards[pool.OwnCards()[0]]
			for name, count := range cards {
				if low(count) > low(planted) {
					t.Errorf("%s has %+v, above the %+v of %s", name, count, planted, card)
				}
			}
		}
	}
}

// North wins in this turn, but only by several actions in the right order.
var wins = map[string]string{
	"shardbound": `{"turn": 7, "phase": "battle",
		"north": {"core": 100, "field": [{"card": "3000/0"}, {"card": "1100/0"}], "deck": ["1/1"]},
		"south": {"core": 3000, "field": [{"card": "0/1000", "position": "defense"}], "deck": ["1/1"]}}`,
	"wyrdstone": `{"turn": 9,
		"north": {"health": 1, "belt": ["Rune of Fury"], "lanes": [{"card": "9/9"}]},
		"south": {"health": 10, "lanes": [null, {"card": "9/9"}]}}`,
	"sharedboard": `{"turn": 7,
		"north": {"life": 1, "board": [{"card": "6/6"}, {"card": "2/1"}], "deck": ["1/1"]},
		"south": {"life": 6, "board": [{"card": "1/2,guard"}], "deck": ["1/1"]}}`,
}

func TestSearchTakesASureWinAtAnyEffort(t *testing.T) {
	for _, game := range rulesets {
		for seed := range uint64(5) {
			record := openPosition(t, game, wins[game.Name()], anygame.Request{})
			for steps := 0; record.State().ToAct() == core.North && !record.State().Outcome().Over(); steps++ {
				action, err := record.Suggest(anygame.Bot{Name: "search", Effort: 1}, seed)
				if err != nil || record.Play(action) != nil || steps > 3 {
					t.Fatalf("%s: %q, %v", game.Name(), action, err)
				}
			}
			gametest.Equal(t, record.State().Outcome(), "North wins")
		}
	}
}

func TestABotPlaysAPositionThatTheSampleDecksDoNotFit(t *testing.T) {
	const cards = `{"game": "shardbound", "cards": [
		{"name": "Storm Kraken", "level": 4, "power": 1, "guard": 1}]}` // which is no longer a Fusion
	request := anygame.Request{Cards: []anygame.File{{Data: []byte(cards)}}}
	record := openPosition(t, shardbound.Ruleset(), wins["shardbound"], request)
	action, err := record.Suggest(search, 1)
	if err != nil || record.Play(action) != nil {
		t.Errorf("%q, %v", action, err)
	}
}

func openPosition(t *testing.T, game anygame.Ruleset, position string, request anygame.Request) anygame.Record {
	file := anygame.File{Data: fmt.Appendf(nil, `{"game": %q, "position": %s}`, game.Name(), position)}
	record, err := game.OpenRecord(file, request)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func BenchmarkWorkers(b *testing.B) {
	for workers := 1; workers <= 2; workers++ {
		b.Run(fmt.Sprint(workers), func(b *testing.B) {
			actions := 0
			for b.Loop() {
				actions += simulate(b, sampleMatchup(b, rulesets[0]), random, random, sim.Config{Games: 5000, Workers: workers}).Actions
			}
			b.ReportMetric(float64(actions)/b.Elapsed().Seconds(), "actions/s")
		})
	}
}
