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
	canStrike := func(c wyrdstone.Creature) bool { return r.card(c.Card).Attack+c.AttackChange > 0 }
	bothCan := len(hits) == 1 && slices.ContainsFunc(r.after.Side(r.waiter).Lanes, canStrike)
	r.Test(r.isPlain() && r.verb == "pass" && bothCan, "WYRD-R4:once-a-round,turn-end")
	if r.verb == "pass" && len(hits) > 0 {
		r.Test(r.isPlain() && bothCan, "WYRD-R4:turn-end/after a pass")
	}
	if r.verb == "wait" {
		r.Doubt("WYRD-R4:after-skip")
	}
	isNew := func(e blame.Event) bool { return r.creatureAt(e.Source).Card == "" || r.creatureAt(e.Source).Arrived }
	newcomers := r.attacks.Of("attack", "skip").Where(isNew)
	isNewcomersTest := r.isPlain() && r.verb == "summon" && len(hits.Where(isNew)) > 0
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
		r.Test(r.isPlain() && !r.Events.Has("death"), "WYRD-R15:keeper-own-turn")
	}
}

func (r *review) doubtStrikes() {
	isAlone := r.isPlain() && len(r.attacks.Of("strike")) == 1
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
		r.Test(isAlone && r.card(wound.Card).Attack > 0 && !r.Events.Has("death"), "WYRD-R6:no-strike-back",
			blame.Unless(spreads, keyAt(e.Source))...)
		if left, _ := wound.Number("health"); e.Amount > left {
			health := min(r.before.Side(r.waiter).Health.Or(0), r.after.Side(r.waiter).Health.Or(0))
			isLethal := e.Amount*len(r.creatures(r.mover)) >= health
			r.Test(isAlone, "WYRD-R6:no-excess", blame.Unless(isLethal, blame.Of(r.waiter, "health"))...)
		}
	}
	isWounded := func(c wyrdstone.Creature) bool { return c.Wounds > 0 }
	isAnyWounded := slices.ContainsFunc(slices.Concat(r.after.North.Lanes, r.after.South.Lanes), isWounded)
	if isAnyWounded || r.start.Has("wound", "mend", "death") {
		spreads := r.start.Has("death", "transform")
		r.Test(r.isPlain() && isAnyWounded, "WYRD-R6:wounds-stay", blame.Unless(spreads, "*.lanes.*.wounds")...)
	}
}
