package sharedboardtest

import (
	"fmt"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// How the result of an action can break a written rule on energy and Cheat.

// turnWithoutEnergy spares the first turns, in which a supply that grows may still be 0.
func turnWithoutEnergy(s shown) string {
	p := s.Player.Opponent()
	supply := blame.OptionsOf[sharedboard.Options](s.Setup)
	isDue := s.passesTurn() && s.before.Turn > 3 && supply.EnergyStart.Or(1)+supply.EnergyStep.Or(1) > 0
	isDry := s.After.HasOf(p, "energy") && s.after.Side(p).Energy == 0
	return invariant.If(isDue && isDry && !s.AnyCardHas("do:drain"), "%v starts turn %d without energy.", p, s.before.Turn+1)
}

// payment returns the card that has been played and the energy that it took, if that has been
// shown and no card can have changed it.
func (s shown) payment() (card sharedboard.Card, paid int, isKnown bool) {
	if !s.Is("play") || !s.BothHave(s.Player, "energy") || !s.Before.HasOf(s.Player, "cheat") {
		return card, 0, false
	}
	paid = s.before.Side(s.Player).Energy - s.after.Side(s.Player).Energy
	return s.card(s.Named(s.Move)), paid, !s.may(energyDeeds...) && !s.mayChangeCosts()
}

func otherPayment(s shown) string {
	card, paid, isKnown := s.payment()
	cheat := s.before.Side(s.Player).Cheat
	isOther := paid > card.Cost || paid < card.Cost-cheat
	return invariant.If(isKnown && isOther, "%v pays %d for %s, which costs %d.", s.Player, paid, card.Name, card.Cost)
}

func cheatNotApplied(s shown) string {
	cheat := s.before.Side(s.Player).Cheat
	if !s.Is("play") || cheat == 0 || !s.Before.HasOf(s.Player, "cheat") {
		return ""
	}
	if card, paid, isKnown := s.payment(); isKnown && card.Cost > 0 && paid == card.Cost {
		return fmt.Sprintf("%v pays all %d for %s, in spite of Cheat.", s.Player, paid, card.Name)
	}
	isKept := s.After.HasOf(s.Player, "cheat") && s.after.Side(s.Player).Cheat >= cheat
	return invariant.If(isKept && !s.may(sharedboard.GainCheat), "%v plays a card, and keeps the Cheat.", s.Player)
}

func otherFirstCheat(s shown) string {
	p := s.Player.Opponent()
	lacks := s.passesTurn() && s.before.Turn == 1 && s.After.HasOf(p, "cheat") && s.after.Side(p).Cheat == 0
	wasDue := s.Decks[p] != nil || len(s.Earlier) > 0 && s.Earlier[0].Verb() == "go" // a reading may give it in the set-up
	return invariant.If(lacks && wasDue, "%v goes second, and has no Cheat on turn 2.", p)
}

// cheatLost lets Cheat end with a turn from turn 10 on, or if a card can have given it.
func cheatLost(s shown, p core.Player) string {
	isLost := s.BothHave(p, "cheat") && s.before.Side(p).Cheat > 0 && s.after.Side(p).Cheat == 0
	if !isLost || s.Is("play") && p == s.Player || !s.Before.Has("turn", "active") || s.before.Turn >= 10 {
		return ""
	}
	isSecond := (s.before.Active == p) == (s.before.Turn%2 == 0)
	mayBeGiven := s.AnyCardHas("do:cheat") && s.Is("end", "wait")
	return invariant.If(isSecond && !mayBeGiven, "%v loses Cheat without playing a card.", p)
}

func cheatOutOfTime(s shown, p core.Player) string {
	hasGained := s.passesTurn() && s.BothHave(p, "cheat") && s.after.Side(p).Cheat > s.before.Side(p).Cheat
	turn := s.before.Turn + 1
	isDue := p != s.Player && (turn == 2 || turn == 10)
	return invariant.If(hasGained && !isDue && !s.may(sharedboard.GainCheat), "%v gains Cheat on turn %d.", p, turn)
}
