package shardbound

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
)

// The events whose sentences take some working out. They describe what the other
// files have decided.

func (g *Game) tellAttack(s step) {
	if !g.ref.Listening() {
		return
	}
	enemy := &g.binders[s.player.Opponent()]
	about := facts{Player: s.player, Card: g.binders[s.player].field[s.place].card}
	switch {
	case s.target == direct:
		g.ref.Tell("SHARD-4.9", "attack", "{player}'s {card} attacks {opponent} directly", about)
	case enemy.field[s.target].stance == FaceDown:
		g.ref.Tell("SHARD-2.7", "attack", "{player}'s {card} attacks a set creature", about)
	default:
		about.Other = enemy.field[s.target].card
		g.ref.Tell("SHARD-2.7", "attack", "{player}'s {card} attacks {opponent}'s {other}", about)
	}
}

func (g *Game) tellNoFight(s step) {
	g.ref.Tell("SHARD-R7", "no-fight", "{player}'s attack ends without a fight", facts{Player: s.player})
}

func (g *Game) tellDirect(p core.Player, attacker *creature) {
	if g.ref.Listening() {
		g.tellCurrentPower(p, attacker)
		g.ref.Tell("SHARD-4.10", "compare", "Power {n} meets no creature",
			facts{Player: p, Card: attacker.card, N: g.power(attacker)})
	}
}

func (g *Game) tellCurrentPower(p core.Player, c *creature) {
	about := facts{Player: p, Card: c.card, N: g.power(c)}
	if int(about.N) != g.def(c.card).Power {
		g.ref.Tell("SHARD-4.13", "power", "{player}'s {card} fights with Power "+g.powerText(c), about)
	}
	if int64(g.def(c.card).Power)+int64(c.powerChange)+int64(c.turnChange) < 0 {
		g.ref.Tell("SHARD-5.3", "power", "The Power of {player}'s {card} stops at {n}", about)
	}
}

func (g *Game) tellComparison(p core.Player, attacker, target *creature, f Fight) {
	if !g.ref.Listening() {
		return
	}
	a, t := g.fighter(attacker), g.fighter(target)
	about := facts{Player: p, Card: attacker.card, N: int32(a.Power), M: int32(resistance(a, t))}
	g.tellCurrentPower(p, attacker)
	stat := "Guard"
	if t.Stance == AttackPosition {
		stat = "Power"
		g.tellCurrentPower(p.Opponent(), target)
	} else if a.Crushing {
		halved := facts{Player: p.Opponent(), Card: target.card, N: int32(t.Guard), M: about.M}
		g.ref.Tell("SHARD-4.12", "crush", "Crushing halves Guard {n} to {m}", halved)
		if f.AttackerOwnerDamage+f.TargetOwnerDamage > 0 {
			g.ref.Tell("SHARD-R11", "crush", "The halved Guard also counts for the damage",
				facts{Player: halved.Player, Card: halved.Card})
		}
	}
	g.ref.Tell("SHARD-4.1", "compare", fmt.Sprintf("Power {n} meets %s {m}", stat), about)
	if !f.AttackerFalls && !f.TargetFalls {
		g.ref.Tell(f.Rule, "hold", "Neither creature falls", facts{Player: p})
	}
}

func (g *Game) tellPower(p core.Player, c *creature, rule core.RuleID) {
	if !g.ref.Listening() {
		return
	}
	masked := ""
	if c.stance == FaceDown {
		masked = "The Power of {player}'s set creature changes"
	}
	g.ref.Confide(rule, "power", "{player}'s {card} now has Power "+g.powerText(c), masked,
		facts{Player: p, Card: c.card, N: g.power(c)})
}

// powerText gives a changed Power with the printed one (SHARD-5.2, R25).
func (g *Game) powerText(c *creature) string {
	current, printed := int(g.power(c)), g.def(c.card).Power
	if current == printed {
		return fmt.Sprint(current)
	}
	return fmt.Sprintf("%d, printed %d", current, printed)
}
