package shardboundtest

import (
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// Invariants implements games.Checks.
func (Checks) Invariants() invariant.Game { return invariants }

type row = invariant.Invariant[shown]

var eitherSide = invariant.OnEitherSide[shown]

var invariants = &invariant.List[shardbound.Position, shown]{
	Choices: []string{"spring", "decline", "accept", "choose", "pick", "discard"},
	Enders:  []string{"end turn"},
	TurnOf:  func(at *shardbound.Position) (int, core.Player) { return at.Turn, at.Active },
	Read:    readStep,
	Invariants: []row{
		{Rule: "SHARD-1.1", Of: invariant.Start, Says: "Core starts at 8000", Breach: eitherSide(otherStartingCore)},
		{Rule: "SHARD-2.5", Of: invariant.Start, Says: "the first turn has no draw", Breach: drawOnFirstTurn},
		{Rule: "SHARD-2.1", Of: invariant.Start, Says: "an opening hand has 5 cards", Breach: eitherSide(otherOpeningHand)},

		{Rule: "SHARD-1.2", Of: invariant.Position, Says: "no duel goes on at 0 Core", Breach: eitherSide(aliveAtZero)},
		{Rule: "SHARD-6.4", Of: invariant.Position, Says: "a side holds 5 traps", Breach: eitherSide(tooManyTraps)},
		{Rule: "SHARD-7.5", Of: invariant.Position, Says: "no Fusion creature is in a hand",
			Breach: eitherSide(fusionInHand)},

		{Rule: "SHARD-1.2", Of: invariant.Action, Says: "nobody moves after the end", Breach: eitherSide(moveAfterTheEnd)},
		{Rule: "SHARD-2.3", Of: invariant.Action, Says: "nobody moves out of turn", Breach: moveOutOfTurn},
		{Rule: "SHARD-2.3", Of: invariant.Action, Says: "a turn has one Battle", Breach: secondBattle},
		{Rule: "SHARD-2.9", Of: invariant.Action, Says: "nobody attacks on turn 1", Breach: attackOnFirstTurn},
		{Rule: "SHARD-2.7", Of: invariant.Action, Says: "attacks are made in Battle", Breach: attackOutsideBattle},
		{Rule: "SHARD-2.7", Of: invariant.Action, Says: "a creature attacks once", Breach: secondAttack},
		{Rule: "SHARD-6.1", Of: invariant.Action, Says: "no spell is cast in Battle", Breach: inBattle("cast")},
		{Rule: "SHARD-2.8", Of: invariant.Action, Says: "no card is played in Battle",
			Breach: inBattle("summon", "set", "cast")},
		{Rule: "SHARD-3.6", Of: invariant.Action, Says: "no position changes in Battle", Breach: inBattle("switch", "flip")},
		{Rule: "SHARD-3.1", Of: invariant.Action, Says: "a turn has one summon or set", Breach: secondSummon},
		{Rule: "SHARD-3.4", Of: invariant.Action, Says: "a defender does not attack",
			Breach: attackFrom(shardbound.DefensePosition)},
		{Rule: "SHARD-3.5", Of: invariant.Action, Says: "a set creature does not attack",
			Breach: attackFrom(shardbound.FaceDown)},
		{Rule: "SHARD-3.6", Of: invariant.Action, Says: "a position changes once a turn", Breach: secondSwitch},
		{Rule: "SHARD-3.7", Of: invariant.Action, Says: "a new creature keeps its position", Breach: switchOnArrival},
		{Rule: "SHARD-3.8", Of: invariant.Action, Says: "an attacker keeps its position", Breach: switchAfterAttack},
		{Rule: "SHARD-4.9", Of: invariant.Action, Says: "any creature stops a direct attack", Breach: attackPastCreatures},
		{Rule: "SHARD-6.3", Of: invariant.Action, Says: "a spell needs something to affect", Breach: spellAtNothing},
		{Rule: "SHARD-7.1", Of: invariant.Action, Says: "only a spell brings a Fusion creature", Breach: fusionSummoned},
		{Rule: "SHARD-8.2", Of: invariant.Action, Says: "the strongest comes back", Breach: weakerRevived},

		{Rule: "SHARD-1.3", Of: invariant.Result, Says: "a draw from an empty deck loses", Breach: survivedEmptyDeck},
		{Rule: "SHARD-1.2", Of: invariant.Result, Says: "a loss has a cause", Breach: lossWithoutCause},
		{Rule: "SHARD-2.4", Of: invariant.Result, Says: "a turn draws one card", Breach: otherDraw},
		{Rule: "SHARD-2.11", Of: invariant.Result, Says: "a turn ends with at most 6 cards", Breach: otherDiscards},
		{Rule: "SHARD-3.2", Of: invariant.Result, Says: "sacrifices leave the field", Breach: sacrificeStays},
		{Rule: "SHARD-3.5", Of: invariant.Result, Says: "a set fires nothing", Breach: firesSomething("set")},
		{Rule: "SHARD-3.9", Of: invariant.Result, Says: "a switch fires nothing", Breach: firesSomething("switch")},
		{Rule: "SHARD-3.9", Of: invariant.Result, Says: "a flip ends in attack position", Breach: flipToDefense},
		{Rule: "SHARD-3.10", Of: invariant.Result, Says: "an attack fires no On summon", Breach: flipHasFired},
		{Rule: "SHARD-4.12", Of: invariant.Result, Says: "Crushing halves Guard",
			Breach: foughtAs(withoutCrushing, roundedUp)},
		{Rule: "SHARD-4.13", Of: invariant.Result, Says: "a fight uses current Power", Breach: foughtAs(withPrintedPower)},
		{Rule: "SHARD-4.14", Of: invariant.Result, Says: "only Crushing alters Guard", Breach: foughtAs(withChangedGuard)},
		cell("SHARD-4.2", "higher against Power"),
		cell("SHARD-4.3", "equal against Power"),
		cell("SHARD-4.4", "lower against Power"),
		cell("SHARD-4.5", "higher against Guard"),
		cell("SHARD-4.6", "higher against Guard, with Piercing"),
		cell("SHARD-4.7", "equal against Guard"),
		cell("SHARD-4.8", "lower against Guard"),
		cell("SHARD-4.10", "a direct attack"),
		{Rule: "SHARD-4.1", Of: invariant.Result, Says: "position decides the number met", Breach: foughtAs(withOtherNumber)},
		{Rule: "SHARD-5.3", Of: invariant.Result, Says: "Power stops at 0", Breach: foughtAs(withoutFloor)},
		{Rule: "SHARD-4.11", Of: invariant.Result, Says: "an attack turns a set creature up", Breach: targetStaysSet},
		{Rule: "SHARD-6.2", Of: invariant.Result, Says: "a spell goes to the Dust", Breach: spellVanished},
		{Rule: "SHARD-6.6", Of: invariant.Result, Says: "a trap that is declined stays", Breach: declinedTrapLost},
		{Rule: "SHARD-6.7", Of: invariant.Result, Says: "a trap waits for its condition", Breach: trapWithoutCondition},
		{Rule: "SHARD-7.4", Of: invariant.Result, Says: "materials fit the recipe", Breach: materialsDoNotFit},
		{Rule: "SHARD-8.1", Of: invariant.Result, Says: "the fallen go to the Dust", Breach: eitherSide(fallenVanished)},
		{Rule: "SHARD-8.2", Of: invariant.Result, Says: "a creature that comes back leaves it", Breach: revivedAndKept},
	},
}
