package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// An act is one effect on one of the things that it reaches.
type act struct {
	*effect
	rule core.RuleID // by which it happens
	side core.Player // whose thing it is
	lane int         // or onMage
}

// resolve does one effect, on its owner's side first and from left to right (WYRD-R21).
func (g *Game) resolve(from *source, e *effect) {
	for _, side := range referee.Sides(from.owner) {
		if !e.target.sides.Has(side == from.owner) {
			continue
		}
		if g.ref.Listening() && e.target.thing == aLane {
			g.tellIfNoLane(from, e, side)
		}
		if e.target.thing != aMage {
			for _, lane := range g.reached(from, e.target, side).List() {
				g.credit(from)
				e.do(g, act{e, from.rule, side, int(lane)})
			}
		} else if !g.ref.Over() {
			g.credit(from)
			e.do(g, act{e, from.rule, side, onMage})
		}
	}
}

// The code of the deeds, which the rows of words.go name.

func (g *Game) creatureAt(a act) *creature { return &g.mages[a.side].lanes[a.lane] }

func (g *Game) poison(a act) { g.afflict(a, poisoned) }
func (g *Game) stun(a act)   { g.afflict(a, stunned) }
func (g *Game) buff(a act)   { g.afflict(a, buffed) }

func (g *Game) damage(a act) { g.harm(a.side, a.lane, int32(a.Amount), a.rule) }

// bring does nothing if an earlier arrival has filled the lane.
func (g *Game) bring(a act) {
	if !g.mages[a.side].occupied.Has(uint8(a.lane)) {
		g.arrive(a.side, a.lane, a.brings, a.rule)
	} else {
		g.tellNoLane(a.side, a.brings)
	}
}

func (g *Game) healMage(a act) {
	m := &g.mages[a.side]
	amount := int32(a.Amount)
	isSetUp := a.rule == "WYRD-1.7"                               // which adds to the base, whatever the cap
	if most := int32(g.options.HealthCap); most > 0 && !isSetUp { // WYRD-R1
		amount = min(amount, max(0, most-m.health))
	}
	m.health = limit.Add(m.health, amount)
	g.ref.Tell(a.rule, "heal", "{player} gains {n} and has {m} health",
		facts{Player: a.side, N: amount, M: m.health, At: referee.AtPlayer(a.side)})
	g.noteHealing(a, amount)
}

func (g *Game) healCreature(a act) {
	c := g.creatureAt(a)
	amount := min(int32(a.Amount), c.wounds) // WYRD-R1
	c.wounds -= amount
	about := facts{Player: a.side, Card: c.card, N: amount, M: g.healthLeft(c), At: referee.At(a.side, a.lane)}
	g.ref.Tell(a.rule, "mend", "{player}'s {card} regains {n} and has {m} health", about)
	g.noteHealing(a, amount)
}

func (g *Game) giveEnergy(a act) {
	if a.trigger.moment == atSetup {
		g.adjust(a.side, a.change, a.rule) // WYRD-R23: this triggers nothing
	} else {
		g.changeEnergy(a.side, a.change, a.rule)
	}
}

func (g *Game) destroy(a act) {
	c := g.creatureAt(a)
	c.wounds = int32(g.def(c.card).Health)
	c.doomed = true
	g.dying = true
	g.ref.Tell(a.rule, "doom", "{player}'s {card} loses all its health", facts{Player: a.side, Card: c.card})
}

func (g *Game) strengthen(a act) {
	c := g.creatureAt(a)
	about := facts{Player: a.side, Card: c.card, N: int32(a.Amount)}
	c.attackChange = limit.Add(c.attackChange, about.N)
	g.ref.Tell(a.rule, "strengthen", "The attack of {player}'s {card} changes by {n}", about)
}

func (g *Game) transform(a act) {
	c := g.creatureAt(a)
	about := facts{Player: a.side, Card: c.card, Other: a.brings}
	c.card = a.brings // keeping all else: WYRD-R16
	g.noteHealth(c)
	rule := a.rule
	if a.When == EnergyAbove {
		rule = "WYRD-6.5"
	}
	g.ref.Tell(rule, "transform", "{player}'s {card} becomes {other}", about)
}
