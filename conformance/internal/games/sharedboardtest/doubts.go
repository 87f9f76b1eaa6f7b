package sharedboardtest

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// Where the rulings decide something in a step.

// doubtSetup notes that the rulebook gives little of the set-up's order.
func (r *review) doubtSetup() {
	r.Doubt("BOARD-R2:not-in-the-set-up,not-with-the-coin", "*.cheat")
	switch r.before.Phase {
	case sharedboard.ChoosePhase:
		r.Doubt("BOARD-R1:winner-chooses")
		r.Doubt("BOARD-R8:starter-bans-first")
	case sharedboard.BanPhase:
		r.Doubt("BOARD-R8:starter-bans-first,starter-replaces-first,bans-unseen,banned-card-leaves")
		r.Doubt("BOARD-R7:one-zone")
		r.Doubt("BOARD-R6:shuffled-first,three-shared,only-three")
	default:
		r.Doubt("BOARD-R8:starter-replaces-first,replacements-unseen,no-shuffle-on-keeping")
	}
}

// doubtLoading notes what a position has that another reading would not allow.
func (r *review) doubtLoading() {
	for _, p := range players {
		side := r.before.Side(p)
		if side.Energy > 0 {
			r.Doubt("BOARD-R4:cap,beyond-the-cap", blame.Of(p, "energy"))
		}
		if side.ExtensionsUsed > 0 {
			r.Doubt("BOARD-R21:three-extensions", blame.Reply)
		}
	}
}

// doubtHeroic is about a passive ability for the Heroic being, which bears on any step.
func (r *review) doubtHeroic() {
	isFor := func(c sharedboard.Card) bool { return aimAt(effectsOf(c, sharedboard.Passive), sharedboard.Heroic) }
	if r.hasSeveralHeroic() && slices.ContainsFunc(r.inPlay(), isFor) {
		r.Doubt("BOARD-R9:each-copy")
	}
}

// hasSeveralHeroic reports whether a board has had more than one copy of its Heroic being.
func (r *review) hasSeveralHeroic() bool {
	sides := []sharedboard.Side{r.before.North, r.before.South, r.after.North, r.after.South}
	return slices.ContainsFunc(sides, func(side sharedboard.Side) bool {
		return invariant.Copies(side.Heroic,
			cardsIn(side.Board)) > 1
	})
}

// doubt notes what the rulings have decided at one event.
func (r *review) doubt(e blame.Event, later blame.Log) {
	switch e.Kind {
	case "turn":
		r.doubtTurn(e, later)
	case "play", "activate", "trigger":
		r.doubtUse(e)
		r.doubtEffects(effectsOf(r.card(e.Card), triggersOf[e.Kind]...), e.Player)
	case "attack":
		r.doubtFight(e, later)
	case "share":
		r.Test(true, "BOARD-R7:leaves,theirs", "sharedboard")
		r.Doubt("BOARD-R7:any-number", blame.Missing("play"))
	case "afterlife", "gone", "overflow":
		r.doubtAfterlife(e)
	case "damage", "heal", "drawn":
		r.doubtLife(e)
	case "passive", "boost":
		if before, after := e.Number("health"); after < before {
			r.Doubt("BOARD-R11:lost-bonus,lowered-health")
		}
	case "revive":
		if len(effectsOf(r.card(e.Card), sharedboard.OnPlay)) > 0 {
			r.Doubt("BOARD-R26:revived-is-not-played")
		}
	case "control", "transform":
		r.Doubt("BOARD-R38", blame.Extra("attack"), blame.Missing("attack"), blame.Extra("activate"))
	case "grant":
		if len(r.card(e.Card).Keywords) > 0 { // a reading need not keep a keyword that the being has already
			r.Doubt("BOARD-R28", blame.Of(e.Player, "board", "*", "granted"))
		}
	case "no-room":
		r.Doubt("BOARD-R18:effect-does-nothing")
	case "refresh":
		r.Doubt("BOARD-R16:given-back-at-once", blame.Missing("activate"))
	case "energy":
		if e.Rule != "BOARD-R4" {
			r.Doubt("BOARD-R4:beyond-the-cap", blame.Of(e.Player, "energy"))
		}
	case "extend", "clock", "timeout":
		r.doubtClock(e)
	}
}

