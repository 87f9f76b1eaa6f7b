package shardboundtest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/shardbound"
)

// Where the rulings decide something in a step.

// leastPlaces is the smallest field that any reading is taken to have.
const leastPlaces = 3

// doubtLoading notes what a position has that another reading would not allow.
func (r *review) doubtLoading() {
	for _, p := range players {
		b := r.before.Side(p)
		if len(b.Field) > leastPlaces {
			r.Test(true, fmt.Sprint("SHARD-R2:five-places/", len(b.Field)))
		}
		if b.Core.Or(0) > 8000 {
			r.Doubt("SHARD-R17:no-cap", blame.Of(p, "core"))
		}
	}
	if r.before.Turn == 1 && r.before.Phase != shardbound.BuildPhase {
		r.Doubt("SHARD-R26:first-battle", "phase", blame.Reply)
	}
	if r.anyCreature(isChanged) {
		r.Doubt("SHARD-R10:floored-once,lasting", powerKeys...)
	}
}

var powerKeys = []blame.Key{"*.field.*.power_change", "*.field.*.turn_change"}

// doubt notes what the rulings have decided at one event.
func (r *review) doubt(e blame.Event, later blame.Log) {
	switch e.Kind {
	case "attack":
		r.doubtAttack(e, later)
	case "spring":
		r.doubtSpring(e, later)
	case "cast", "on-summon":
		r.doubtEffects(r.card(e.Card), e.Player)
	case "ask":
		mayBeIdle := func(t shardbound.Trap) bool { return r.mayLackTarget(r.card(t.Card), e.Player) }
		if e.Rule == "SHARD-6.6" && slices.ContainsFunc(r.before.Side(e.Player).Traps, mayBeIdle) {
			r.Doubt("SHARD-R21:idle-trap")
		}
	case "flip":
		r.doubtPosition(e)
		r.doubtArrival(e)
	case "summon", "set", "fusion", "revive":
		r.doubtArrival(e)
	case "control", "token", "deploy":
		r.Doubt("SHARD-R35", blame.Actions)
	case "sacrifice", "material":
		r.doubtPayment(e)
	case "position":
		r.doubtPosition(e)
	case "power", "turn":
		r.doubtPower(e, later)
	case "phase":
		if r.before.Turn == 1 {
			r.Doubt("SHARD-R26:first-battle", "phase")
		}
	case "crush":
		if e.Rule == "SHARD-R11" && !r.isOffByOne() { // that would be the rounding, which is written
			r.Doubt("SHARD-R11:piercing,attacker-loss", "*.core", blame.Outcome)
		}
	case "destroy":
		if r.card(e.Card).Kind == shardbound.TrapCard {
			r.Doubt("SHARD-R12:trap-to-dust", blame.Of(e.Player, "dust"))
		}
	case "dust":
		r.doubtLastCard(e)
	case "damage", "heal", "win", "drawn":
		r.doubtCore(e)
	}
}

// mayLackTarget reports whether a trap of p's asks for a target that need not be there. In an
// attack, the attacker is, and so are any creatures that p has.
func (r *review) mayLackTarget(trap shardbound.Card, p core.Player) bool {
	isPlain := len(trap.Effects) == 1 && trap.Effects[0].Parts == parts.Parts{} && does(trap, shardbound.ChangePower)
	isThere := aimsAt(trap, shardbound.AnyCreature, shardbound.EnemyCreature) ||
		aimsAt(trap, shardbound.OwnCreature) && slices.ContainsFunc(creaturesOf(r.before.Side(p)),
			func(c shardbound.Creature) bool { return !isSet(c) })
	hasOne := isPlain && isThere && r.Events.Has("attack")
	return aimsAt(trap, chosenTargets...) && !hasOne
}

