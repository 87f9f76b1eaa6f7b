package wyrdstonetest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on health, lanes, strikes and the turn decide something.

func (r *review) doubt() {
	r.doubtHealth()
	r.doubtLanes()
	r.doubtEnergy()
	r.doubtThresholds()
	r.doubtTemporaries()
	r.doubtDeaths()
	r.doubtCards()
	r.doubtEnd()
	if r.verb == "use" {
		r.Doubt("WYRD-R17:used-up,free", blame.Of(r.mover, "belt"), blame.Of(r.mover, "energy"))
	}
	if seconds, err := strconv.Atoi(strings.TrimPrefix(r.Moves[0].Action, "wait ")); err == nil && r.before.Clock+seconds == 60 {
		r.Doubt("WYRD-R18:sixty-is-out")
	}
	if r.endsTurn {
		r.doubtAttacks()
		r.doubtStrikes()
		r.doubtTurn()
		r.doubtWrath()
	}
}

// No reading caps health or energy below these.
const leastHealthCap, leastEnergyCap = 15, 8

// doubtLoading notes what a position has that another reading would not allow.
func (r *review) doubtLoading() {
	for _, p := range players {
		m := r.before.Side(p)
		if len(m.Lanes) > leastLanes {
			r.Test(true, fmt.Sprint("WYRD-R2:six-lanes/", len(m.Lanes)))
		}
		if firstEmpty(m.Lanes) < len(m.Lanes) {
			r.Test(true, "WYRD-R2:stay-put/loaded")
		}
		if len(m.Belt) > 1 {
			r.Test(true, fmt.Sprint("WYRD-R17:belt-of-three/", len(m.Belt)))
		}
		if m.Health.Or(0) > leastHealthCap {
			r.Doubt("WYRD-R1:mage-uncapped", blame.Of(p, "health"))
		}
		if slices.Max(slices.Collect(maps.Values(byElement(m.Energy)))) > leastEnergyCap {
			r.Doubt("WYRD-R9:no-cap", blame.Of(p, "energy"))
		}
		if len(r.temporaries(p)) > 0 {
			r.Doubt("WYRD-R12:countdown,side-by-side", blame.Of(p, "effects"), blame.Of(p, "lanes", "*", "effects"))
		}
	}
	if r.before.Turn == lastTurn {
		r.Doubt("WYRD-R7:last-turn")
	}
	r.doubtThresholds()
	r.Acted = nil // loading is no step of play
}

func (r *review) doubtHealth() {
	for _, e := range r.Events.Of("damage") {
		theirs := r.theirs.Side(e.Player).Health.Or(0)
		if before, _ := e.Number("health"); e.Amount > before && theirs <= 0 {
			r.Show(theirs < 0, "WYRD-R1:stops-at-zero", blame.Of(e.Player, "health"))
		}
	}
	for _, e := range r.Events.Of("heal") {
		if _, after := e.Number("health"); after > leastHealthCap {
			r.Doubt("WYRD-R1:mage-uncapped", blame.Unless(r.after.Side(e.Player).Health.Or(0) < after-leastHealthCap, blame.Of(e.Player, "health"))...)
		}
	}
	for _, e := range r.Events.Of("mend") {
		isCapped := func(effect wyrdstone.Effect) bool { return effect.Do == wyrdstone.Heal && effect.Amount > e.Amount }
		if slices.ContainsFunc(r.card(e.Source.Card).Effects, isCapped) {
			r.Test(len(r.Events.Of("trigger")) <= 1 && !r.Events.Has("death", "wound"), "WYRD-R1:creature-capped")
		}
	}
}

func (r *review) doubtLanes() {
	isFacing := func(e wyrdstone.Effect) bool { return e.Target == wyrdstone.Facing }
	if len(r.creatures(r.waiter)) > 0 && r.Events.Has("strike") || r.did(r.Events, isFacing) {
		r.Test(r.isPlain() && len(r.Events.Of("strike")) == 1 && r.attacks.Has("wound"), "WYRD-R2:facing")
	}
	fromTheLeft := func(e wyrdstone.Effect) bool {
		return slices.Contains([]wyrdstone.Target{wyrdstone.LeftmostAlly, wyrdstone.LeftmostEnemy, wyrdstone.EmptyLane}, e.Target)
	}
	isOrdered := r.Events.Has("trigger") || r.after.Outcome.Over()
	inSouth := func(e blame.Event) bool {
		return e.Target.Side == "south" && e.Target.Place > 0 && e.Source.Card != "" && !e.Is("strike")
	}
	isAimed := r.did(r.Events, fromTheLeft) && len(r.Events.Where(inSouth).By(slices.Collect(maps.Keys(triggersBy))...)) > 0
	if isAimed || r.isOrderedInSouth() && isOrdered {
		r.Doubt("WYRD-R2:south-left")
	}
	for _, p := range players {
		if lanes := r.after.Side(p).Lanes; firstEmpty(lanes) < len(lanes) || r.Events.About(p).Has("death") && len(r.creatures(p)) > 1 {
			r.Test(r.isPlain() && firstEmpty(lanes) < len(lanes) && r.Events.About(p).Has("death"), "WYRD-R2:stay-put")
		}
	}
}

// isOrderedInSouth reports whether several of South's creatures have struck, triggered or died, or would have.
func (r *review) isOrderedInSouth() bool {
	south := r.creatures(core.South)
	return r.mover == core.South && r.endsTurn && len(south) > 1 || len(r.Events.About(core.South).Of("death")) > 1 ||
		holders(south, wyrdstone.TurnStart) > 1 || holders(south, onDeaths[1:]...) > 1 || holders(south, onEnergy...) > 1 ||
		r.Events.About(core.South).Has("death") && len(r.temporaries(core.South)) > 1
}

