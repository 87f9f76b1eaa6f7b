package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// An act is one effect on one of the things that it reaches.
type act struct {
	*effect
	rule  core.RuleID // by which it happens
	by    ability.Dealer
	on    ability.Ref
	side  core.Player // whose thing it is
	place uint8       // of a creature or trap
	// ends says that a change of control has lasted its time.
	ends   bool
	record ability.Record
	// brings has its card picked, and Amount its count worked out.
	brings cardset.ID
	Amount int
}

// The code of the deeds, which the rows of deedwords.go name.

func (g *Game) destroyCreature(a act) { g.destroy(a.side, a.place, a.rule) }
func (g *Game) forceToAttack(a act)   { g.toAttack(a.side, a.place, "SHARD-R6") }
func (g *Game) forceToDefense(a act)  { g.toDefense(a.side, a.place, "SHARD-R6") }
func (g *Game) drawCards(a act)       { g.draw(a.side, a.Amount, a.rule) }

func (g *Game) damageBinder(a act) {
	g.abilities.Damage(a.on, int32(a.Amount), a.rule)
}

func (g *Game) healBinder(a act) {
	b := &g.binders[a.side]
	amount := int32(a.Amount)
	if g.options.CoreCapped { // SHARD-R17
		amount = min(amount, max(0, startingCore-b.core))
	}
	b.core = limit.Add(b.core, amount)
	g.ref.Tell(a.rule, "heal", "{player} gains {n} and has {m} Core",
		facts{Player: a.side, N: amount, M: b.core, At: referee.AtPlayer(a.side)})
	g.abilities.Healed(a.on, amount)
}

func (g *Game) changePower(a act) {
	c := &g.binders[a.side].field[a.place]
	if a.ThisTurn {
		c.turnChange = limit.Add(c.turnChange, int32(a.Amount))
	} else {
		c.powerChange = limit.Add(c.powerChange, int32(a.Amount))
	}
	g.tellPower(a.side, c, "SHARD-5.1")
}

func (g *Game) stopAttack(a act) { g.dropAttackBy(a.side, a.place) }
