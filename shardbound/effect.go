package shardbound

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
)

// A use is one resolution of a card's effects.
type use struct {
	rule   core.RuleID // by which they happen
	owner  core.Player
	chosen target
	cause  uint8 // the place of Self, or of the Intruder
}

func (d Deed) actsOnBinders() bool { return d == Damage || d == Heal || d == Draw }

// fireUnaskedOnSummon fires an On summon that has at most one target.
func (g *Game) fireUnaskedOnSummon(s step) {
	if d := g.def(g.binders[s.player].field[s.place].card); len(d.Effects) > 0 {
		var room targetRoom
		for _, t := range g.targets(room[:0], s.player, d) {
			g.fireOnSummon(s, t)
		}
	}
}

func (g *Game) fireOnSummon(s step, chosen target) {
	if g.ref.CountTrigger(s.player) {
		card := g.binders[s.player].field[s.place].card
		g.ref.Tell("SHARD-R9", "on-summon", "The On summon effect of {player}'s {card} fires", facts{Player: s.player, Card: card})
		g.resolve(use{owner: s.player, rule: "SHARD-R9", chosen: chosen, cause: s.place}, g.def(card))
	}
}

// resolve does a card's effects in order, until the duel ends (SHARD-R17).
func (g *Game) resolve(u use, d *definition) {
	if d.choice != "" && u.chosen.zone == nowhere {
		return // SHARD-R21
	}
	for i := 0; i < len(d.Effects) && !g.ref.Over(); i++ {
		switch e := &d.Effects[i]; {
		case e.Do == Revive:
			g.revive(u.owner, u.chosen.card)
		case e.Target == EnemyTrap:
			g.destroyTrap(u.owner.Opponent(), u.chosen.place)
		case e.Do.actsOnBinders():
			g.affectBinders(u, e)
		default:
			g.affectCreatures(u, e, u.owner)
			g.affectCreatures(u, e, u.owner.Opponent())
		}
	}
}

func (g *Game) affectBinders(u use, e *Effect) {
	if e.Target != Opponent {
		g.affectBinder(u, e, u.owner)
	}
	if e.Target != Owner {
		g.affectBinder(u, e, u.owner.Opponent())
	}
	g.checkForWinner()
}

func (g *Game) affectBinder(u use, e *Effect, p core.Player) {
	switch amount := int32(e.Amount); e.Do {
	case Damage:
		g.hurt(p, amount, u.rule)
	case Heal:
		b := &g.binders[p]
		b.core = limit.Add(b.core, amount) // SHARD-R17: no cap
		g.ref.Tell(u.rule, "heal", "{player} gains {n} and has {m} Core", facts{Player: p, N: amount, M: b.core})
	case Draw:
		g.draw(p, e.Amount, u.rule)
	}
}

func (g *Game) affectCreatures(u use, e *Effect, side core.Player) {
	for _, place := range g.reached(u, e, side).List() {
		switch c := &g.binders[side].field[place]; e.Do {
		case Destroy:
			g.destroy(side, place, u.rule)
		case Return:
			g.takeBack(side, c.card, u.rule, c.stance == FaceDown)
			g.leave(side, place)
		case ChangePower:
			g.changePower(side, c, e)
		case ToAttack:
			g.toAttack(side, place, "SHARD-R6")
		case ToDefense:
			g.toDefense(side, place, "SHARD-R6")
		case Unbind:
			g.unbind(side, place)
		}
	}
}

func (g *Game) changePower(p core.Player, c *creature, e *Effect) {
	if e.ThisTurn {
		c.turnChange = limit.Add(c.turnChange, int32(e.Amount))
	} else {
		c.powerChange = limit.Add(c.powerChange, int32(e.Amount))
	}
	g.tellPower(p, c, "SHARD-5.1")
}

func (g *Game) tellPower(p core.Player, c *creature, rule core.RuleID) {
	if !g.ref.Listening() {
		return
	}
	masked := ""
	if c.stance == FaceDown {
		masked = "The Power of {player}'s set creature changes"
	}
	g.ref.Confide(rule, "power", "{player}'s {card} now has Power "+g.powerText(c), masked, facts{Player: p, Card: c.card, N: g.power(c)})
}

// powerText gives a changed Power with the printed one (SHARD-5.2).
func (g *Game) powerText(c *creature) string {
	current, printed := int(g.power(c)), g.def(c.card).Power
	if current == printed {
		return fmt.Sprint(current)
	}
	return fmt.Sprintf("%d, printed %d", current, printed)
}
