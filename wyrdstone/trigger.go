package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A source is a card whose effects are happening.
type source struct {
	rule    core.RuleID // by which they happen
	owner   core.Player
	card    cardset.ID
	lane    int         // of a creature, living or dead
	serial  serial      // of a living one
	chosen  ability.Ref // of a spell or rune
	changed counters    // the change of energy that triggers it
	remains remains     // of the death that triggers it
}

// fireCreatures triggers those of a side's creatures that are still there, from
// left to right (WYRD-R15).
func (g *Game) fireCreatures(step *source, r roll, when ability.Moments) {
	m := &g.mages[step.owner]
	for _, lane := range r.lanes.List() {
		if c := &m.lanes[lane]; g.def(c.card).moments.Has(when) && m.stillThere(r, lane) {
			from := *step
			from.card = c.card
			from.lane = int(lane)
			from.serial = c.serial
			g.fire(&from, when)
		}
	}
}

// fireEach triggers skills, artifacts or tavern effects in loadout order.
func (g *Game) fireEach(step *source, cards []cardset.ID, when ability.Moments) {
	for _, card := range cards {
		if g.def(card).moments.Has(when) {
			from := *step
			from.card = card
			g.fire(&from, when)
		}
	}
}

// fire does a card's effects for one moment, checking for deaths after each
// (WYRD-R13), until the battle ends (R14) or its creature is gone (R21).
func (g *Game) fire(from *source, when ability.Moments) {
	effects := g.triggered(from, when)
	if effects == 0 || g.isGone(from) {
		return
	}
	var u ability.Use
	u.Rule, u.Owner, u.Card, u.Effects = from.rule, from.owner, from.card, effects
	u.Chosen, u.Subject = from.chosen, from.remains.Ref
	switch {
	case when == whenPlayed:
		u.Marks = ability.Told
	case when == whenDead:
		u.Self, u.Marks = from.remains.Ref, ability.Lingers
	case from.serial != 0:
		u.Self = g.abilities.At(from.owner, from.lane)
	}
	g.abilities.KeepAbout(&u)
	g.abilities.Perform(&u)
}

// triggered returns those of a card's effects whose trigger is met, as its moment comes (WYRD-R22).
func (g *Game) triggered(from *source, when ability.Moments) (effects zones.Numbers) {
	d := g.def(from.card)
	if !d.moments.Has(when) {
		return 0
	}
	for i, e := range d.effects {
		if e.trigger.Moments.Has(when) && !e.isAttached && (e.trigger.met == nil || e.trigger.met(g, *from, e)) {
			effects = effects.With(uint8(i))
		}
	}
	return effects
}

// isGone reports whether a source is a living creature that has since left, or changed form.
func (g *Game) isGone(from *source) bool {
	c := &g.mages[from.owner].lanes[from.lane]
	return from.serial != 0 && (c.serial != from.serial || c.card != from.card)
}
