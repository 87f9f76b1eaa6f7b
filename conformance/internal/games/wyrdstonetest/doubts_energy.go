package wyrdstonetest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on energy and its thresholds decide something.

func (r *review) doubtEnergy() {
	for _, e := range r.Events.Of("energy") {
		own, enemy := r.standing(e.Player), r.standing(e.Player.Opponent())
		isWatched := holders(own, onEnergy...) > 0
		for _, element := range elements {
			if before, after := e.Number(string(element)); after > before && after > leastEnergyCap {
				spreads := holders(own, wyrdstone.EnergyGain) > 0 || r.hasHighThreshold(own)
				r.Test(e.Rule == "WYRD-2.1", fmt.Sprint("WYRD-R9:no-cap/", (after-1)/5, after > 9),
					blame.Unless(spreads, blame.Of(e.Player, "energy", element))...)
			}
		}
		isUnwatched := func(c wyrdstone.Card) bool {
			watchesAll := func(e wyrdstone.Effect) bool { return e.Watch == "" }
			return slices.ContainsFunc(effectsOf(c, onEnergy...), watchesAll)
		}
		if len(e.Changes) > 1 && slices.ContainsFunc(own, isUnwatched) {
			r.Test(r.showsOneTrigger("WYRD-6.4"), "WYRD-R9:one-change,one-payment")
		}
		if len(e.Changes) > 1 && r.Events.Has("trigger") && isWatched && r.did(r.Events.By("WYRD-6.4"), changesEnergy) {
			r.Doubt("WYRD-R9:one-change,one-payment/nested")
		}
		if holders(own, onEnergy...) > 1 && len(r.Events.By("WYRD-6.4", "WYRD-6.5")) > 0 {
			r.Doubt("WYRD-R22:left-first,stages")
			r.Doubt("WYRD-R9:one-change,one-payment/several")
			r.Doubt("WYRD-R8:loadout-order")
		}
		r.doubtOnlookers(e, enemy)
		if e.Rule == "WYRD-6.2" && (isWatched || r.did(r.Events.Until("attack", "turn"), changesEnergy)) {
			r.Doubt("WYRD-R9:pay-first")
		}
	}
	if r.did(r.Events, func(e wyrdstone.Effect) bool { return changesEnergy(e) && e.Amount < 0 }) {
		isWatched := holders(slices.Concat(r.standing(core.North), r.standing(core.South)), onEnergy...) > 0
		r.Doubt("WYRD-R9:floor", blame.Unless(isWatched, "*.energy")...)
		if isWatched {
			r.Doubt("WYRD-R22:no-change")
		}
	}
	if r.Events.Has("fizzle") {
		r.Doubt("WYRD-R9:pay-first,target-gone,lane-filled")
	}
}

// doubtOnlookers is about the cards of the other mage that would answer a change of energy.
func (r *review) doubtOnlookers(change blame.Event, cards []wyrdstone.Card) {
	for _, card := range cards {
		for _, e := range effectsOf(card, wyrdstone.EnergyGain, wyrdstone.EnergyLoss) {
			isWatched := func(element wyrdstone.Element) bool {
				before, after := change.Number(string(element))
				return before != after && (after > before) == (e.When == wyrdstone.EnergyGain) &&
					cmp.Or(e.Watch, element) == element
			}
			hits := e.Do == wyrdstone.Damage && e.Parts == parts.Parts{}
			wouldShow := hits && (e.Target == wyrdstone.Opponent || e.Target == wyrdstone.LeftmostEnemy &&
				len(r.creatures(change.Player)) > 0)
			if slices.ContainsFunc(elements, isWatched) {
				r.Test(wouldShow && r.goesOn() && !r.Events.Has("death"), "WYRD-R22:owner-only/"+string(e.When))
			}
		}
	}
}

func changesEnergy(e wyrdstone.Effect) bool { return e.Do == wyrdstone.ChangeEnergy }

func (r *review) hasHighThreshold(cards []wyrdstone.Card) bool {
	return slices.ContainsFunc(cards, func(c wyrdstone.Card) bool {
		return slices.ContainsFunc(effectsOf(c, wyrdstone.EnergyAbove), func(e wyrdstone.Effect) bool {
			return e.Do != wyrdstone.Transform || e.Above >= leastEnergyCap
		})
	})
}

