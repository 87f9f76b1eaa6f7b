package wyrdstonetest

import (
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

func TestMain(m *testing.M) { ourgame.Main(m) }

// subject also lets the test run beside the others.
func subject(t *testing.T) property.Subject {
	t.Parallel()
	return ourgame.Subject(Game(), Checks{})
}

func setup(c generate.Case) (*wyrdstone.Cards, wyrdstone.Options) {
	cards := ourgame.Must(wyrdstone.NewCards(undertest.OwnCards[wyrdstone.Card](c.Cards)...))
	return cards, ourgame.Decode[wyrdstone.Options](c.Setup.Options)
}

func load(c generate.Case, at wyrdstone.Position) (*wyrdstone.Game, error) {
	cards, options := setup(c)
	return wyrdstone.Load(cards, options, at)
}

func matchup(c generate.Case) (*wyrdstone.Matchup, error) {
	cards, options := setup(c)
	north := ourgame.Decode[wyrdstone.Deck](c.Decks[core.North])
	south := ourgame.Decode[wyrdstone.Deck](c.Decks[core.South])
	return wyrdstone.NewMatchup(cards, options, north, south)
}

func TestProperties(t *testing.T) { property.Run(t, subject(t)) }

func TestTypedProperties(t *testing.T) { ourgame.Typed(t, subject(t), load) }

func TestAnEditedPositionIsRefusedOrPlayable(t *testing.T) {
	ourgame.Edited(t, subject(t), "stun", "poison")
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
	north, _ := wyrdstone.SampleDecks()
	// A listed deck hides nothing from one who assumes it.
	south := wyrdstone.Deck{School: "air", Counts: wyrdstone.Counts{Fire: 6, Water: 6, Air: 6, Earth: 6, Death: 6}}
	ourgame.DealsVary(t, ourgame.Must(wyrdstone.NewMatchup(nil, wyrdstone.Options{}, north, south)))
}

func TestGeneratedGamesReachEverything(t *testing.T) {
	ourgame.ReachesEverything(t, subject(t), ourgame.Everything{
		Actions: "cast concede pass summon use wait",
		Endings: "WYRD-3.5:win WYRD-7.2:win WYRD-7.3:drawn WYRD-8.1:win WYRD-8.2:drawn WYRD-8.3:drawn WYRD-R20:abort WYRD-R20:win",
	})
}

func TestTheSolverAgreesWithANaiveSearch(t *testing.T) {
	endgame := func(at *wyrdstone.Position, dice *core.Chance) {
		for _, side := range []*wyrdstone.Mage{&at.North, &at.South} {
			side.Health = core.Given(1 + dice.IntN(15))
			side.Belt = side.Belt[:min(len(side.Belt), 1)]
		}
	}
	s := subject(t)
	ourgame.Solved(t, s, load, endgame)
	ourgame.Solved(t, ourgame.WithRealCards(t, s), load, endgame)
}

func TestEveryFieldOfStateShows(t *testing.T) {
	withPlays := func(c generate.Case, at wyrdstone.Position) (*wyrdstone.Game, error) {
		at.North.TurnPlays = at.North.Scrolls[:min(1, len(at.North.Scrolls))]
		return load(c, at)
	}
	ourgame.Fields(t, subject(t), withPlays, []ourgame.Omission{
		{Fields: "mages.usedRunes", From: "position key", Why: "what the players remember, which changes nothing in play"},
		{Fields: "abilities.queue abilities.next abilities.picked", From: ourgame.Everywhere, Why: "no effect waits between actions"},
		{Fields: "deaths dying strikes temporary.due mages.lanes.doomed", From: ourgame.Everywhere, Why: "only during an action"},
		{Fields: "mages.loadout", From: ourgame.Everywhere, Why: "the set-up"},
		{Fields: "mages.lanes.serial", From: ourgame.Everywhere, Why: "it only tells creatures apart"},
		{Fields: "mages.occupied", From: "changes", Why: "it changes only with a lane"},
		{Fields: "clock mages.played", From: "key", Why: "no listed action depends on them"},
	}...)
}
