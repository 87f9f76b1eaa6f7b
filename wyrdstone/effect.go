package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
)

// resolve does one effect, on its owner's side first (WYRD-R21).
func (g *Game) resolve(from *source, e *effect) {
	switch e.Target {
	case Owner:
		g.affectMage(from, e, from.owner)
	case Opponent:
		g.affectMage(from, e, from.owner.Opponent())
	case BothMages:
		g.affectMage(from, e, from.owner)
		g.affectMage(from, e, from.owner.Opponent())
	case EmptyLane:
		if empty := g.emptyLanes(&g.mages[from.owner]).List(); len(empty) > 0 {
			g.arrive(from.owner, int(empty[0]), e.brings, from.rule)
		}
	case OwnLane:
		if !g.mages[from.owner].occupied.Has(uint8(from.lane)) {
			g.arrive(from.owner, from.lane, e.brings, from.rule)
		}
	default:
		g.affectCreatures(from, e, from.owner)
		g.affectCreatures(from, e, from.owner.Opponent())
	}
}

func (g *Game) affectMage(from *source, e *effect, p core.Player) {
	switch amount := int32(e.Amount); {
	case g.ref.Over():
	case e.Do == Damage:
		g.hurt(p, amount, from.rule)
	case e.Do == Heal:
		m := &g.mages[p]
		m.health = limit.Add(m.health, amount) // WYRD-R1: no cap
		g.ref.Tell(from.rule, "heal", "{player} gains {n} and has {m} health", facts{Player: p, N: amount, M: m.health})
	case e.Do == Poison:
		g.afflict(p, onMage, e, from.rule)
	case e.When == Setup:
		g.adjust(p, e.change, from.rule) // WYRD-R23
	default:
		g.changeEnergy(p, e.change, from.rule)
	}
}

func (g *Game) affectCreatures(from *source, e *effect, side core.Player) {
	m := &g.mages[side]
	for i, lane := range m.occupied.List() {
		if from.reaches(e.Target, side == from.owner, int(lane), m.lanes[lane].serial, i == 0) {
			g.affectCreature(from, e, side, int(lane))
		}
	}
}

// reaches reports whether a target word means a creature, own or not.
func (from *source) reaches(word Target, own bool, lane int, s serial, leftmost bool) bool {
	switch word {
	case AllCreatures:
		return true
	case OwnCreatures:
		return own
	case EnemyCreatures:
		return !own
	case LeftmostAlly:
		return own && leftmost
	case LeftmostEnemy:
		return !own && leftmost
	case Self:
		return s == from.serial
	case Facing:
		return !own && lane == from.lane
	case Neighbors:
		return own && (lane == from.lane-1 || lane == from.lane+1)
	}
	return s == from.chosen.serial
}

func (g *Game) affectCreature(from *source, e *effect, p core.Player, lane int) {
	c := &g.mages[p].lanes[lane]
	about := facts{Player: p, Card: c.card, Other: e.brings, N: int32(e.Amount)}
	switch e.Do {
	case Damage:
		g.wound(p, c, about.N, from.rule)
	case Heal:
		about.N = min(about.N, c.wounds) // WYRD-R1
		c.wounds -= about.N
		about.M = g.healthLeft(c)
		g.ref.Tell(from.rule, "mend", "{player}'s {card} regains {n} and has {m} health", about)
	case Destroy:
		c.wounds, g.dying = limit.Sum, true
	case Strengthen:
		c.attackChange = limit.Add(c.attackChange, about.N)
		g.ref.Tell(from.rule, "strengthen", "The attack of {player}'s {card} changes by {n}", about)
	case Transform:
		c.card = e.brings // keeping all else: WYRD-R16
		g.noteHealth(c)
		rule := from.rule
		if e.When == EnergyAbove {
			rule = "WYRD-6.5"
		}
		g.ref.Tell(rule, "transform", "{player}'s {card} becomes {other}", about)
	default:
		g.afflict(p, lane, e, from.rule)
	}
}
