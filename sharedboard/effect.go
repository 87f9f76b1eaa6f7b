package sharedboard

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
	rule core.RuleID // by which it happens
	by   ability.Dealer
	on   ability.Ref
	side core.Player // whose thing it is
	// ends says that a change of control has lasted its time.
	ends   bool
	brings cardset.ID
	record ability.Record
	// Amount, which is also the attack of a boost, and Health have their count worked out.
	Amount, Health int32
}

// The code of the deeds on life, health, energy and the draw, which the rows of deedwords.go name.

func (g *Game) drawCards(a act) { g.draw(a.side, int(a.Amount), "BOARD-3.3") }
func (g *Game) giveCheat(a act) { g.gainCheat(a.side, a.Amount, a.rule) }

func (g *Game) damage(a act) {
	g.abilities.Damage(a.on, a.Amount, a.rule)
}

func (g *Game) healBeing(a act) {
	amount := min(a.Amount, g.permanent(a.on).damage)
	g.mend(a.side, g.permanent(a.on), amount, a.rule)
	g.abilities.Healed(a.on, amount)
}

func (g *Game) destroy(a act) {
	c := g.permanent(a.on)
	g.abilities.Remember(a.on) // BOARD-R29
	c.damage = c.health
	c.marks |= doomed
	g.noteHealth(a.side, c)
	g.ref.Tell(a.rule, "doom", "{player}'s {card} is to be destroyed", facts{Player: a.side, Card: c.card})
}

func (g *Game) healPlayer(a act) {
	s := &g.players[a.side]
	amount := min(a.Amount, g.mostLife(s)-s.life)
	s.life += amount
	g.ref.Tell(a.rule, "heal", "{player} regains {n} and has {m} life",
		facts{Player: a.side, N: amount, M: s.life, At: referee.AtPlayer(a.side)})
	g.abilities.Healed(a.on, amount)
}

func (g *Game) setLife(a act) {
	s := &g.players[a.side]
	s.life = min(a.Amount, g.mostLife(s))
	g.ref.Tell(a.rule, "life", "{player} now has {n} life", facts{Player: a.side, N: s.life, At: referee.AtPlayer(a.side)})
}

func (g *Game) giveEnergy(a act) {
	s := &g.players[a.side]
	s.energy = limit.Add(s.energy, a.Amount)
	g.ref.Tell(a.rule, "energy", "{player} has {n} energy", facts{Player: a.side, N: s.energy})
}

func (g *Game) drain(a act) {
	s := &g.players[a.side]
	s.energy = max(0, s.energy-a.Amount)
	g.ref.Tell(a.rule, "energy", "{player} has {n} energy", facts{Player: a.side, N: s.energy})
}

func (g *Game) refresh(a act) {
	g.players[a.side].heroUsed = 0
	g.ref.Tell("BOARD-1.2", "refresh", "{player}'s hero can use its abilities again", facts{Player: a.side})
}