func (r *review) doubtTurn(e blame.Event, later blame.Log) {
	starter, ender := r.before.Side(e.Player), r.before.Side(e.Player.Opponent())
	r.Doubt("BOARD-R4:growth,cap,own-turn", "*.energy")
	if ender.Energy > 0 || starter.Energy > 0 || r.Events.Until("turn").Has("energy") {
		r.Doubt("BOARD-R5:lost,gone-at-once", "*.energy")
		r.doubtUnspentEnergy("BOARD-R5:harmless", e.Player, ender.Energy)
		r.doubtUnspentEnergy("BOARD-R5:harmless/own", e.Player.Opponent(), ender.Energy)
	}
	hasLostAll := e.Amount == 10 && starter.Cheat > 0 && r.theirs.Side(e.Player).Cheat == 0 // as no reading does
	if e.Amount >= 10 && !hasLostAll {
		r.Doubt("BOARD-R2:fifth-turn,adds-up,second-stays", "*.cheat")
	} else if e.Amount == 2 {
		r.Doubt("BOARD-R2:not-in-the-set-up,not-with-the-coin", "*.cheat")
	}
	if later.Has("trigger") {
		r.Doubt("BOARD-R10")
	}
	all := slices.Concat(r.after.North.Board, r.after.South.Board, starter.Board, ender.Board)
	if slices.ContainsFunc(all, func(c sharedboard.Permanent) bool { return c.Fever }) {
		r.Doubt("BOARD-R15:ends-as-the-turn-starts,lasts", blame.Missing("attack"))
	}
	isBoosted := func(c sharedboard.Permanent) bool { return c.AttackChange != 0 || c.HealthChange != 0 }
	if slices.ContainsFunc(all, isBoosted) || r.Events.Has("boost") {
		r.Test(!r.Events.Has("trigger"), "BOARD-R28:changes-last")
	}
	hasGrant := func(c sharedboard.Permanent) bool { return len(c.Granted) > 0 }
	if slices.ContainsFunc(all, hasGrant) || r.Events.Has("grant") {
		r.Test(!r.Events.Has("trigger"), "BOARD-R28:grants-last")
	}
}

// doubtUnspentEnergy is about a reading in which what is left of a turn's energy hurts a player.
func (r *review) doubtUnspentEnergy(point string, victim core.Player, unspent int) {
	keys := []blame.Key{blame.Of(victim, "life")}
	isPlain := r.after.Side(victim).Life.Or(0) > unspent && !r.Events.Has("damage", "heal") &&
		!r.Events.Until("turn").Has("energy")
	if !isPlain {
		keys = append(keys, blame.Outcome)
	}
	r.Test(isPlain && unspent > 0, point, keys...)
}

// doubtUse is about paying for a card or an ability, and about the order of triggers.
func (r *review) doubtUse(e blame.Event) {
	side, card := r.before.Side(e.Player), r.card(e.Card)
	energy := blame.Of(e.Player, "energy")
	if e.Is("play") && side.Cheat > 0 && r.before.Turn >= 10 { // a record need not show that Cheat is gone
		r.Doubt("BOARD-R2:fifth-turn,second-stays", energy)
	}
	switch {
	case e.Is("play") && side.Cheat > 1:
		r.Doubt("BOARD-R2:on-one-card", energy, blame.Of(e.Player, "cheat"))
		r.Doubt("BOARD-R3:stops-at-nothing", energy)
	case e.Is("play") && side.Cheat > card.Cost:
		r.Doubt("BOARD-R3:stops-at-nothing", energy)
	case e.Is("activate"):
		r.Doubt("BOARD-R16:printed-cost", energy)
		if side.Cheat > 0 {
			r.Doubt("BOARD-R3:not-for-abilities", energy)
		}
	case e.Is("trigger") && r.countTriggers() > 1:
		r.Doubt("BOARD-R20:acting-player-first,oldest-first")
		r.Doubt("BOARD-R25:in-order-of-arising,hero-first,gone-does-nothing")
	}
	if e.Is("trigger") && r.Events.Has("play") {
		r.Doubt("BOARD-R25:triggers-wait")
	}
}

// countTriggers includes those that the end of the game or a card's leaving may have dropped.
func (r *review) countTriggers() int {
	count := len(r.Events.Of("trigger"))
	if r.after.Outcome.Over() || r.Events.From("trigger").Has("destroy", "return") {
		count++
	}
	return count
}

// doubtEffects is about what some effects of p's do, whether they happen or are only allowed.
func (r *review) doubtEffects(effects []sharedboard.Effect, p core.Player) {
	side := r.before.Side(p)
	if len(effects) > 1 {
		r.Presume("BOARD-R25:printed-order")
	}
	if len(effects) > 1 && r.Events.Has("wound", "destroy", "return", "transform", "control", "win", "drawn") {
		r.Doubt("BOARD-R25:gone-does-nothing")
		r.Doubt("BOARD-R20:deaths-after-each-effect")
	}
	if aimAt(effects, sharedboard.Heroic) && r.hasSeveralHeroic() {
		r.Doubt("BOARD-R9:each-copy")
	}
	if aimAt(effects, chosenTargets...) && r.hasKeyword(sharedboard.Burrow) {
		r.Doubt("BOARD-R14:abilities-reach")
	}
	if does(effects, sharedboard.Revive, sharedboard.Summon, sharedboard.Deploy) && r.beings(side) >= 7 {
		r.Doubt("BOARD-R18:effect-does-nothing")
	}
	if does(effects, sharedboard.Recall) && len(side.Hand) >= 9 {
		r.Doubt("BOARD-R18:full-hand-destroys")
	}
}

