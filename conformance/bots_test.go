package conformance_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/strictjson"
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
			c := property.Cases(reference(game)).Draw(t, "case")
			dice := property.Chance(t)
			cards := must(newCards(undertest.OwnCards[Card](c.Cards)...))
			options := decode[Options](c.Setup.Options)
			m := must(newMatchup(cards, options, decode[Deck](c.Decks[0]), decode[Deck](c.Decks[1])))
			g := m.Start(dice.Uint64(), nil)
			for step := 0; step < 60 && !g.Outcome().Over(); step++ {
				viewer := core.Player(dice.IntN(2))
				dealt, err := m.Deal(decode[View](strictjson.Encode(g.View(viewer))), dice.Uint64())
				if err == nil {
					_, err = load(cards, options, dealt.Position())
				}
				if err != nil {
					t.Fatalf("%v, from %s", err, strictjson.Encode(g.View(viewer)))
				}
				known := func(g G) string {
					if g.ToAct() != viewer {
						return string(strictjson.Encode(g.View(viewer)))
					}
					return fmt.Sprint(string(strictjson.Encode(g.View(viewer))), g.Actions(nil))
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
			decks[core.South] = strictjson.Encode(wyrdstone.Deck{
				School: "air",
				Counts: wyrdstone.Counts{Fire: 6, Water: 6, Air: 6, Earth: 6, Death: 6},
			})
		}
		m := must(newMatchup(must(newCards(undertest.OwnCards[Card](game.Samples())...)), *new(Options),
			decode[Deck](decks[0]), decode[Deck](decks[1])))
		rapid.Check(t, func(t *rapid.T) {
			dice := property.Chance(t)
			g := m.Start(dice.Uint64(), nil)
			for range 3 {
				_ = g.Apply(g.ToAct(), generate.Pick(dice, g.Actions(nil)))
			}
			hidden := func(seed uint64) string {
				return string(strictjson.Encode(must(m.Deal(g.View(core.North), seed)).View(core.South)))
			}
			seed := dice.Uint64()
			if dealt := hidden(seed); dealt != hidden(seed) || dealt == hidden(seed+1) && dealt == hidden(seed+2) {
				t.Fatalf("South is dealt %s", dealt)
			}
		})
	})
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
