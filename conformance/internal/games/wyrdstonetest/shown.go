package wyrdstonetest

import (
	"slices"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// shown is a step as the invariants read it.
type shown struct {
	*invariant.Step[wyrdstone.Position]
	before, after *wyrdstone.Position
	// acts returns all that the step can set off, however the rulings are read.
	acts func() []act
}

func readStep(step *invariant.Step[wyrdstone.Position]) shown {
	s := shown{Step: step, before: &step.Before.At, after: &step.After.At}
	s.acts = sync.OnceValue(s.findActs)
	return s
}

// The keys of a side that say which creatures are in its lanes, and which cards can act by themselves.
const laneCards, standingKeys = "lanes.*.card", "lanes skills artifacts lasting"

func (s shown) card(name string) wyrdstone.Card { return blame.CardOf[wyrdstone.Card](s.Setup, name) }

// passesTurn reports whether the step is seen to have started the other mage's turn, and only that.
func (s shown) passesTurn() bool {
	return s.Is("summon", "cast", "pass") && s.After.Has("active") && s.after.Active != s.Player &&
		!s.mayBeOver() && !s.AnyCardHas("do:skip-turn")
}

// mayBeOver reports whether the battle may have ended in the middle of the step.
func (s shown) mayBeOver() bool {
	if s.After.Has(blame.Result) {
		return s.after.Outcome.Over()
	}
	return !s.Before.Has("turn") || s.before.Turn >= lastTurn-1 || slices.ContainsFunc(players[:], func(p core.Player) bool {
		return !s.After.HasOf(p, "health") || s.after.Side(p).Health.Or(1) <= 0
	})
}

// An act is an effect that can happen in a step.
type act struct {
	wyrdstone.Effect
	// owner is the mage whose card has it.
	owner core.Player
}

func (s shown) findActs() []act {
	if !s.Before.Has("*."+laneCards, "*.skills", "*.artifacts") || s.AnyCardHas("do:attach") { // which only marks show
		return slices.Concat(actsOf(core.North, s.Cards), actsOf(core.South, s.Cards))
	}
	return possibleActs(s.Setup, s.Move, s.before)
}

func possibleActs(setup blame.Setup, m blame.Move, at *wyrdstone.Position) (acts []act) {
	for _, p := range players {
		var alone wyrdstone.Position
		*alone.Side(p) = *at.Side(p)
		acts = append(acts, actsOf(p, setup.Standing(alone, standingKeys))...)
	}
	acts = slices.DeleteFunc(acts, func(a act) bool { return a.When == wyrdstone.Setup || a.When == wyrdstone.OnSummon })
	acts = append(acts, actsOf(m.Player, setup.Find(setup.Named(m)))...)
	var brought []string
	for i := 0; i < len(acts); i++ {
		if acts[i].Tagged != "" || acts[i].To != "" {
			return slices.Concat(actsOf(core.North, setup.Cards), actsOf(core.South, setup.Cards))
		}
		if name := acts[i].Card; name != "" && !slices.Contains(brought, name) {
			brought = append(brought, name)
			acts = slices.Concat(acts, actsOf(core.North, setup.Find(name)), actsOf(core.South, setup.Find(name)))
		}
	}
	return acts
}

func actsOf(p core.Player, cards []undertest.Card) (acts []act) {
	for _, card := range undertest.OwnCards[wyrdstone.Card](cards) {
		for _, e := range card.Effects {
			acts = append(acts, act{e, p})
		}
	}
	return acts
}

// reaches reports whether an act can be on a mage.
func (a act) reaches(p core.Player) bool {
	switch a.Target {
	case wyrdstone.Owner, wyrdstone.Allies:
		return p == a.owner
	case wyrdstone.Opponent, wyrdstone.Enemies:
		return p != a.owner
	case wyrdstone.Self:
		return a.Attached
	}
	return a.Target == wyrdstone.BothMages || a.Target == wyrdstone.Subject || a.Target == wyrdstone.Affected
}

// mayDoTo reports whether a card can have done one of some deeds to a mage.
func (s shown) mayDoTo(p core.Player, deeds ...wyrdstone.Deed) bool {
	return slices.ContainsFunc(s.acts(), func(a act) bool { return slices.Contains(deeds, a.Do) && a.reaches(p) })
}

// mayChange reports whether a card can have changed one energy of a mage.
func mayChange(acts []act, p core.Player, element wyrdstone.Element) bool {
	return slices.ContainsFunc(acts, func(a act) bool {
		isOfIt := a.Do == wyrdstone.ChangeEnergy && (a.Element == "" || a.Element == element)
		return (isOfIt || a.Do == wyrdstone.RandomEnergy || a.Do == wyrdstone.HighestEnergy) && a.reaches(p)
	})
}

func costOf(scroll wyrdstone.Card, element wyrdstone.Element) int {
	cost := byElement(scroll.Costs)[element]
	if scroll.Element == element || scroll.Element == wyrdstone.Neutral {
		cost += scroll.Cost
	}
	return cost
}
