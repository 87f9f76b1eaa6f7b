package wyrdstonetest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on poisons, stuns and buffs decide something.

func (r *review) doubtTemporaries() {
	isPoison := func(t wyrdstone.Temporary) bool { return t.Kind == wyrdstone.Poison }
	for _, p := range players {
		held := r.temporaries(p)
		all := slices.Concat(held...)
		applied := r.Events.About(p).Of("poison", "stun", "buff")
		r.doubtCountdown(p)
		isSecond := func(e blame.Event) bool {
			return e.Changes[0].Key == "effects" && string(e.Changes[0].Before) != "[]"
		}
		if slices.ContainsFunc(applied, isSecond) || len(all) > len(held) {
			r.Doubt("WYRD-R12:side-by-side")
		}
		if p != r.waiter || !r.Events.Has("turn") {
			continue
		}
		isEnding := func(t wyrdstone.Temporary) bool { return isPoison(t) && t.Turns == 1 }
		if slices.ContainsFunc(all, isEnding) || applied.Has("poison") {
			r.Doubt("WYRD-R12:poison-turns")
		}
		if slices.ContainsFunc(all, isPoison) {
			isPlain := len(all) == 1 && !isEnding(all[0]) && !r.Events.Has("death")
			r.Test(isPlain, "WYRD-R12:poison-turns/tick")
		}
		if len(all)+len(applied) > 1 && (r.start.Has("death") || r.after.Outcome.Over()) {
			r.Doubt("WYRD-R12:mage-first,by-lane,oldest-first")
			r.Doubt("WYRD-R13:between-poisons")
		}
	}
}

// doubtCountdown is about p's stuns and buffs. Each situation of one is a case of its own,
// which agreeing settles, since its turns are in the position.
func (r *review) doubtCountdown(p core.Player) {
	isPlain := r.Events.Has("turn") == r.endsTurn && !r.Events.About(p).Has("death")
	hasEffects := func(c wyrdstone.Card) bool { return len(c.Effects) > 0 }
	note := func(kind string, turns int, when string) {
		situation := fmt.Sprint(kind, min(turns, 3), when, p == r.mover, r.endsTurn)
		r.Test(isPlain, "WYRD-R12:"+kind+"-turns,countdown/"+situation)
		if kind == "stun" && slices.ContainsFunc(r.creatures(p), hasEffects) {
			r.Doubt("WYRD-R12:stun-no-trait")
		}
	}
	for _, t := range slices.Concat(r.temporaries(p)...) {
		if t.Kind != wyrdstone.Poison {
			note(string(t.Kind), t.Turns, "held")
		}
	}
	for i, e := range r.Events {
		if e.Is("stun", "buff") && e.Player == p {
			effects := r.card(e.Source.Card).Effects
			cause := slices.IndexFunc(effects, func(effect wyrdstone.Effect) bool { return e.Is(string(effect.Do)) })
			note(e.Kind, effects[cause].Turns, fmt.Sprint(r.Events[:i].Has("attack", "skip"), r.Events[:i].Has("turn")))
		}
	}
}