func (r *review) doubtAttacks() {
	if len(r.creatures(r.mover))+len(r.creatures(r.waiter)) == 0 {
		return
	}
	hits := r.attacks.Of("strike").Where(func(e blame.Event) bool { return e.Amount > 0 })
	canStrike := func(c wyrdstone.Creature) bool { return r.card(c.Card).Attack+c.AttackChange > 0 }
	bothCan := len(hits) == 1 && slices.ContainsFunc(r.after.Side(r.waiter).Lanes, canStrike)
	r.Test(r.isPlain() && r.verb == "pass" && bothCan, "WYRD-R4:once-a-round,turn-end")
	if r.verb == "wait" {
		r.Doubt("WYRD-R4:after-skip")
	}
	isNew := func(e blame.Event) bool { return r.creatureAt(e.Source).Card == "" || r.creatureAt(e.Source).Arrived }
	newcomers := r.attacks.Of("attack", "skip").Where(isNew)
	isNewcomersTest := r.isPlain() && r.verb == "summon" && len(hits.Where(isNew)) > 0
	if r.Events.Has("scroll") && (len(newcomers) > 0 || r.verb == "cast" || r.Events.Has("trigger")) {
		r.Test(isNewcomersTest, "WYRD-R4:after-scroll")
	}
	if r.verb == "summon" && len(newcomers) == 1 {
		r.Test(isNewcomersTest, "WYRD-R5:at-once")
	} else if len(newcomers) > 0 {
		r.Doubt("WYRD-R5:at-once/effect")
	}
	isKeeper := func(c wyrdstone.Card) bool { return slices.Contains(c.Keywords, wyrdstone.First) }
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
			isLethal := e.Amount*len(r.creatures(r.mover)) >= min(r.before.Side(r.waiter).Health.Or(0), r.after.Side(r.waiter).Health.Or(0))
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

// doubtTurn notes what the start of a turn would do, if it also served the mage who has moved.
func (r *review) doubtTurn() {
	r.Test(r.before.Turn < wrathTurn-2, "WYRD-R3:each-turn", blame.Unless(r.before.Turn >= wrathTurn-1, "turn")...)
	if !r.Events.Has("turn") {
		return
	}
	if r.before.Turn == 1 {
		r.Doubt("WYRD-R8:first-turn")
	}
	own := r.standing(r.mover)
	r.Test(r.isPlain(), "WYRD-R8:own-income", blame.Unless(holders(own, onEnergy...) > 0, blame.Of(r.mover, "energy"))...)
	hasEffects := len(r.temporaries(r.mover)) > 0 || r.Events.Has("poison", "stun", "buff")
	if !hasEffects && holders(own, wyrdstone.TurnStart) == 0 {
		return
	}
	next := r.after
	next.Turn, next.Outcome = 1, core.Outcome{}
	next.Side(r.waiter).Lanes = slices.Clone(next.Side(r.waiter).Lanes)
	served := r.Imagine(next, blame.Move{Player: r.waiter, Action: "pass"}).From("turn")
	isQuiet := !r.Events.Has("trigger", "death", "wrath") && r.verb == "pass" && len(r.creatures(r.waiter)) == 0
	shows := func(rules ...core.RuleID) bool { return isQuiet && served.By(rules...).Changes() }
	if hasEffects {
		r.Test(shows("WYRD-2.2"), "WYRD-R8:own-update")
	}
	if holders(r.creatures(r.mover), wyrdstone.TurnStart) > 0 {
		r.Test(shows("WYRD-2.3"), "WYRD-R8:own-traits")
	}
	if holders(own, wyrdstone.TurnStart) > holders(r.creatures(r.mover), wyrdstone.TurnStart) {
		r.Test(shows("WYRD-2.4", "WYRD-2.5"), "WYRD-R8:own-equipment")
	}
}

func (r *review) doubtTemporaries() {
	isPoison := func(t wyrdstone.Temporary) bool { return t.Kind == wyrdstone.Poison }
	for _, p := range players {
		held := r.temporaries(p)
		all := slices.Concat(held...)
		applied := r.Events.About(p).Of("poison", "stun", "buff")
		r.doubtCountdown(p)
		isSecond := func(e blame.Event) bool { return e.Changed[0].Key == "effects" && string(e.Changed[0].Before) != "[]" }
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
			r.Test(len(all) == 1 && !r.Events.Has("trigger", "death") && !slices.ContainsFunc(all, isEnding), "WYRD-R12:poison-turns/tick")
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
	note := func(kind string, turns int, when string) {
		situation := fmt.Sprint(kind, min(turns, 3), when, p == r.mover, r.endsTurn)
		r.Test(len(r.Events.Of("trigger")) <= 1 && r.Events.Has("turn") == r.endsTurn, "WYRD-R12:"+kind+"-turns,countdown/"+situation)
		if kind == "stun" && slices.ContainsFunc(r.creatures(p), func(c wyrdstone.Card) bool { return len(c.Effects) > 0 }) {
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
			lengths := slices.DeleteFunc(slices.Clone(r.card(e.Source.Card).Effects), func(effect wyrdstone.Effect) bool { return string(effect.Do) != e.Kind })
			note(e.Kind, lengths[0].Turns, fmt.Sprint(r.Events[:i].Has("attack", "skip"), r.Events[:i].Has("turn")))
		}
	}
}
