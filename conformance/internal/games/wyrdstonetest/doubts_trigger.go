package wyrdstonetest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on energy, triggers and deaths decide something.

func (r *review) doubtEnergy() {
	for _, e := range r.Events.Of("energy") {
		own, enemy := r.standing(e.Player), r.standing(e.Player.Opponent())
		isWatched := holders(own, onEnergy...) > 0
		for _, element := range elements {
			if before, after := e.Number(string(element)); after > before && after > leastEnergyCap {
				spreads := holders(own, wyrdstone.EnergyGain) > 0 || r.hasHighThreshold(own)
				r.Doubt("WYRD-R9:no-cap", blame.Unless(spreads, blame.Of(e.Player, "energy", element))...)
			}
		}
		isUnwatched := func(c wyrdstone.Card) bool {
			return slices.ContainsFunc(effectsOf(c, onEnergy...), func(e wyrdstone.Effect) bool { return e.Watch == "" })
		}
		if len(e.Changed) > 1 && slices.ContainsFunc(own, isUnwatched) {
			r.Test(r.showsOneTrigger("WYRD-6.4"), "WYRD-R9:one-change,one-payment")
		}
		if len(e.Changed) > 1 && r.Events.Has("trigger") && isWatched && r.did(r.Events.By("WYRD-6.4"), changesEnergy) {
			r.Doubt("WYRD-R9:one-change,one-payment/nested")
		}
		if holders(own, onEnergy...) > 1 && len(r.Events.By("WYRD-6.4", "WYRD-6.5")) > 0 {
			r.Doubt("WYRD-R22:left-first,stages")
			r.Doubt("WYRD-R9:one-change,one-payment/several")
			r.Doubt("WYRD-R8:loadout-order")
		}
		if holders(enemy, wyrdstone.EnergyGain, wyrdstone.EnergyLoss) > 0 {
			r.Doubt("WYRD-R22:owner-only")
		}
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
				arrives := len(r.Events.Of("summon", "transform").About(p)) > 0 && r.energyRange(p, e.Watch)[1] > e.Above
				if before[e.Watch] > e.Above || arrives && r.Events.About(p).Has("summon") {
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
func (r *review) energyRange(p core.Player, element wyrdstone.Element) [2]int {
	values := []int{byElement(r.before.Side(p).Energy)[element]}
	for _, e := range r.Events.Of("energy").About(p) {
		if before, after := e.Number(string(element)); before != after {
			values = append(values, after)
		}
	}
	return [...]int{slices.Min(values), slices.Max(values)}
}

// doubtChangingBack notes a wolf, whose energy is not what made it one.
func (r *review) doubtChangingBack(p core.Player, wolf wyrdstone.Card) {
	if wolf.Kind != wyrdstone.TokenCard && wolf.Kind != wyrdstone.CreatureCard {
		return
	}
	wasThere := slices.Contains(cardsIn(r.before.Side(p).Lanes), wolf.Name) || r.Events.Has("summon")
	for _, card := range r.Cards {
		for _, e := range effectsOf(card.Own.(wyrdstone.Card), wyrdstone.EnergyAbove) {
			falls := wasThere && r.energyRange(p, e.Watch)[0] <= e.Above || byElement(r.after.Side(p).Energy)[e.Watch] <= e.Above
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
	was := r.creatureAt(e.Target)
	r.Doubt("WYRD-R16:keeps-wounds,keeps-effects,no-summon", blame.Unless(isTouched || len(was.Effects) > 0, kept...)...)
	if len(later.Of("attack", "skip").About(e.Player)) > 0 {
		r.Doubt("WYRD-R16:strikes-on,no-summon,keeps-effects")
	}
	if len(r.card(e.NewText("card")).Effects) > 0 || len(r.card(e.Card).Effects) > 1 {
		r.Doubt("WYRD-R16:no-summon")
		r.Doubt("WYRD-R15:arrivals-no-trait")
		r.Doubt("WYRD-R21:gone-drops")
	}
}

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
		if card := r.card(e.Card); e.Is("summon") && len(card.Effects) > len(effectsOf(card, wyrdstone.OnSummon, wyrdstone.OnDeath)) {
			r.doubtNewcomer(e, card)
		}
	}
	m := r.before.Side(r.waiter)
	if holders(r.cardsNamed(m.Skills), wyrdstone.TurnStart) > 1 || holders(r.cardsNamed(m.Artifacts), wyrdstone.TurnStart) > 1 {
		r.Doubt("WYRD-R8:loadout-order")
	}
}

// isUpset reports whether a creature has left or changed form while a card did several effects.
func (r *review) isUpset(use blame.Event, effects []wyrdstone.Effect, later blame.Log) bool {
	later = later.Until("attack", "skip", "turn")
	isItsDoing := func(e blame.Event) bool { return e.Source.Card == use.Card }
	mayNest := slices.ContainsFunc(effects, func(e wyrdstone.Effect) bool { return changesEnergy(e) || e.Do == wyrdstone.Summon })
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

func (r *review) doubtDeaths() {
	for i, e := range r.Events {
		if e.Is("death") {
			r.doubtDeath(i)
		}
	}
	// What a trigger does among the strikes can alter those that are still to come.
	untilTrigger := r.attacks.Until("trigger")
	waiting := len(r.creatures(r.mover)) - len(untilTrigger.Of("attack", "skip")) - len(r.Events.Until("attack", "skip").Of("death").About(r.mover))
	if len(untilTrigger) < len(r.attacks) && waiting > 0 {
		r.Doubt("WYRD-R13:after-strike")
		r.Doubt("WYRD-R15:arrivals-no-strike,dead-no-strike,live-targets,live-values")
	}
}

var stages = []core.RuleID{"WYRD-5.1", "WYRD-5.2", "WYRD-5.3", "WYRD-5.4"}

func (r *review) doubtDeath(index int) {
	death, earlier := r.Events[index], r.Events[:index]
	later := r.Events[index+1:].Until("attack", "skip", "wrath", "turn")
	cause := earlier.Where(func(e blame.Event) bool { return !e.Is("death") })
	isByStrike := cause[len(cause)-1].Rule == "WYRD-R6"
	answers := later.By(stages...).Of("trigger")
	if !isByStrike {
		r.doubtClearing(death, cause[len(cause)-1].Rule, later)
	}
	isInAGroup := earlier[len(earlier)-1].Is("death") || len(cause) > 1 && cause[len(cause)-2].Is("wound", "doom") && !isByStrike
	if isInAGroup && r.answersDeaths() {
		r.Doubt("WYRD-R13:together,acting-first,left-first,death-by-death")
	}
	needsRoom := func(e wyrdstone.Effect) bool {
		return e.Do == wyrdstone.Summon || e.Target == wyrdstone.LeftmostAlly || e.Target == wyrdstone.LeftmostEnemy
	}
	if r.did(answers, needsRoom) {
		isHeir := func(e blame.Event) bool { return e.Is("summon") && e.Target == death.Target }
		r.Test(len(r.Events.Of("trigger")) == 1 && len(r.Events.Where(isHeir)) == 1, "WYRD-R13:leave-first")
	}
	for _, count := range r.answering(death)[1:] {
		if count > 1 {
			r.Doubt("WYRD-R13:dead-side-first,by-lane")
		}
	}
}

// doubtClearing is about how soon a creature that an effect has killed is out of the way.
func (r *review) doubtClearing(death blame.Event, cause core.RuleID, later blame.Log) {
	card := r.card(death.Card)
	acts := later.Of("trigger", "wound", "summon")
	hasTrait := len(effectsOf(card, wyrdstone.TurnStart)) > 0 && death.Player == r.waiter
	switch step := slices.Index(steps, cause); {
	case step >= 0:
		isLaterStep := func(e blame.Event) bool { return slices.Index(steps, e.Rule) > step }
		if len(acts.By(cause)) > 0 || hasTrait && cause == "WYRD-2.3" {
			r.Doubt("WYRD-R13:after-effect,after-trigger,between-poisons")
			r.Doubt("WYRD-R15:dead-no-trigger")
		}
		if len(acts.Where(isLaterStep)) > 0 || hasTrait {
			wouldHeal := func(e wyrdstone.Effect) bool { return e.Do == wyrdstone.Heal && e.Target == wyrdstone.OwnCreatures }
			isPlain := len(r.Events.Of("death")) == 1 && !hasTrait && r.did(acts.About(death.Player).Where(isLaterStep), wouldHeal)
			r.Test(isPlain, "WYRD-R13:after-trigger,after-poison/between steps")
		}
		if hasTrait && r.Events.Has("trigger") && cause != "WYRD-2.2" {
			r.Doubt("WYRD-R15:dead-no-trigger")
		}
	case len(acts) > len(acts.By(stages...)), slices.Contains(stages, cause) && acts.Has("trigger"), r.comesLater(death):
		r.Doubt("WYRD-R13:after-effect,after-trigger,queue")
	}
	if len(effectsOf(card, onDeaths[1:]...))+len(effectsOf(card, onEnergy...)) > 0 && r.Events.Has("trigger") {
		r.Doubt("WYRD-R15:dead-no-trigger")
		r.Doubt("WYRD-R13:after-trigger")
	}
}

// comesLater reports whether a creature has died before a step in which it would have acted
// or been struck, had it been left there.
func (r *review) comesLater(death blame.Event) bool {
	isIt := func(e blame.Event) bool { return e.Event == death.Event }
	return r.endsTurn && len(r.creatures(r.mover)) > 0 && slices.ContainsFunc(r.Events.Until("attack", "skip", "turn"), isIt)
}

// answering counts the cards that would answer a death, in each of its four stages.
func (r *review) answering(death blame.Event) []int {
	own, enemy := r.before.Side(death.Player), r.before.Side(death.Player.Opponent())
	count := func(allies, foes []wyrdstone.Card) int {
		return holders(allies, wyrdstone.AllyDeath) + holders(foes, wyrdstone.EnemyDeath)
	}
	dead := []wyrdstone.Card{r.card(death.Card)}
	return []int{
		holders(dead, wyrdstone.OnDeath),
		count(r.creatures(death.Player), r.creatures(death.Player.Opponent())) - holders(dead, wyrdstone.AllyDeath),
		count(r.cardsNamed(own.Skills), r.cardsNamed(enemy.Skills)),
		count(r.cardsNamed(own.Artifacts), r.cardsNamed(enemy.Artifacts)),
	}
}
