package wyrdstonetest

import (
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Invariants implements games.Checks.
func (Checks) Invariants() invariant.Game { return invariants }

type row = invariant.Invariant[shown]

var eitherSide = invariant.OnEitherSide[shown]

var invariants = &invariant.List[wyrdstone.Position, shown]{
	Enders: []string{"summon", "cast", "pass", "wait"},
	TurnOf: func(at *wyrdstone.Position) (int, core.Player) { return at.Turn, at.Active },
	Read:   readStep,
	Invariants: []row{
		{Rule: "WYRD-1.2", Of: invariant.Start, Says: "a school opens with 7 and four 4s",
			Breach: eitherSide(otherOpeningEnergy)},
		{Rule: "WYRD-1.3", Of: invariant.Start, Says: "a kit brings energy", Breach: eitherSide(kitWithoutEnergy)},
		{Rule: "WYRD-1.7", Of: invariant.Start, Says: "equipment is brought", Breach: eitherSide(equipmentMissing)},

		{Rule: "WYRD-8.1", Of: invariant.Position, Says: "no battle goes on at 0 health", Breach: eitherSide(aliveAtZero)},
		{Rule: "WYRD-8.3", Of: invariant.Position, Says: "no battle goes beyond turn 70", Breach: beyondTheLastTurn},

		{Rule: "WYRD-8.1", Of: invariant.Action, Says: "nobody moves after the end", Breach: eitherSide(moveAfterTheEnd)},
		{Rule: "WYRD-1.1", Of: invariant.Action, Says: "nobody moves out of turn", Breach: moveOutOfTurn},
		{Rule: "WYRD-1.4", Of: invariant.Action, Says: "a scroll comes from the deck", Breach: scrollFromNowhere},
		{Rule: "WYRD-1.8", Of: invariant.Action, Says: "nothing is equipped in a battle", Breach: equipped},
		{Rule: "WYRD-3.1", Of: invariant.Action, Says: "a turn has one rune, of the belt", Breach: wrongRune},
		{Rule: "WYRD-6.3", Of: invariant.Action, Says: "each part of a cost is covered", Breach: unaffordable(true)},
		{Rule: "WYRD-6.2", Of: invariant.Action, Says: "a scroll must be affordable", Breach: unaffordable(false)},

		{Rule: "WYRD-1.6", Of: invariant.Result, Says: "the scrolls stay", Breach: eitherSide(scrollLost)},
		{Rule: "WYRD-1.8", Of: invariant.Result, Says: "the equipment stays", Breach: eitherSide(equipmentChanged)},
		{Rule: "WYRD-3.3", Of: invariant.Result, Says: "a scroll ends the turn", Breach: turnGoesOn("summon", "cast")},
		{Rule: "WYRD-3.4", Of: invariant.Result, Says: "a pass ends the turn", Breach: turnGoesOn("pass")},
		{Rule: "WYRD-3.2", Of: invariant.Result, Says: "a rune does not end the turn", Breach: runeEndsTurn},
		{Rule: "WYRD-3.5", Of: invariant.Result, Says: "a turn allows 60 seconds", Breach: otherClock},
		{Rule: "WYRD-2.1", Of: invariant.Result, Says: "a turn brings 1 of each energy", Breach: otherIncome},
		{Rule: "WYRD-6.2", Of: invariant.Result, Says: "a scroll is paid for", Breach: otherPayment(true)},
		{Rule: "WYRD-6.1", Of: invariant.Result, Says: "no element pays for another", Breach: otherPayment(false)},
		{Rule: "WYRD-6.5", Of: invariant.Result, Says: "a Werewolf changes above its number", Breach: eitherSide(otherForm)},
		{Rule: "WYRD-7.1", Of: invariant.Result, Says: "the Wrath takes at least its due", Breach: eitherSide(wrathTooWeak)},
		{Rule: "WYRD-7.1", Of: invariant.Result, Says: "nothing else hurts on bare lanes",
			Breach: eitherSide(wrathTooStrong)},
		{Rule: "WYRD-4.2", Of: invariant.Result, Says: "a creature stops the one facing it",
			Breach: eitherSide(struckThroughCreatures)},
		{Rule: "WYRD-4.2", Of: invariant.Result, Says: "a round brings a strike on what faces",
			Breach: eitherSide(neverStruck(false))},
		{Rule: "WYRD-4.3", Of: invariant.Result, Says: "a round brings a strike on the mage",
			Breach: eitherSide(neverStruck(true))},
		{Rule: "WYRD-4.1", Of: invariant.Result, Says: "each creature strikes once", Breach: eitherSide(struckTooHard)},
		{Rule: "WYRD-7.3", Of: invariant.Result, Says: "the Wrath kills both together", Breach: wrathSparesOne},
		{Rule: "WYRD-7.2", Of: invariant.Result, Says: "the Wrath's survivor wins", Breach: survivorDoesNotWin(true)},
		{Rule: "WYRD-8.1", Of: invariant.Result, Says: "the survivor wins", Breach: survivorDoesNotWin(false)},
		{Rule: "WYRD-8.3", Of: invariant.Result, Says: "two survivors draw, on turn 70", Breach: endWithoutCause},
	},
}
