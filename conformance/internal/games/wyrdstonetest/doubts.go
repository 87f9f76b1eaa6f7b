package wyrdstonetest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on health, lanes and the turn decide something.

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
	seconds, err := strconv.Atoi(strings.TrimPrefix(r.Moves[0].Action, "wait "))
	if err == nil && r.before.Clock+seconds == 60 {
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
			isLethal := r.after.Side(e.Player).Health.Or(0) < after-leastHealthCap // under the lowest cap
			point := fmt.Sprint("WYRD-R1:mage-uncapped/", (after-1)/5)
			r.Test(r.goesOn(), point, blame.Unless(isLethal, blame.Of(e.Player, "health"))...)
		}
	}
	for _, e := range r.Events.Of("mend") {
		isCapped := func(effect wyrdstone.Effect) bool { return effect.Do == wyrdstone.Heal && effect.Amount > e.Amount }
		if slices.ContainsFunc(r.card(e.Source.Card).Effects, isCapped) {
			r.Test(r.goesOn() && !r.Events.About(e.Player).Has("death"), "WYRD-R1:creature-capped")
		}
	}
}

func (r *review) doubtLanes() {
	isFacing := func(e wyrdstone.Effect) bool { return e.Target == wyrdstone.Facing }
	if len(r.creatures(r.waiter)) > 0 && r.Events.Has("strike") || r.did(r.Events, isFacing) {
		r.Test(r.goesOn() && r.hasLopsidedHit(), "WYRD-R2:facing")
	}
	fromTheLeft := func(e wyrdstone.Effect) bool { return isLeftmost(e) || e.Target == wyrdstone.EmptyLane }
	isOrdered := r.Events.Has("trigger") || r.after.Outcome.Over()
	inSouth := func(e blame.Event) bool {
		return e.Target.Side == "south" && e.Target.Place > 0 && e.Source.Card != "" && !e.Is("strike")
	}
	byCards := r.Events.By(slices.Collect(maps.Keys(triggersBy))...)
	isAimed := r.did(r.Events, fromTheLeft) && len(byCards.Where(inSouth)) > 0
	if isAimed || r.isOrderedInSouth() && isOrdered {
		r.Test(r.goesOn() && r.hasSouthsLeftmostShown(), "WYRD-R2:south-left")
	}
	for _, p := range players {
		lanes := r.after.Side(p).Lanes
		hasGap := firstEmpty(lanes) < len(lanes)
		hasLost := r.Events.About(p).Has("death")
		if hasGap || hasLost && len(r.creatures(p)) > 1 {
			r.Test(r.goesOn() && hasGap && hasLost, "WYRD-R2:stay-put")
		}
	}
}

// hasLopsidedHit reports whether a strike has hit a creature that the opposite lane's would not have.
func (r *review) hasLopsidedHit() bool {
	lanes := cmp.Or(r.options.Lanes, 6)
	return slices.ContainsFunc(r.attacks.Of("strike"), func(e blame.Event) bool {
		opposite := e.Source
		opposite.Place = lanes + 1 - e.Source.Place
		return e.Amount > 0 && e.Target.Place > 0 && r.creatureAt(opposite).Card == ""
	})
}

// hasSouthsLeftmostShown reports whether an effect has changed the leftmost of several creatures of South's.
func (r *review) hasSouthsLeftmostShown() bool {
	return len(creaturesOf(&r.before.South)) > 1 &&
		slices.ContainsFunc(r.Events.Of("wound", "mend"), func(e blame.Event) bool {
			effects := r.card(e.Source.Card).Effects
			return e.Player == core.South && e.Amount > 0 && e.Rule != "WYRD-R6" && len(effects) == 1 && isLeftmost(effects[0])
		})
}

func isLeftmost(e wyrdstone.Effect) bool {
	return e.Target == wyrdstone.LeftmostAlly || e.Target == wyrdstone.LeftmostEnemy
}

// isOrderedInSouth reports whether several of South's creatures have struck, triggered or died, or would have.
func (r *review) isOrderedInSouth() bool {
	south := r.creatures(core.South)
	deaths := len(r.Events.About(core.South).Of("death"))
	strike := r.mover == core.South && r.endsTurn && len(south) > 1
	trigger := max(holders(south, wyrdstone.TurnStart), holders(south, onDeaths[1:]...), holders(south, onEnergy...)) > 1
	die := deaths > 1 || deaths == 1 && len(r.temporaries(core.South)) > 1
	return strike || trigger || die
}

// doubtCounting is about a turn number that counts rounds, by which the Wrath comes no sooner than ours.
func (r *review) doubtCounting() {
	keys := []blame.Key{"turn"}
	isLower := func(p core.Player) bool { return r.theirs.Side(p).Health.Or(0) < r.after.Side(p).Health.Or(0) }
	mayBeWrath := r.options.CountRounds || !slices.ContainsFunc(players[:], isLower)
	if r.before.Turn >= wrathTurn-1 && mayBeWrath {
		keys = append(keys, "*.health", blame.Outcome)
	}
	r.Test(r.before.Turn < wrathTurn-2, "WYRD-R3:each-turn", keys...)
}

// doubtTurn notes what the start of a turn would do, if it also served the mage who has moved.
func (r *review) doubtTurn() {
	r.doubtCounting()
	if !r.Events.Has("turn") {
		return
	}
	if r.before.Turn == 1 {
		r.Doubt("WYRD-R8:first-turn", blame.Unless(true, "*.energy")...)
	}
	own := r.standing(r.mover)
	isWatched := holders(own, onEnergy...) > 0
	r.Test(true, "WYRD-R8:own-income", blame.Unless(isWatched, blame.Of(r.mover, "energy"))...)
	hasEffects := len(r.temporaries(r.mover)) > 0 || r.Events.Has("poison", "stun", "buff")
	if !hasEffects && holders(own, wyrdstone.TurnStart) == 0 {
		return
	}
	next := r.after
	next.Turn, next.Outcome = 1, core.Outcome{}
	next.Side(r.waiter).Lanes = slices.Clone(next.Side(r.waiter).Lanes)
	served := r.Imagine(next, blame.Move{Player: r.waiter, Action: "pass"}).From("turn")
	isQuiet := r.goesOn() && !r.Events.Has("death") && !served.Has("death")
	// Energy would hide behind a second income, and an effect that comes back behind its running out.
	served = served.Where(func(e blame.Event) bool { return !e.Is("energy") })
	isRenewed := hasEffects && served.Has("poison", "stun", "buff")
	shows := func(rules ...core.RuleID) bool { return isQuiet && !isRenewed && served.By(rules...).Changes() }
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
