package wyrdstonetest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on deaths decide something.

func (r *review) doubtDeaths() {
	for i, e := range r.Events {
		if e.Is("death") {
			r.doubtDeath(i)
		}
	}
	// What a trigger does among the strikes can alter those that are still to come.
	untilTrigger := r.attacks.Until("trigger")
	fallen := r.Events.Until("attack", "skip").Of("death").About(r.mover)
	waiting := len(r.creatures(r.mover)) - len(untilTrigger.Of("attack", "skip")) - len(fallen)
	if len(untilTrigger) < len(r.attacks) && waiting > 0 && r.canOrderShow() {
		r.Doubt("WYRD-R13:after-strike")
		r.Doubt("WYRD-R15:arrivals-no-strike,dead-no-strike,live-targets,live-values")
	}
}

// canOrderShow reports whether the moment or the order of the answers to deaths could change
// anything. It cannot if they only hurt and heal mages who are far from dying.
func (r *review) canOrderShow() bool {
	isOnAMage := func(e wyrdstone.Effect) bool {
		isOfHealth := e.Do == wyrdstone.Damage || e.Do == wyrdstone.Heal
		return isOfHealth && e.Parts == parts.Parts{} && (e.Target == wyrdstone.Owner || e.Target == wyrdstone.Opponent)
	}
	for _, e := range r.Events.Until("turn").Of("trigger") {
		if !slices.Contains(stages, e.Rule) || slices.ContainsFunc(r.effectsAt(e),
			func(e wyrdstone.Effect) bool { return !isOnAMage(e) }) {
			return true
		}
	}
	damage := 0
	for _, e := range r.Events.Of("damage") {
		damage += e.Amount
	}
	answersOthers := func(e blame.Event) bool { return len(effectsOf(r.card(e.Card), onDeaths[1:]...)) > 0 }
	isNearDeath := min(r.before.North.Health.Or(0), r.before.South.Health.Or(0)) <= damage
	return isNearDeath || r.start.Has("death") || slices.ContainsFunc(r.Events.Of("death"), answersOthers)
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
	isHitWithOthers := !isByStrike && len(cause) > 1 && cause[len(cause)-2].Is("wound", "doom")
	isInAGroup := isHitWithOthers || earlier[len(earlier)-1].Is("death")
	if isInAGroup && r.answersDeaths() && r.canOrderShow() {
		r.Doubt("WYRD-R13:together,acting-first,left-first,death-by-death")
	}
	needsRoom := func(e wyrdstone.Effect) bool { return e.Do == wyrdstone.Summon || isLeftmost(e) }
	if r.did(answers, needsRoom) {
		isHeir := func(e blame.Event) bool { return e.Is("summon") && e.Target == death.Target }
		r.Test(len(r.Events.Of("trigger")) == 1 && len(r.Events.Where(isHeir)) == 1, "WYRD-R13:leave-first")
	}
	for _, count := range r.answering(death)[1:] {
		if count > 1 && r.canOrderShow() {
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
			wouldHeal := r.did(acts.About(death.Player).Where(isLaterStep), healsAllies)
			isPlain := wouldHeal && !hasTrait && len(r.Events.Of("death")) == 1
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

func healsAllies(e wyrdstone.Effect) bool {
	return e.Do == wyrdstone.Heal && e.Target == wyrdstone.OwnCreatures
}

// comesLater reports whether a creature has died before a step in which it would have acted
// or been struck, had it been left there.
func (r *review) comesLater(death blame.Event) bool {
	isIt := func(e blame.Event) bool { return e.Is(death.Kind) && e.Target == death.Target && e.Card == death.Card }
	beforeAttacks := r.Events.Until("attack", "skip", "turn")
	return r.endsTurn && len(r.creatures(r.mover)) > 0 && slices.ContainsFunc(beforeAttacks, isIt)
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