func (r *review) doubtFight(e blame.Event, later blame.Log) {
	wounds := later.Until("destroy").Of("wound")
	if len(wounds) == 0 {
		return
	}
	isPlain := !later.Has("trigger", "passive") && !r.hasKeyword(sharedboard.Aerial)
	strikesBack := len(wounds) > 1 && wounds[1].Amount > 0
	left, after := wounds[0].Number("health")
	if after > 0 {
		r.Test(isPlain && strikesBack, "BOARD-R11:strike-back")
	} else {
		r.Test(isPlain && strikesBack, "BOARD-R11:strike-back,same-moment/kill")
	}
	if wounds[0].Amount > left {
		isLethal := wounds[0].Amount >= r.after.Side(wounds[0].Player).Life.Or(0)
		r.Test(isPlain, "BOARD-R11:no-excess", blame.Unless(isLethal, blame.Of(wounds[0].Player, "life"))...)
	}
	if r.hasKeyword(sharedboard.Aerial) {
		r.Doubt("BOARD-R13:struck-back")
	}
	// A trigger on the attack can have moved the defender, or have dealt the first wound.
	if board := r.before.Side(e.Player.Opponent()).Board; blame.ItemAt(board, e.Target.Place).Fever {
		r.Doubt("BOARD-R15:strikes-back")
	}
}

func (r *review) doubtAfterlife(e blame.Event) {
	piles := []blame.Key{blame.Of(e.Player, "afterlife"), blame.Of(e.Player, "gone")}
	mourns := len(effectsOf(r.card(e.Card), sharedboard.OnDestroyed)) > 0 || r.hasTrigger(sharedboard.AllyDestroyed)
	switch {
	case e.Rule == "BOARD-R19":
		r.Test(true, "BOARD-R19:spells-to-the-afterlife", piles...)
	case e.Rule == "BOARD-R18":
		r.Doubt("BOARD-R18:full-hand-destroys,nothing-triggers")
	case e.Is("overflow") && mourns:
		r.Doubt("BOARD-R18:nothing-triggers")
	case r.Events.Has("discard"):
		r.Test(!mourns, "BOARD-R17:to-the-afterlife", piles...)
		r.Doubt("BOARD-R17:repeatable", blame.Missing("trade"))
		if mourns {
			r.Doubt("BOARD-R17:not-destroyed")
		}
	}
}

func (r *review) doubtLife(e blame.Event) {
	life := blame.Of(e.Player, "life")
	switch _, after := e.Number("life"); {
	case e.Is("damage") && after < 0 && r.theirs.Side(e.Player).Life == r.after.Side(e.Player).Life:
		r.Act("BOARD-R20")
	case e.Is("damage") && after < 0 && r.theirs.Side(e.Player).Life.Or(0) <= 0:
		r.Show(r.theirs.Side(e.Player).Life.Or(0) == 0, "BOARD-R20:below-nothing", life)
	case e.Is("heal"):
		r.doubtHealing(e)
	case e.Is("drawn"):
		r.Doubt("BOARD-R20:both-lose")
	}
}

// doubtHealing is about a card that would have taken a life above the hero's.
func (r *review) doubtHealing(e blame.Event) {
	_, life := e.Number("life")
	isCapped := len(e.Changes) == 0 || life == cmp.Or(r.card(r.before.Side(e.Player).Hero).Life, 30)
	if isCapped {
		r.Doubt("BOARD-R20:healing-stops", blame.Unless(r.after.Outcome.Over(), blame.Of(e.Player, "life"))...)
	}
}

func (r *review) doubtClock(e blame.Event) {
	side := r.before.Side(e.Player)
	switch {
	case e.Is("extend"):
		r.Act("BOARD-R21")
	case r.before.TimeAdded > 0:
		r.Doubt("BOARD-R21:thirty-seconds")
	}
	if !e.Is("timeout") {
		return
	}
	if side.ExtensionsUsed < 3 {
		r.Test(true, "BOARD-R21:only-when-asked/timeout")
	}
	if suite.TurnOf(reflect.ValueOf(r.theirs)) != suite.TurnOf(reflect.ValueOf(r.before)) || r.theirs.Outcome.Over() {
		r.Doubt("BOARD-R21:timeout-ends-the-turn,abilities-on-a-timeout,trade-cancelled")
	}
}
