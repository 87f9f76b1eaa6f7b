package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// checkTarget checks the target that p has chosen for a card.
func (g *Game) checkTarget(p core.Player, d *definition, t target) referee.Verdict {
	if d.choice == nil {
		if t.zone != nowhere {
			return referee.Forbid("SHARD-R21", "the card takes no target")
		}
		return referee.Allow()
	}
	fits := false
	switch d.choice.thing {
	case aFallen:
		return g.checkRevival(&g.binders[p], t.card)
	case aFusion:
		return g.checkFusion(&g.binders[p], d.choice.name, t.card)
	case aTrap:
		fits = t.zone == enemyTraps && g.binders[p.Opponent()].hasTrapAt(t.place)
	case aCreature:
		fits = g.affectsChosen(p, d, t)
	}
	if !fits {
		return wrongTarget
	}
	return referee.Allow()
}

var wrongTarget = referee.Forbid("SHARD-R21", "the card must name a target that it can affect")

func (g *Game) countTargets(p core.Player, d *definition) int {
	var room targetRoom
	return len(g.targets(room[:0], p, d))
}

// affectsChosen reports whether t is a creature of the kind that a card asks
// for, and one that it would change.
func (g *Game) affectsChosen(p core.Player, d *definition, t target) bool {
	if t.zone != ownField && t.zone != enemyField {
		return false
	}
	own := t.zone == ownField
	b := &g.binders[p]
	if !own {
		b = &g.binders[p.Opponent()]
	}
	if !d.choice.sides.Has(own) || !b.occupied.Has(t.place) {
		return false
	}
	c := &b.field[t.place]
	if !g.fits(d.choice, c) {
		return false
	}
	for i := range d.effects {
		if e := &d.effects[i]; e.target == d.choice && e.changes(c) {
			return true
		}
	}
	return false
}

// fits reports whether a creature is of the kind that a target word names.
func (g *Game) fits(word *targetWord, c *creature) bool { return word.fits == nil || word.fits(g, c) }

func isDefender(_ *Game, c *creature) bool { return c.defends() }
func isAttacker(_ *Game, c *creature) bool { return c.inAttackPosition() }
func isFusion(g *Game, c *creature) bool   { return g.def(c.card).Kind == FusionCard }

// changes reports whether the effect would do anything to a creature (SHARD-R22).
func (e *effect) changes(c *creature) bool { return e.deed.changes == nil || e.deed.changes(c) }

// reached returns the places on one side where an effect acts now. A chosen
// creature is judged once, when it is chosen.
func (g *Game) reached(u use, e *effect, side core.Player) (reached places) {
	b, own := &g.binders[side], side == u.owner
	if !e.target.sides.Has(own) {
		return 0
	}
	for _, place := range b.occupied.List() {
		c := &b.field[place]
		var meant bool
		switch {
		case e.target.chosen:
			meant = place == u.chosen.place && own == (u.chosen.zone == ownField)
		case e.target.cause:
			meant = place == u.cause
		default:
			meant = g.fits(e.target, c)
		}
		if meant && e.changes(c) {
			reached = reached.With(place)
		}
	}
	return reached
}
