package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// attack has p's creatures strike: the Keepers, then the rest, each from left
// to right (WYRD-4.1, 4.4, R15).
func (g *Game) attack(p core.Player) {
	m := &g.mages[p]
	all, keepers := g.callRoll(m), zones.Places(0)
	for _, lane := range all.lanes.List() {
		if g.def(m.lanes[lane].card).first {
			keepers = keepers.With(lane)
		}
	}
	g.strikeInOrder(p, roll{keepers, all.latest}, "WYRD-4.4")
	g.strikeInOrder(p, roll{all.lanes.Except(keepers), all.latest}, "WYRD-4.1")
}

func (g *Game) strikeInOrder(p core.Player, r roll, order core.RuleID) {
	for _, lane := range r.lanes.List() {
		if g.mages[p].stillThere(r, lane) && !g.ref.Over() {
			g.takeTurnToStrike(p, int(lane), order)
		}
	}
}

// takeTurnToStrike is a creature's moment, which the rule of order gives it.
func (g *Game) takeTurnToStrike(p core.Player, lane int, order core.RuleID) {
	c := &g.mages[p].lanes[lane]
	about := facts{Player: p, Card: c.card, N: int32(lane + 1)}
	switch isStunned, bonus := g.countDown(p, lane); {
	case isStunned:
		g.ref.Tell("WYRD-R12", "skip", "{player}'s {card} in lane {n} is stunned and does not attack", about)
	case g.options.SummoningDelay && g.mages[p].arrived.Has(uint8(lane)):
		g.ref.Tell("WYRD-R5", "skip", "{player}'s {card} in lane {n} has just arrived and does not attack", about)
	default:
		g.ref.Tell(order, "attack", "{player}'s {card} in lane {n} attacks", about)
		g.strike(p, lane, max(0, limit.Clamp(int64(g.def(c.card).Attack)+int64(c.attackChange)+bonus))) // WYRD-R6
	}
}

func (g *Game) strike(p core.Player, lane int, damage int32) {
	enemy := p.Opponent()
	target := &g.mages[enemy].lanes[lane]
	about := facts{Player: p, Card: g.mages[p].lanes[lane].card, Other: target.card, N: damage}
	if g.mages[enemy].occupied.Has(uint8(lane)) {
		g.ref.Tell("WYRD-4.2", "strike", "It strikes {opponent}'s {other} for {n}", about)
		g.wound(enemy, target, damage, "WYRD-R6")
		about.M = g.healthLeft(target)
	} else {
		g.ref.Tell("WYRD-4.3", "strike", "Nothing faces it, so it strikes {opponent} for {n}", about)
		g.hurt(enemy, damage, "WYRD-R6")
		about.M = g.mages[enemy].health
	}
	if g.strikes != nil {
		g.noteStrike(lane, about)
	}
	g.checkDeaths()
}

func strikeFirst(d *definition) { d.first = true }
