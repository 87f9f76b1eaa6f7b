package shardboundtest

import (
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

func TestMain(m *testing.M) { ourgame.Main(m) }

// subject also lets the test run beside the others.
func subject(t *testing.T) property.Subject {
	t.Parallel()
	return ourgame.Subject(Game(), Checks{})
}

func setup(c generate.Case) (*shardbound.Cards, shardbound.Options) {
	cards := ourgame.Must(shardbound.NewCards(undertest.OwnCards[shardbound.Card](c.Cards)...))
	return cards, ourgame.Decode[shardbound.Options](c.Setup.Options)
}

func load(c generate.Case, at shardbound.Position) (*shardbound.Game, error) {
	cards, options := setup(c)
	return shardbound.Load(cards, options, at)
}

func matchup(c generate.Case) (*shardbound.Matchup, error) {
	cards, options := setup(c)
	north := ourgame.Decode[shardbound.Deck](c.Decks[core.North])
	south := ourgame.Decode[shardbound.Deck](c.Decks[core.South])
	return shardbound.NewMatchup(cards, options, north, south)
}

func TestProperties(t *testing.T) { property.Run(t, subject(t)) }

func TestTypedProperties(t *testing.T) { ourgame.Typed(t, subject(t), load) }

func TestAnEditedPositionIsRefusedOrPlayable(t *testing.T) {
	ourgame.Edited(t, subject(t), "end", "battle", "face-down", "fight", "on-summon", "summon-window")
}

func TestADealtGameGivesTheSameView(t *testing.T) { ourgame.Dealt(t, subject(t), load, matchup) }

func TestHiddenCardsChangeNoEventOfASeat(t *testing.T) { ourgame.Twins(t, subject(t), load, matchup) }

func TestPlayRandomPicksFromTheActions(t *testing.T) { ourgame.Random(t, subject(t), matchup) }

func TestRealCardsKeepEveryProperty(t *testing.T) {
	s := ourgame.WithRealCards(t, subject(t))
	property.Run(t, s)
	ourgame.Typed(t, s, load)
	ourgame.Dealt(t, s, load, matchup)
	ourgame.Twins(t, s, load, matchup)
	ourgame.Random(t, s, matchup)
	ourgame.Advised(t, s, matchup)
}

func TestDealsVaryWithTheSeed(t *testing.T) {
	north, south := shardbound.SampleDecks()
	ourgame.DealsVary(t, ourgame.Must(shardbound.NewMatchup(nil, shardbound.Options{}, north, south)))
}

func TestGeneratedGamesReachEverything(t *testing.T) {
	ourgame.ReachesEverything(t, subject(t), ourgame.Everything{
		Actions: "accept activate attack begin cast choose concede decline discard end flip pick set spring summon switch",
		Endings: "SHARD-1.2:win SHARD-1.3:win SHARD-R17:drawn SHARD-R20:abort SHARD-R20:win",
	})
}

func TestTheSolverAgreesWithANaiveSearch(t *testing.T) {
	endgame := func(at *shardbound.Position, dice *core.Chance) {
		for _, side := range []*shardbound.Binder{&at.North, &at.South} {
			side.Core = core.Given(1 + dice.IntN(1500))
			side.Deck = append([]string{}, side.Deck...) // so that none is left out
			side.Hand = side.Hand[:min(len(side.Hand), dice.IntN(3))]
			side.Field = side.Field[:min(len(side.Field), 1+dice.IntN(3))]
		}
	}
	s := subject(t)
	ourgame.Solved(t, s, load, endgame)
	ourgame.Solved(t, ourgame.WithRealCards(t, s), load, endgame)
}

func TestEveryFieldOfStateShows(t *testing.T) {
	withRemovedCards := func(c generate.Case, at shardbound.Position) (*shardbound.Game, error) {
		half := len(at.North.Deck) / 2
		at.North.Deck, at.North.Gone = at.North.Deck[half:], at.North.Deck[:half]
		return load(c, at)
	}
	ourgame.Fields(t, subject(t), withRemovedCards, []ourgame.Omission{
		{Fields: "binders.memory", From: "position key", Why: "what the players remember, which changes nothing in play"},
		{Fields: "abilities.queue.each abilities.queue.sight abilities.queue.recording abilities.queue.isHeld", From: ourgame.Everywhere, Why: "only during an action"},
		{Fields: "abilities.queue.Self abilities.queue.Chosen abilities.queue.Subject abilities.queue.record", From: ourgame.Everywhere, Why: "references, which show as places"},
		{Fields: "abilities.picked", From: ourgame.Everywhere, Why: "likewise"},
		{Fields: "binders.field.serial binders.field.side binders.field.place", From: ourgame.Everywhere, Why: "they only tell creatures apart"},
		{Fields: "binders.occupied pending.size", From: "changes", Why: "they change only with their entries"},
	}...)
}
