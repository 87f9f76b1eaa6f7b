package sharedboardtest

import (
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// Invariants implements games.Checks.
func (Checks) Invariants() invariant.Game { return invariants }

type row = invariant.Invariant[shown]

var eitherSide = invariant.OnEitherSide[shown]

var invariants = &invariant.List[sharedboard.Position, shown]{
	Choices: []string{"discard", "choose", "accept", "decline"},
	Enders:  []string{"end turn", "wait", "go", "ban", "keep"},
	TurnOf:  func(at *sharedboard.Position) (int, core.Player) { return at.Turn, at.Active },
	Read:    readStep,
	Invariants: []row{
		{Rule: "BOARD-1.3", Of: invariant.Start, Says: "life starts at the hero's", Breach: eitherSide(otherStartingLife)},

		{Rule: "BOARD-1.4", Of: invariant.Position, Says: "no game goes on at 0 life", Breach: eitherSide(aliveAtZero)},
		{Rule: "BOARD-3.5", Of: invariant.Position, Says: "a hand holds 10 cards", Breach: eitherSide(overfullHand)},
		{Rule: "BOARD-5.1", Of: invariant.Position, Says: "a board holds 8 beings", Breach: eitherSide(tooManyBeings)},
		{Rule: "BOARD-5.2", Of: invariant.Position, Says: "a board holds 4 auras", Breach: eitherSide(tooManyAuras)},

		{Rule: "BOARD-1.2", Of: invariant.Action, Says: "a hero's ability has one use", Breach: heroUsedAgain},
		{Rule: "BOARD-1.4", Of: invariant.Action, Says: "nobody moves after the end", Breach: eitherSide(moveAfterTheEnd)},
		{Rule: "BOARD-2.1", Of: invariant.Action, Says: "the chosen player starts", Breach: otherStarter},
		{Rule: "BOARD-2.2", Of: invariant.Action, Says: "a player bans one card of the opponent's", Breach: wrongBan},
		{Rule: "BOARD-2.5", Of: invariant.Action, Says: "cards are replaced once", Breach: secondMulligan},
		{Rule: "BOARD-3.1", Of: invariant.Action, Says: "nobody moves out of turn", Breach: moveOutOfTurn},
		{Rule: "BOARD-3.4", Of: invariant.Action, Says: "a trade needs 3 cards", Breach: tradeWithTooFew},
		{Rule: "BOARD-4.2", Of: invariant.Action, Says: "a card must be affordable", Breach: unaffordableCard},
		{Rule: "BOARD-5.3", Of: invariant.Action, Says: "a new being does not attack", Breach: attackWithFever},
		{Rule: "BOARD-6.2", Of: invariant.Action, Says: "an ability has one use a turn", Breach: abilityUsedAgain},

		{Rule: "BOARD-1.5", Of: invariant.Result, Says: "a draw from an empty deck loses", Breach: survivedEmptyDeck},
		{Rule: "BOARD-1.4", Of: invariant.Result, Says: "a loss has a cause", Breach: lossWithoutCause},
		{Rule: "BOARD-2.2", Of: invariant.Result, Says: "a banned card is not shared", Breach: bannedCardShared},
		{Rule: "BOARD-2.3", Of: invariant.Result, Says: "an opening hand has 4 cards", Breach: eitherSide(otherOpeningHand)},
		{Rule: "BOARD-2.6", Of: invariant.Result, Says: "the first turn has no draw", Breach: drawOnFirstTurn},
		{Rule: "BOARD-3.2", Of: invariant.Result, Says: "beings heal as their turn starts", Breach: unhealedBeing},
		{Rule: "BOARD-3.2", Of: invariant.Result, Says: "the other side does not heal", Breach: enemyHealed},
		{Rule: "BOARD-3.3", Of: invariant.Result, Says: "a turn draws one card", Breach: otherDraw},
		{Rule: "BOARD-3.4", Of: invariant.Result, Says: "a trade is 3 cards for 1", Breach: otherTrade},
		{Rule: "BOARD-3.6", Of: invariant.Result, Says: "a turn allows 90 seconds", Breach: earlyTimeout},
		{Rule: "BOARD-4.1", Of: invariant.Result, Says: "a turn brings energy", Breach: turnWithoutEnergy},
		{Rule: "BOARD-4.1", Of: invariant.Result, Says: "a card spends its cost", Breach: otherPayment},
		{Rule: "BOARD-4.4", Of: invariant.Result, Says: "Cheat lowers the next cost, and is spent", Breach: cheatNotApplied},
		{Rule: "BOARD-4.5", Of: invariant.Result, Says: "the second player gains Cheat", Breach: otherFirstCheat},
		{Rule: "BOARD-4.6", Of: invariant.Result, Says: "Cheat is kept until a card is played",
			Breach: eitherSide(cheatLost)},
		{Rule: "BOARD-4.7", Of: invariant.Result, Says: "more Cheat comes only on turn 10",
			Breach: eitherSide(cheatOutOfTime)},
		{Rule: "BOARD-5.6", Of: invariant.Result, Says: "the fallen go to the Afterlife", Breach: fallenVanished},
		{Rule: "BOARD-5.7", Of: invariant.Result, Says: "a fleeting card stays out of it", Breach: eitherSide(fleetingKept)},
		{Rule: "BOARD-5.8", Of: invariant.Result, Says: "a card that comes back leaves it", Breach: returnedAndKept},
	},
}
