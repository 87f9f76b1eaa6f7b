package sharedboardtest

import (
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

func TestMain(m *testing.M) { ourgame.Main(m) }

// subject also lets the test run beside the others.
func subject(t *testing.T) property.Subject {
	t.Parallel()
	return ourgame.Subject(Game(), Checks{})
}

func setup(c generate.Case) (*sharedboard.Cards, sharedboard.Options) {
	cards := ourgame.Must(sharedboard.NewCards(undertest.OwnCards[sharedboard.Card](c.Cards)...))
	return cards, ourgame.Decode[sharedboard.Options](c.Setup.Options)
}

func load(c generate.Case, at sharedboard.Position) (*sharedboard.Game, error) {
	cards, options := setup(c)
	return sharedboard.Load(cards, options, at)
}

func matchup(c generate.Case) (*sharedboard.Matchup, error) {
	cards, options := setup(c)
	north := ourgame.Decode[sharedboard.Deck](c.Decks[core.North])
	south := ourgame.Decode[sharedboard.Deck](c.Decks[core.South])
	return sharedboard.NewMatchup(cards, options, north, south)
}

func TestProperties(t *testing.T) { property.Run(t, subject(t)) }

func TestTypedProperties(t *testing.T) { ourgame.Typed(t, subject(t), load) }

func TestAnEditedPositionIsRefusedOrPlayable(t *testing.T) {
	ourgame.Edited(t, subject(t), "main", "mulligan", "ban")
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
	north, south := sharedboard.SampleDecks()
	ourgame.DealsVary(t, ourgame.Must(sharedboard.NewMatchup(nil, sharedboard.Options{}, north, south)))
}

func TestGeneratedGamesReachEverything(t *testing.T) {
	ourgame.ReachesEverything(t, subject(t), ourgame.Everything{
		Actions: "accept activate attack ban choose concede decline discard end extend go keep play replace trade wait",
		Endings: "BOARD-1.4:win BOARD-1.5:win BOARD-R20:drawn BOARD-R24:abort BOARD-R24:win",
	})
}

func TestTheSolverAgreesWithANaiveSearch(t *testing.T) {
	endgame := func(at *sharedboard.Position, dice *core.Chance) {
		for _, side := range []*sharedboard.Side{&at.North, &at.South} {
			side.Life = core.Given(1 + dice.IntN(5))
			side.Deck = append([]string{}, side.Deck...) // so that none is left out
			side.Hand = side.Hand[:min(len(side.Hand), dice.IntN(4))]
			side.Board = side.Board[:min(len(side.Board), dice.IntN(4))]
			side.ExtensionsUsed = 3
		}
	}
	s := subject(t)
	ourgame.Solved(t, s, load, endgame)
	ourgame.Solved(t, ourgame.WithRealCards(t, s), load, endgame)
}

func TestEveryFieldOfStateShows(t *testing.T) {
	ourgame.Fields(t, subject(t), load, []ourgame.Omission{
		{Fields: "players.memory", From: "position key", Why: "what the players remember, which changes nothing in play"},
		{Fields: "abilities.queue abilities.next abilities.picked", From: ourgame.Everywhere, Why: "Shardbound's test has them"},
		{Fields: "dying isSilencing players.deckedOut", From: ourgame.Everywhere, Why: "only during an action"},
		{Fields: "players.inPlay.serial", From: ourgame.Everywhere, Why: "it only tells beings apart"},
		{Fields: "players.inPlay.activates", From: ourgame.Everywhere, Why: "it follows from the card"},
		{Fields: "players.inPlay.given players.inPlay.renewed", From: ourgame.Everywhere, Why: "they follow from the rest"},
		{Fields: "players.inPlay.attack players.inPlay.health", From: "position key", Why: "likewise"},
		{Fields: "players.inPlay.keywords players.inPlay.being", From: "position key", Why: "likewise"},
		{Fields: "players.hero players.heroic", From: "key changes", Why: "the set-up"},
		{Fields: "clock timeAdded players.extensionsUsed", From: "key", Why: "time wins no game within a turn"},
		{Fields: "players.deck.cards", From: "view", Why: "hidden"},
		{Fields: "asksOpponent", From: "position changes", Why: "it follows from the waiting effects"},
	}...)
}
