package sharedboardtest

import (
	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// How one position can break a written rule.

func otherStartingLife(s shown, p core.Player) string {
	side := s.after.Side(p)
	want := s.card(side.Hero).Life
	isOther := s.After.HasOf(p, "life", "hero") && want > 0 && side.Life.Or(want) != want
	return invariant.If(isOther, "%v starts with %v life, and %s has %d.", p, side.Life, side.Hero, want)
}

func aliveAtZero(s shown, p core.Player) string {
	life := s.after.Side(p).Life.Or(1)
	goesOn := s.After.Has(blame.Result) && !s.after.Outcome.Over()
	return invariant.If(goesOn && s.After.HasOf(p, "life") && life <= 0, "The game goes on, though %v has %d life.", p, life)
}

func overfullHand(s shown, p core.Player) string {
	held := len(s.after.Side(p).Hand)
	return invariant.If(held > 10 && s.After.HasOf(p, "hand"), "%v holds %d cards, and a hand has room for 10.", p, held)
}

func tooManyBeings(s shown, p core.Player) string {
	n := s.count(s.after.Side(p).Board, sharedboard.BeingCard, sharedboard.TokenCard)
	return invariant.If(n > 8 && s.After.HasOf(p, boardCards), "%v has %d beings, and a board has room for 8.", p, n)
}

func tooManyAuras(s shown, p core.Player) string {
	n := s.count(s.after.Side(p).Board, sharedboard.AuraCard)
	return invariant.If(n > 4 && s.After.HasOf(p, boardCards), "%v has %d auras, and a board has room for 4.", p, n)
}
