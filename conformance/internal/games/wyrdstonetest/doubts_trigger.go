package wyrdstonetest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on the order of effects and triggers decide something.

// doubtCards is about the order within one card, and among cards of one step or stage.
func (r *review) doubtCards() {
	for i, e := range r.Events {
		effects := r.effectsAt(e)
		if len(effects) > 1 {
			r.Presume("WYRD-R21:printed-order")
		}
		if len(effects) > 1 && r.isUpset(e, effects, r.Events[i+1:]) {
			r.Doubt("WYRD-R21:gone-drops,chosen-left")
			r.Doubt("WYRD-R13:after-effect")
		}
		for _, effect := range effects {
			if effect.Target == wyrdstone.BothMages && changesEnergy(effect) && r.Events[i+1:].Has("trigger") {
				r.Doubt("WYRD-R21:owner-first")
			}
		}
		card := r.card(e.Card)
		if e.Is("summon") && len(card.Effects) > len(effectsOf(card, wyrdstone.OnSummon, wyrdstone.OnDeath)) {
			r.doubtNewcomer(e, card)
		}
	}
	m := r.before.Side(r.waiter)
	skills, artifacts := r.cardsNamed(m.Skills), r.cardsNamed(m.Artifacts)
	if holders(skills, wyrdstone.TurnStart) > 1 || holders(artifacts, wyrdstone.TurnStart) > 1 {
		r.Doubt("WYRD-R8:loadout-order")
	}
}

// isUpset reports whether a creature has left or changed form while a card did several effects.
func (r *review) isUpset(use blame.Event, effects []wyrdstone.Effect, later blame.Log) bool {
	later = later.Until("attack", "skip", "turn")
	isItsDoing := func(e blame.Event) bool { return e.Source.Card == use.Card }
	nests := func(e wyrdstone.Effect) bool { return changesEnergy(e) || e.Do == wyrdstone.Summon }
	mayNest := slices.ContainsFunc(effects, nests)
	return later.Where(isItsDoing).Has("death", "transform") || mayNest && later.Has("death", "transform")
}

// doubtNewcomer is about an arriving creature that has a standing trigger.
func (r *review) doubtNewcomer(e blame.Event, card wyrdstone.Card) {
	if e.Rule != "WYRD-3.2" {
		r.Doubt("WYRD-R15:arrivals-no-trait")
		r.Doubt("WYRD-R22:latecomers")
	}
	if len(effectsOf(card, onEnergy...)) > 0 {
		r.Doubt("WYRD-R21:energy-first")
		r.Doubt("WYRD-R9:pay-first")
	}
}
