package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// What effects do to the cards that a player would play.

// ChangesPlays reports whether an effect in force can change a cost, or bar a card.
func (in *Interpreter) ChangesPlays() bool { return in.inForce.modifiers.Has(Cost | Bar) }

// onCard visits the influences of one modifier on a card that p would play.
func (in *Interpreter) onCard(p core.Player, card cardset.ID, modifier Modifiers, visit func(influence)) {
	in.influences(modifier, only(indexOf(p, -1)), Whole, func(f influence) {
		if in.passes(&Use{Owner: f.owner}, f.cards, CardRef(p, 0, card)) {
			visit(f)
		}
	})
}

// CostChange returns what effects add to the cost of a card that p would play, given its script.
func (in *Interpreter) CostChange(p core.Player, card cardset.ID, script *Script) int32 {
	if in.inForce.modifiers&Cost == 0 && script.pricing == 0 {
		return 0
	}
	return in.costChange(p, card)
}

func (in *Interpreter) costChange(p core.Player, card cardset.ID) int32 {
	var change int64
	in.onCard(p, card, Cost, func(f influence) { change += int64(f.amount) })
	script := in.script(card)
	for i := range script.pricing.All {
		u := Use{Card: card, Owner: p, Self: CardRef(p, 0, card)}
		if e := &script.effects[i]; in.holds(&u, e) {
			change += int64(scaled(e.amount, in.times(&u, e.count)))
		}
	}
	return limit.Clamp(change)
}

// Paid spends a use of each change of cost that a card of p's has had.
func (in *Interpreter) Paid(p core.Player, card cardset.ID) {
	if in.inForce.modifiers.Has(Cost) {
		in.onCard(p, card, Cost, influence.use)
		in.endSpent()
	}
}

// Bars reports whether an effect keeps p from playing a card.
func (in *Interpreter) Bars(p core.Player, card cardset.ID) bool {
	return in.inForce.modifiers&Bar != 0 && in.bars(p, card)
}

// bars stays a call, so that Bars is small enough to be inlined where actions are listed.
//
//go:noinline
func (in *Interpreter) bars(p core.Player, card cardset.ID) (barred bool) {
	in.onCard(p, card, Bar, func(influence) { barred = true })
	return barred
}
