package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// The bots' judgement of a position. It is no rule, and its numbers come from trial.

const (
	horizon = 4 // the turns for which each lane's fight is foreseen

	lifeWorth    = 40 // a point of a mage's health
	lowLife      = 30 // below which that counts double
	threatWorth  = 30 // a point of damage that is foreseen
	lethalWorth  = 3000
	attackWorth  = 200
	healthWorth  = 70 // a creature's
	costWorth    = 50 // stands for a creature's skills, which are not read
	woundWorth   = 20 // one that the winner of a fight is going to take
	energyWorth  = 220
	runeWorth    = 50
	stunWorth    = 80 // for each turn and point of attack
	lastingWorth = 70 // for each turn and point of a buff or a poison
)

// Evaluate returns how far p is ahead, for the bots of package sim. It reads only what p can
// see. A good creature is worth about 2000. The numbers may change between releases. It panics
// for anyone but North and South.
func (g *Game) Evaluate(p core.Player) int {
	lead := g.standing(p) - g.standing(p.Opponent())
	for i := range g.temporary {
		if t := &g.temporary[i]; t.side == p {
			lead += g.temporaryWorth(t)
		} else {
			lead -= g.temporaryWorth(t)
		}
	}
	return lead
}

// standing returns what p has, less the health that the enemy has left.
func (g *Game) standing(p core.Player) int {
	m, enemy := &g.mages[p], &g.mages[p.Opponent()]
	total := len(zones.Filled(m.belt[:])) * runeWorth
	for _, energy := range &m.energy {
		total += int(energy) * energyWorth
	}
	unopposed, foreseen := 0, 0 // the damage to the enemy in one turn, and within the horizon
	for _, lane := range m.occupied.List() {
		c := g.sizeUp(&m.lanes[lane])
		total += c.worth
		if enemy.occupied.Has(lane) {
			loss, damage := c.fight(g.sizeUp(&enemy.lanes[lane]), p == g.active)
			total -= loss
			foreseen += damage
		} else {
			unopposed += c.attack
			foreseen += c.attack * horizon
		}
	}
	life := int(enemy.health)
	if p == g.active && unopposed >= life {
		total += lethalWorth
	}
	total -= (life + min(life, lowLife)) * lifeWorth
	return total + (foreseen-min(life-foreseen, lowLife/2))*threatWorth
}

// A fighter is a creature, as far as it is judged.
type fighter struct{ attack, health, worth int }

func (g *Game) sizeUp(c *creature) fighter {
	d := g.def(c.card)
	attack, health := max(0, d.Attack+int(c.attackChange)), int(g.healthLeft(c))
	return fighter{attack, health, attack*attackWorth + health*healthWorth + d.Cost*costWorth}
}

// fight foresees the worth that a creature loses to the one that it faces, and the damage that
// it deals to the mage afterwards.
func (c fighter) fight(facing fighter, strikesFirst bool) (loss, damage int) {
	needs, gets := c.strikesToKill(facing), facing.strikesToKill(c)
	if !strikesFirst {
		gets--
	}
	if needs > gets {
		return c.worth / 3 * horizon / (horizon + gets), 0
	}
	turns := min(needs, horizon)
	return turns * facing.attack * woundWorth, (horizon - turns) * c.attack
}

func (c fighter) strikesToKill(other fighter) int {
	const never = 100
	if c.attack == 0 {
		return never
	}
	return (other.health + c.attack - 1) / c.attack
}

// temporaryWorth returns what a poison, stun or buff is worth to the side that it is on.
func (g *Game) temporaryWorth(t *temporary) int {
	turns := min(int(t.turns), horizon)
	switch t.kind {
	case buffed:
		return turns * int(t.amount) * lastingWorth
	case stunned:
		return -turns * g.def(g.mages[t.side].lanes[t.lane].card).Attack * stunWorth
	default:
		return -turns * int(t.amount) * lastingWorth
	}
}