// doubtLastCard is about where a spell or trap lies once it has ended the duel.
func (r *review) doubtLastCard(e blame.Event) {
	piles := []blame.Key{blame.Of(e.Player, "dust"), blame.Of(e.Player, "hand"), blame.Of(e.Player, "traps")}
	switch {
	case !r.after.Outcome.Over():
	case r.card(e.Card).Kind == shardbound.TrapCard:
		r.Doubt("SHARD-R17:last-trap-spent", piles...)
	default:
		r.Doubt("SHARD-R17:last-spell-spent", piles...)
	}
}

func (r *review) isOffByOne() bool {
	ours := r.after.North.Core.Or(0) + r.after.South.Core.Or(0)
	theirs := r.theirs.North.Core.Or(0) + r.theirs.South.Core.Or(0)
	off := ours - theirs
	guard := r.Events.By("SHARD-4.12")[0].Amount
	lost := r.before.North.Core.Or(0) + r.before.South.Core.Or(0) - ours
	return off*off == 1 && guard > 2 && lost != 1 // the whole Guard would stop a last point too
}

func (r *review) doubtAttack(e blame.Event, later blame.Log) {
	if attacker := blame.ItemAt(r.before.Side(e.Player).Field, e.Source.Place); attacker.Arrived || attacker.Changed {
		r.Act("SHARD-R5")
	}
	r.doubtAsking(e.Player.Opponent())
	if later.Has("ask") {
		r.Test(later.Has("no-fight"), "SHARD-R7:trap-before-fight")
		if isSet(blame.ItemAt(r.before.Side(e.Player.Opponent()).Field, e.Target.Place)) {
			r.Doubt("SHARD-R7:trap-before-flip,stopped-flips-nothing",
				blame.Unless(later.Has("spring"), "*.field.*.position")...)
		}
	}
	if later.Has("destroy") && r.after.Outcome.Over() {
		r.Doubt("SHARD-R7:loser-falls", "*.field", "*.dust")
	}
}

// doubtAsking notes a Binder who has a trap, and is asked only if it can spring.
func (r *review) doubtAsking(p core.Player) {
	isAsked := len(r.Events.Of("ask").About(p)) > 0
	hasSecondWindow := r.Events.Has("revive")
	if len(trapsOf(r.before.Side(p))) > 0 && (!isAsked || hasSecondWindow) {
		wouldShow := r.Events.Has("damage", "destroy") // in a position, as a fight that waits
		r.Test(wouldShow && !r.Events.Has("on-summon", "cast", "revive"), "SHARD-R19:asked-if-able")
	}
}

func (r *review) doubtSpring(e blame.Event, later blame.Log) {
	trap := r.card(e.Card)
	r.doubtEffects(trap, e.Player)
	if len(trapsOf(r.before.Side(e.Player))) > 1 {
		r.Doubt("SHARD-R8:one-trap,resolves-at-once")
	}
	if trap.Trigger != shardbound.EnemyAttack {
		return
	}
	if later.Has("no-fight") {
		r.Doubt("SHARD-R7:attacker-leaves,attacker-defends,target-leaves,no-second-try,spent-when-declared,blocked")
		r.Doubt("SHARD-R7:no-second-try,spent-when-declared,blocked-spent", blame.Extra("attack"), blame.Extra("switch"))
	} else {
		r.Test(later.Has("damage", "destroy"), "SHARD-R7:goes-on")
	}
}