// showsOneTrigger reports whether the step's only trigger is by a rule, and would show if it
// happened again: it adds to a number that has no bound.
func (r *review) showsOneTrigger(rule core.RuleID) bool {
	triggers := r.Events.Of("trigger")
	isEndless := func(e blame.Event) bool { return e.Is("damage", "strengthen") }
	return len(triggers) == 1 && triggers[0].Rule == rule && len(r.Events.By(rule).Where(isEndless)) > 0 &&
		!r.after.Outcome.Over()
}

// doubtThresholds is about Werewolves, and whatever else waits for an energy to be above a number.
func (r *review) doubtThresholds() {
	for _, p := range players {
		before := byElement(r.before.Side(p).Energy)
		for _, card := range r.standing(p) {
			for _, e := range effectsOf(card, wyrdstone.EnergyAbove) {
				_, most := r.energyRange(p, e.Watch)
				if before[e.Watch] > e.Above || most > e.Above && r.Events.About(p).Has("summon") {
					r.Doubt("WYRD-R16:on-arrival,after-payment")
					r.Doubt("WYRD-R22:every-change")
				}
				if e.Do != wyrdstone.Transform && len(r.Events.Of("energy").About(p)) > 1 {
					r.Doubt("WYRD-R22:every-change")
				}
			}
			r.doubtChangingBack(p, card)
		}
	}
	for i, e := range r.Events {
		if e.Is("transform") {
			r.doubtNewForm(e, r.Events[i+1:])
		}
	}
}

// energyRange returns the least and the most that p has had of an element in the step.
func (r *review) energyRange(p core.Player, element wyrdstone.Element) (least, most int) {
	values := []int{byElement(r.before.Side(p).Energy)[element]}
	for _, e := range r.Events.Of("energy").About(p) {
		if before, after := e.Number(string(element)); before != after {
			values = append(values, after)
		}
	}
	return slices.Min(values), slices.Max(values)
}

// doubtChangingBack notes a wolf, whose energy is not what made it one.
func (r *review) doubtChangingBack(p core.Player, wolf wyrdstone.Card) {
	if wolf.Kind != wyrdstone.TokenCard && wolf.Kind != wyrdstone.CreatureCard {
		return
	}
	wasThere := slices.Contains(cardsIn(r.before.Side(p).Lanes), wolf.Name) || r.Events.Has("summon")
	for _, card := range r.Cards {
		for _, e := range effectsOf(card.Own.(wyrdstone.Card), wyrdstone.EnergyAbove) {
			least, _ := r.energyRange(p, e.Watch)
			falls := wasThere && least <= e.Above || byElement(r.after.Side(p).Energy)[e.Watch] <= e.Above
			if e.Do == wyrdstone.Transform && r.card(e.Card).Name == wolf.Name && falls {
				r.Doubt("WYRD-R16:one-way")
			}
		}
	}
	if wasThere && wolf.Kind == wyrdstone.TokenCard { // what it came from need not be in the position
		r.Doubt("WYRD-R16:one-way", blame.Of(p, "lanes", "*", "card"))
	}
}

func (r *review) doubtNewForm(e blame.Event, later blame.Log) {
	isTouched := len(later.Where(func(other blame.Event) bool { return other.Target == e.Target })) > 0
	kept := []blame.Key{keyAt(e.Target, "wounds"), keyAt(e.Target, "effects"), keyAt(e.Target, "attack_change")}
	spreads := isTouched || len(r.creatureAt(e.Target).Effects) > 0
	r.Doubt("WYRD-R16:keeps-wounds,keeps-effects,no-summon", blame.Unless(spreads, kept...)...)
	if len(later.Of("attack", "skip").About(e.Player)) > 0 {
		r.Doubt("WYRD-R16:strikes-on,no-summon,keeps-effects")
	}
	r.Defer("WYRD-R16:strikes-on,no-summon")
	if len(r.card(e.NewText("card")).Effects) > 0 || len(r.card(e.Card).Effects) > 1 {
		r.Doubt("WYRD-R16:no-summon")
		r.Doubt("WYRD-R15:arrivals-no-trait")
		r.Doubt("WYRD-R21:gone-drops")
	}
}
