package wyrdstonetest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on attacks and strikes decide something.

func (r *review) doubtAttacks() {
	if len(r.creatures(r.mover))+len(r.creatures(r.waiter)) == 0 {
		return
	}
	hits := r.attacks.Of("strike").Where(func(e blame.Event) bool { return e.Amount > 0 })
	// Where the battle goes on, a hit shows in the position whatever else has happened.
	hasHit := len(hits) > 0 && r.goesOn()
	r.Test(hasHit && slices.ContainsFunc(r.after.Side(r.waiter).Lanes, r.canStrike), "WYRD-R4:once-a-round,turn-end")
	if r.verb == "pass" && len(hits) > 0 {
		r.Test(hasHit, "WYRD-R4:turn-end/after a pass")
	}
	if r.verb == "wait" {
		r.Doubt("WYRD-R4:after-skip")
	}
	isNew := func(e blame.Event) bool { return r.creatureAt(e.Source).Card == "" || r.creatureAt(e.Source).Arrived }
	newcomers := r.attacks.Of("attack", "skip").Where(isNew)
	isNewcomersTest := hasHit && r.verb == "summon" && len(newcomers) == 1 && len(hits.Where(isNew)) > 0
	scrollMatters := len(newcomers) > 0 || r.verb == "cast" || r.Events.Has("trigger") || r.after.Outcome.Over()
	if r.Events.Has("scroll") && scrollMatters {
		r.Test(isNewcomersTest, "WYRD-R4:after-scroll")
	}
	if r.verb == "summon" && len(newcomers) == 1 {
		r.Test(isNewcomersTest, "WYRD-R5:at-once")
	} else if len(newcomers) > 0 {
		r.Doubt("WYRD-R5:at-once/effect")
	}
	if slices.ContainsFunc(r.creatures(r.waiter), isKeeper) {
		isReadyKeeper := func(c wyrdstone.Creature) bool { return isKeeper(r.card(c.Card)) && r.canStrike(c) }
		r.Test(hasHit && slices.ContainsFunc(r.after.Side(r.waiter).Lanes, isReadyKeeper), "WYRD-R15:keeper-own-turn")
	}
}

func (r *review) goesOn() bool { return !r.after.Outcome.Over() }

func (r *review) canStrike(c wyrdstone.Creature) bool {
	card := r.card(c.Card)
	return card.Attack+c.AttackChange > 0 && len(c.Effects) == 0 && !slices.Contains(card.Keywords, wyrdstone.NoAttack)
}

func (r *review) doubtStrikes() {
	spreads := r.answersDeaths() || r.Events.Has("trigger")
	for i, e := range r.attacks {
		if !e.Is("strike") {
			continue
		}
		if e.Amount == 0 {
			r.Doubt("WYRD-R6:at-least-zero")
		}
		if e.Target.Place == 0 {
			continue
		}
		wound := r.attacks[i+1]
		isUnmasked := r.goesOn() && !r.Events.Has("death") && !r.Events.About(r.mover).Has("mend")
		r.Test(isUnmasked && r.canStrike(r.creatureAt(e.Target)), "WYRD-R6:no-strike-back",
			blame.Unless(spreads, keyAt(e.Source))...)
		mayBeLower := r.theirs.Side(r.waiter).Health.Or(0) <= r.after.Side(r.waiter).Health.Or(0) || !r.goesOn()
		if left, _ := wound.Number("health"); e.Amount > left && mayBeLower {
			health := min(r.before.Side(r.waiter).Health.Or(0), r.after.Side(r.waiter).Health.Or(0))
			isLethal := e.Amount*len(r.creatures(r.mover)) >= health
			r.Test(r.goesOn(), "WYRD-R6:no-excess", blame.Unless(isLethal, blame.Of(r.waiter, "health"))...)
		}
	}
	isWounded := func(c wyrdstone.Creature) bool { return c.Wounds > 0 }
	isAnyWounded := slices.ContainsFunc(slices.Concat(r.after.North.Lanes, r.after.South.Lanes), isWounded)
	if (isAnyWounded || r.start.Has("wound", "mend", "death")) && !r.hasTheirsKeptWounds() {
		spreads := r.start.Has("death", "transform")
		r.Test(r.isPlain() && isAnyWounded || r.goesOn() &&
			r.isWoundedOnBothSides(), "WYRD-R6:wounds-stay", blame.Unless(spreads, "*.lanes.*.wounds")...)
	}
}

// isWoundedOnBothSides holds of a position that any healing between turns would have changed.
func (r *review) isWoundedOnBothSides() bool {
	isWounded := func(c wyrdstone.Creature) bool { return c.Wounds > 1 }
	return slices.ContainsFunc(r.after.North.Lanes, isWounded) && slices.ContainsFunc(r.after.South.Lanes, isWounded)
}

// hasTheirsKeptWounds reports whether the other engine differs in some wounds, but only on
// creatures that have more of them than the new turn has dealt.
func (r *review) hasTheirsKeptWounds() (differs bool) {
	fresh := 0
	for _, e := range r.start.Of("wound") {
		fresh += e.Amount
	}
	for _, p := range players {
		for i, ours := range r.after.Side(p).Lanes {
			theirs := blame.ItemAt(r.theirs.Side(p).Lanes, i+1)
			if ours.Wounds != theirs.Wounds && theirs.Wounds <= fresh {
				return false
			}
			differs = differs || ours.Wounds != theirs.Wounds
		}
	}
	return differs && !r.start.Has("death")
}
