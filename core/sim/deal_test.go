package sim_test

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

func playAll[A core.Action](t *testing.T, g core.Game[A], actions ...string) {
	t.Helper()
	for _, text := range actions {
		action, err := g.ParseAction(text)
		gametest.Must(t, err)
		gametest.Must(t, g.Apply(g.ToAct(), action))
	}
}

func TestADealKeepsACardThatWasReturnedInTheOpen(t *testing.T) {
	shardCards, _ := shardbound.SampleCards().With(shardbound.Card{
		Name: "Recall", Kind: shardbound.SpellCard, Effects: []shardbound.Effect{{Do: "return", Target: "enemy-creature"}},
	})
	duel, err := shardbound.Load(shardCards, shardbound.Options{}, shardbound.Position{
		North: shardbound.Binder{Hand: []string{"Recall"}},
		South: shardbound.Binder{Field: []shardbound.Creature{{Card: "Ember Hound"}}, Hand: []string{"Whetstone"}},
	})
	gametest.Must(t, err)
	playAll(t, duel, "cast Recall on enemy 1")
	ember, tide := shardbound.SampleDecks()
	duels, _ := shardbound.NewMatchup(shardCards, shardbound.Options{}, ember, tide)

	boardCards, _ := sharedboard.SampleCards().With(sharedboard.Card{
		Name: "Recall", Kind: sharedboard.SpellCard, Effects: []sharedboard.Effect{{Do: "return", Target: "enemy-being"}},
	})
	game, err := sharedboard.Load(boardCards, sharedboard.Options{}, sharedboard.Position{
		North: sharedboard.Side{Hand: []string{"Recall"}},
		South: sharedboard.Side{Board: []sharedboard.Permanent{{Card: "Hill Giant"}}, Hand: []string{"Doom"}},
	})
	gametest.Must(t, err)
	playAll(t, game, "play Recall on enemy 1")
	warden, gravecaller := sharedboard.SampleDecks()
	games, _ := sharedboard.NewMatchup(boardCards, sharedboard.Options{}, warden, gravecaller)

	for seed := range uint64(20) {
		dealtDuel, _ := duels.Deal(duel.View(core.North), seed)
		dealtGame, _ := games.Deal(game.View(core.North), seed)
		duelHand, gameHand := dealtDuel.Position().South.Hand, dealtGame.Position().South.Hand
		if !slices.Contains(duelHand, "Ember Hound") || !slices.Contains(gameHand, "Hill Giant") {
			t.Fatalf("the hands are %q and %q", duelHand, gameHand)
		}
	}
}

func TestADealGivesNoRuneThatHasBeenUsed(t *testing.T) {
	_, lich := wyrdstone.SampleDecks()
	m, _ := wyrdstone.NewMatchup(nil, wyrdstone.Options{}, lich, lich)
	g := m.Start(1, nil)
	user := g.ToAct()
	playAll(t, g, "use Rune of Night")
	for seed := range uint64(20) {
		dealt, _ := m.Deal(g.View(user.Opponent()), seed)
		if at := dealt.Position(); slices.Contains(at.Side(user).Belt, "Rune of Night") {
			t.Fatalf("the belt is %q", at.Side(user).Belt)
		}
	}
}
