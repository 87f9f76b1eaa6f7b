package shardboundtest

import (
	"fmt"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// How one position can break a written rule.

func otherStartingCore(s shown, p core.Player) string {
	has := s.after.Side(p).Core.Or(8000)
	return invariant.If(has != 8000 && s.After.HasOf(p, "core"), "%v starts with %d Core.", p, has)
}

func drawOnFirstTurn(s shown) string {
	first, second := s.after.Active, s.after.Active.Opponent()
	hasDrawn := len(s.after.Side(first).Hand) == 6 && len(s.after.Side(second).Hand) == 5
	return invariant.If(hasDrawn && s.After.Has("active", "*.hand"), "%v, who starts, draws a card on turn 1.", first)
}

func otherOpeningHand(s shown, p core.Player) string {
	held := len(s.after.Side(p).Hand)
	return invariant.If(held != 5 && s.After.HasOf(p, "hand"), "%v opens with %d cards.", p, held)
}

func aliveAtZero(s shown, p core.Player) string {
	left := s.after.Side(p).Core.Or(1)
	goesOn := s.After.Has(blame.Result) && !s.after.Outcome.Over()
	return invariant.If(goesOn && s.After.HasOf(p, "core") && left <= 0, "The duel goes on, though %v has %d Core.", p, left)
}

func tooManyTraps(s shown, p core.Player) string {
	n := len(trapsOf(s.after.Side(p)))
	return invariant.If(n > 5 && s.After.HasOf(p, "traps.*.card"), "%v has %d traps set, in a zone of 5 places.", p, n)
}

func fusionInHand(s shown, p core.Player) string {
	for _, name := range s.after.Side(p).Hand {
		if s.card(name).Kind == shardbound.FusionCard && s.After.HasOf(p, "hand") {
			return fmt.Sprintf("The Fusion creature %s is in %v's hand.", name, p)
		}
	}
	return ""
}