// doubtEffects is about what a card of p's does, whether it is played or only allowed.
func (r *review) doubtEffects(card shardbound.Card, p core.Player) {
	if len(card.Effects) > 1 {
		r.Presume("SHARD-R22:printed-order")
		r.Doubt("SHARD-R22:group-judged-late,chosen-once,one-is-enough,summon-waits")
		r.Doubt("SHARD-R21:nothing-at-all,spell-needs-target")
	}
	if slices.ContainsFunc(card.Effects, reachesSet) && r.anyCreature(isSet) {
		r.Doubt("SHARD-R12:set-chosen,set-in-group,set-power,unseen")
	}
	if does(card, shardbound.ToAttack, shardbound.ToDefense) {
		r.Doubt("SHARD-R6:forced-has-no-limit")
		r.Doubt("SHARD-R22:same-position")
	}
	standing := slices.Concat(creaturesOf(&r.before.North), creaturesOf(&r.before.South))
	isPowerless := func(c shardbound.Creature) bool { return r.card(c.Card).Power+c.PowerChange+c.TurnChange <= 0 }
	if does(card, shardbound.ChangePower) && slices.ContainsFunc(standing, isPowerless) {
		r.Doubt("SHARD-R24:no-power")
	}
	if slices.Contains([]string{"Earthquake", "Shield Crush", "Undertow", "Wither"}, card.Name) {
		r.Doubt("SHARD-R16")
	}
	if does(card, shardbound.Revive) {
		r.doubtRevival(card, r.before.Side(p))
	}
	if does(card, shardbound.Unbind) {
		r.doubtUnbinding(p)
	}
}

// doubtUnbinding knows that only copies in the Dust let a reading return fewer materials than ours.
func (r *review) doubtUnbinding(p core.Player) {
	dust := r.before.Side(p).Dust
	hasCopies := len(slices.Compact(property.Census(dust))) < len(dust)
	hasReturnedNone := r.Events.Has("cast") && len(r.theirs.Side(p).Hand) < len(r.before.Side(p).Hand)
	if hasReturnedNone && len(r.after.Side(p).Hand) > len(r.theirs.Side(p).Hand) && !hasCopies {
		return
	}
	r.Doubt("SHARD-R15")
	r.Doubt("SHARD-R23")
}

// reachesSet reports whether an effect could act on a set creature.
func reachesSet(e shardbound.Effect) bool {
	onCreatures := []shardbound.Deed{
		shardbound.ToAttack, shardbound.ToDefense, shardbound.Destroy, shardbound.Return, shardbound.ChangePower,
	}
	neverSet := []shardbound.Target{shardbound.Self, shardbound.Intruder, shardbound.EnemyTrap}
	return slices.Contains(onCreatures, e.Do) && !slices.Contains(neverSet, e.Target)
}

func (r *review) doubtRevival(card shardbound.Card, b *shardbound.Binder) {
	fallen := slices.DeleteFunc(slices.Clone(b.Dust), func(name string) bool { return r.card(name).Level == 0 })
	isFusion := func(name string) bool { return r.card(name).Kind == shardbound.FusionCard }
	slices.Sort(fallen)
	fallen = slices.Compact(fallen)
	if len(fallen) > 1 || r.Events.Has("sacrifice", "material", "destroy") {
		r.Doubt("SHARD-R14:by-power,owner-breaks-tie,fusion-returns")
	} else if slices.ContainsFunc(fallen, isFusion) {
		r.Doubt("SHARD-R14:fusion-returns")
	}
	if card.Kind == shardbound.SpellCard {
		r.Doubt("SHARD-R14:no-allowance", blame.Missing("*"))
	}
	if len(creaturesOf(b))+min(1, card.Level) >= leastPlaces { // a creature takes a place itself
		r.Doubt("SHARD-R2:five-places")
	}
}

// arrivals has, by the kind of event, the points on whether it fires On summon and wakes traps.
var arrivals = map[string][2]string{
	"set":    {"", "SHARD-R9:set-wakes-nothing"},
	"flip":   {"", "SHARD-R9:flip-wakes-traps"},
	"fusion": {"SHARD-R9:fusion-fires", "SHARD-R9:fusion-wakes-traps"},
	"revive": {"SHARD-R9:return-fires", "SHARD-R9:return-wakes-traps,own-turn"},
}

