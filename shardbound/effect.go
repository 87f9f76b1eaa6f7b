package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// A use is one resolution of a card's effects.
type use struct {
	rule   core.RuleID // by which they happen
	owner  core.Player
	cause  uint8 // the place of Self, or of the Intruder
	card   cardset.ID
	chosen target
}

// An act is one effect on one of the things that it reaches.
type act struct {
	use
	*effect
	side  core.Player // whose thing it is
	place uint8       // of a creature or trap
	// scripted is what only a script says of it.
	scripted *ability.Act
}

// fireUnaskedOnSummon fires an On summon that has at most one target.
func (g *Game) fireUnaskedOnSummon(s step) {
	g.tellNoRevival(s.player, g.binders[s.player].field[s.place].card)
	if g.abilities != nil {
		g.abilities.Rouse(g.refAt(s.player, s.place), ability.Event{When: ability.Summoned, Rule: "SHARD-R9"})
	}
	if d := g.def(g.binders[s.player].field[s.place].card); len(d.effects) > 0 {
		var room targetRoom
		for _, t := range g.targets(room[:0], s.player, d) {
			g.fireOnSummon(s, t)
		}
	}
}

func (g *Game) fireOnSummon(s step, chosen target) {
	if g.ref.CountTrigger(s.player) {
		card := g.binders[s.player].field[s.place].card
		g.ref.Credit(card, referee.At(s.player, int(s.place)))
		g.ref.Tell("SHARD-R9", "on-summon", "The On summon effect of {player}'s {card} fires",
			facts{Player: s.player, Card: card})
		g.resolve(use{rule: "SHARD-R9", owner: s.player, card: card, chosen: chosen, cause: s.place})
	}
}

// resolve does a card's effects in order, until the duel ends (SHARD-R17).
func (g *Game) resolve(u use) {
	d := g.def(u.card)
	if d.choice != nil && u.chosen.zone == nowhere {
		return // SHARD-R21
	}
	for i := 0; i < len(d.effects) && !g.ref.Over(); i++ {
		g.affect(act{use: u, effect: &d.effects[i]})
	}
}

// affect does one effect to each thing that it reaches, on its owner's side first (SHARD-R22).
func (g *Game) affect(a act) {
	for _, side := range referee.Sides(a.owner) {
		if !a.target.sides.Has(side == a.owner) {
			continue
		}
		a.side = side
		if a.target.thing == aCreature {
			g.affectCreatures(a)
		} else {
			a.place = a.chosen.place
			a.do(g, a)
		}
	}
	if a.target.thing == aBinder {
		g.checkForWinner()
	}
}

func (g *Game) affectCreatures(a act) {
	for _, place := range g.reached(a.use, a.effect, a.side).List() {
		a.place = place
		a.do(g, a)
	}
}

// The code of the deeds, which the rows of words.go name.

func (g *Game) destroyCreature(a act) { g.destroy(a.side, a.place, a.rule) }
func (g *Game) forceToAttack(a act)   { g.toAttack(a.side, a.place, "SHARD-R6") }
func (g *Game) forceToDefense(a act)  { g.toDefense(a.side, a.place, "SHARD-R6") }
func (g *Game) drawCards(a act)       { g.draw(a.side, a.Amount, a.rule) }

func (g *Game) damageBinder(a act) {
	if g.abilities == nil {
		g.hurt(a.side, int32(a.Amount), a.rule)
		return
	}
	if a.scripted == nil {
		g.abilities.Credit(g.dealerOf(a.use))
	}
	g.abilities.Damage(ability.PlayerRef(a.side), int32(a.Amount), a.rule)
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
	if g.abilities != nil {
		g.abilities.Healed(ability.PlayerRef(a.side), amount)
	}
}

func (g *Game) returnToHand(a act) {
	g.toHand(a.side, a.place, a.rule)
	g.dropSteps(a.side, a.place)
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
