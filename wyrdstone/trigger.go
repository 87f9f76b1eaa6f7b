package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// A source is a card whose effects are happening.
type source struct {
	rule    core.RuleID // by which they happen
	owner   core.Player
	card    cardset.ID
	lane    int      // of a creature, living or dead
	serial  serial   // of a living one
	chosen  choice   // of a spell or rune
	changed counters // the change of energy that triggers it
	remains *remains // of the death that triggers it
}

// A choice is the creature that a spell or rune is aimed at.
type choice struct {
	side   core.Player
	lane   int
	serial serial
}

// fireCreatures triggers those of a side's creatures that are still there, from
// left to right (WYRD-R15).
func (g *Game) fireCreatures(step *source, r roll, when moment) {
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
func (g *Game) fireEach(step *source, cards []cardset.ID, when moment) {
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
func (g *Game) fire(from *source, when moment) {
	if g.def(from.card).script != nil {
		g.perform(from, when)
		return
	}
	announced := when == whenPlayed
	effects := g.def(from.card).on[when]
	for i := range effects {
		if g.ref.Over() || g.isGone(from) {
			return
		}
		e := &effects[i]
		if e.trigger.met != nil && !e.trigger.met(g, *from, e) {
			continue
		}
		if !announced {
			if !g.ref.CountTrigger(from.owner) {
				return
			}
			g.credit(from)
			g.ref.Tell(from.rule, "trigger", "{player}'s {card} triggers", facts{Player: from.owner, Card: from.card})
			announced = true
		}
		g.resolve(from, e)
		g.checkDeaths()
	}
}

// isGone reports whether a source is a living creature that has since left, or changed form.
func (g *Game) isGone(from *source) bool {
	c := &g.mages[from.owner].lanes[from.lane]
	return from.serial != 0 && (c.serial != from.serial || c.card != from.card)
}
