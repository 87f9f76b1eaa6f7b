package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// checkTarget checks the target that p has chosen for a card.
func (g *Game) checkTarget(p core.Player, d *definition, t target) referee.Verdict {
	fits := false
	switch d.choice {
	case "":
		if t.zone != nowhere {
			return referee.Forbid("SHARD-R21", "the card takes no target")
		}
		return referee.Allow()
	case Strongest:
		return g.checkRevival(&g.binders[p], t.card)
	case HandOrField, OwnDust:
		return g.checkFusion(&g.binders[p], d.choice, t.card)
	case EnemyTrap:
		fits = t.zone == enemyTraps && g.binders[p.Opponent()].hasTrapAt(t.place)
	default:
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
	side := p
	if t.zone == enemyField {
		side = p.Opponent()
	} else if t.zone != ownField {
		return false
	}
	b := &g.binders[side]
	if !b.occupied.Has(t.place) || !g.describes(d.choice, side == p, &b.field[t.place]) {
		return false
	}
	for i := range d.Effects {
		if e := &d.Effects[i]; e.Target == d.choice && e.Do.changes(&b.field[t.place]) {
			return true
		}
	}
	return false
}

// describes reports whether a creature, own or not, is of the kind that a target word names.
func (g *Game) describes(word Target, own bool, c *creature) bool {
	switch word {
	case OwnCreature, OwnCreatures:
		return own
	case OwnFusion:
		return own && g.def(c.card).Kind == FusionCard
	case EnemyCreature, EnemyCreatures:
		return !own
	case EnemyDefender, EnemyDefenders:
		return !own && c.stance != AttackPosition
	case EnemyAttackers:
		return !own && c.stance == AttackPosition
	}
	return true
}

// changes reports whether the deed would do anything to a creature (SHARD-R22).
func (d Deed) changes(c *creature) bool {
	switch d {
	case ToAttack:
		return c.stance != AttackPosition
	case ToDefense:
		return c.stance == AttackPosition
	}
	return true
}

// reached returns the places on one side where an effect acts now. A chosen
// creature is judged once, when it is chosen.
func (g *Game) reached(u use, e *Effect, side core.Player) (reached places) {
	b, own := &g.binders[side], side == u.owner
	for _, place := range b.occupied.List() {
		var meant bool
		switch e.Target {
		case Self:
			meant = own && place == u.cause
		case Intruder:
			meant = !own && place == u.cause
		case AllCreatures, OwnCreatures, EnemyCreatures, EnemyDefenders, EnemyAttackers:
			meant = g.describes(e.Target, own, &b.field[place])
		default:
			meant = place == u.chosen.place && own == (u.chosen.zone == ownField)
		}
		if meant && e.Do.changes(&b.field[place]) {
			reached = reached.With(place)
		}
	}
	return reached
}