func (r *review) doubtArrival(e blame.Event) {
	if e.Rule == "SHARD-4.11" {
		return
	}
	card, points := r.card(e.Card), arrivals[e.Kind]
	fires := len(card.Effects) > 0 && e.Kind != "set"
	wakes := r.hasTrapFor(e.Player.Opponent(), shardbound.EnemySummon)
	if fires && points[0] != "" {
		r.Doubt(points[0])
	}
	if wakes && points[1] != "" {
		r.Doubt(points[1])
	}
	if fires && wakes {
		r.Doubt("SHARD-R9:on-summon-first,still-there")
	}
	if fires && aimsAt(card, chosenTargets...) {
		r.Doubt("SHARD-R9:compulsory")
		r.doubtEffects(card, e.Player)
	}
	r.doubtAsking(e.Player.Opponent())
	stance := blame.Unless(fires || wakes, blame.Of(e.Player, "field", "*", "position"))
	switch e.Kind {
	case "summon":
		r.Test(!fires && !wakes, "SHARD-R4:attack-position", stance...)
	case "fusion":
		r.Test(!fires && !wakes, "SHARD-R13:attack-position", stance...)
	case "revive":
		r.Test(!fires && !wakes, "SHARD-R14:attack-position", stance...)
	case "flip":
		r.Doubt("SHARD-R6:flip-is-change", blame.Extra("switch"))
	}
}

func (r *review) doubtPayment(e blame.Event) {
	if e.Kind == "sacrifice" {
		r.Act("SHARD-R1")
	}
	if e.Rule == "SHARD-R13" {
		r.Doubt("SHARD-R13:fusion-material")
	}
	toItsLeft := r.before.Side(e.Player).Field[:max(0, e.Target.Place-1)]
	if slices.Contains(cardsIn(toItsLeft), "") { // it frees a second place
		ours, theirs := cardsIn(r.after.Side(e.Player).Field), cardsIn(r.theirs.Side(e.Player).Field)
		isElsewhere := !slices.Equal(ours, theirs) && slices.Equal(property.Census(ours), property.Census(theirs))
		r.Show(isElsewhere, "SHARD-R2:room-by-sacrifice")
	}
}

func (r *review) doubtPosition(e blame.Event) {
	was := blame.ItemAt(r.before.Side(e.Player).Field, e.Target.Place)
	if isChanged(was) || r.Events.Has("power") {
		r.Doubt("SHARD-R10:kept-on-turning", blame.Unless(r.Events.Has("compare"), powerKeys...)...)
	}
	if e.Rule != "SHARD-R6" {
		return
	}
	r.Doubt("SHARD-R6:forced-spends-nothing", blame.Missing("switch"))
	if isSet(was) {
		r.Doubt("SHARD-R6:forced-fires-nothing")
	}
}

func (r *review) doubtPower(e blame.Event, later blame.Log) {
	switch {
	case e.Kind == "turn" && r.anyCreature(isChanged):
		r.Doubt("SHARD-R10:lasting", powerKeys...)
	case e.Rule == "SHARD-5.1":
		was := blame.ItemAt(r.before.Side(e.Player).Field, e.Target.Place)
		if isChanged(was) || e.Amount == 0 || len(r.Events.By("SHARD-5.1").About(e.Player)) > 1 {
			spreads := later.Has("compare", "ask") || r.Events.Has("summon", "flip")
			r.Doubt("SHARD-R10:add-up,floored-once", blame.Unless(spreads, powerKeys...)...)
		}
		r.Doubt("SHARD-R10:lasting", powerKeys...)
	}
}

func (r *review) doubtCore(e blame.Event) {
	before, after := e.Number("core")
	source := r.card(e.Source.Card)
	switch {
	case e.Is("damage") && e.Amount > before && r.theirs.Side(e.Player).Core.Or(0) < 0:
		r.Show(true, "SHARD-R17:stops-at-0", blame.Of(e.Player, "core"))
	case e.Is("damage") && e.Amount > before:
		r.Act("SHARD-R17")
	case e.Is("heal") && after > 8000:
		r.Doubt("SHARD-R17:no-cap", blame.Of(e.Player, "core"))
	case e.Is("drawn"):
		r.Doubt("SHARD-R17:both-draw,at-once")
	case e.Is("win") && (len(source.Effects) > 1 || aimsAt(source, shardbound.BothBinders)):
		r.Doubt("SHARD-R17:at-once")
	}
}
