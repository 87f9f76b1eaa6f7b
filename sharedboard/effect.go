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
	rule  core.RuleID // by which it happens
	side  core.Player // whose thing it is
	laid  cardset.ID  // a card of the Afterlife
	place int         // of a card on the board
	// scripted is what only a script says of it.
	scripted *ability.Act
}

// resolve does one effect, on its controller's side first (BOARD-R25).
func (g *Game) resolve(from *source, e *effect) {
	g.credit(from)
	a := act{effect: e, rule: from.rule, laid: from.named}
	if e.target.itself {
		a.laid = from.card
	}
	for _, side := range referee.Sides(from.owner) {
		if !e.target.sides.Has(side == from.owner) {
			continue
		}
		a.side = side
		if e.thing == aBeing || e.thing == anAura {
			g.affectBoard(from, a)
		} else {
			e.deed.does[e.thing](g, a)
		}
	}
	if e.deed.altersBoard {
		g.applyPassives()
	}
}

func (g *Game) affectBoard(from *source, a act) {
	s := &g.players[a.side]
	for a.place = 0; a.place < len(s.board()); a.place++ {
		if !from.reaches(a.target, s, &s.inPlay[a.place]) {
			continue
		}
		before := len(s.board())
		a.deed.does[a.thing](g, a)
		if len(s.board()) < before { // the next card has moved into this place
			a.place--
		}
	}
}

// The code of the deeds, which the rows of words.go name.

func (g *Game) permanentAt(a act) *permanent { return &g.players[a.side].inPlay[a.place] }

func (g *Game) drawCards(a act) { g.draw(a.side, a.Amount, "BOARD-3.3") }
func (g *Game) giveCheat(a act) { g.gainCheat(a.side, int32(a.Amount), a.rule) }

func (g *Game) damagePlayer(a act) {
	if g.abilities != nil {
		g.abilities.Damage(ability.PlayerRef(a.side), int32(a.Amount), a.rule)
		return
	}
	g.hurt(a.side, int32(a.Amount), a.rule)
}

func (g *Game) damageBeing(a act) {
	if g.abilities != nil {
		g.abilities.Damage(g.refAt(a.side, a.place), int32(a.Amount), a.rule)
		return
	}
	g.wound(a.side, g.permanentAt(a), int32(a.Amount), a.rule)
}

func (g *Game) healBeing(a act) {
	amount := min(int32(a.Amount), g.permanentAt(a).damage)
	g.mend(a.side, g.permanentAt(a), amount, a.rule)
	if g.abilities != nil {
		g.abilities.Healed(g.refAt(a.side, a.place), amount)
	}
}

func (g *Game) destroy(a act) {
	c := g.permanentAt(a)
	c.damage = c.health
	g.noteHealth(a.side, c)
	if g.abilities != nil {
		c.damage = limit.Sum // so that no bonus for being damaged saves it
	}
	g.ref.Tell(a.rule, "doom", "{player}'s {card} is to be destroyed", facts{Player: a.side, Card: c.card})
}

func (g *Game) healPlayer(a act) {
	s := &g.players[a.side]
	amount := min(int32(a.Amount), g.mostLife(s)-s.life)
	s.life += amount
	g.ref.Tell(a.rule, "heal", "{player} regains {n} and has {m} life",
		facts{Player: a.side, N: amount, M: s.life, At: referee.AtPlayer(a.side)})
	if g.abilities != nil {
		g.abilities.Healed(ability.PlayerRef(a.side), amount)
	}
}

func (g *Game) giveEnergy(a act) {
	s := &g.players[a.side]
	s.energy = limit.Add(s.energy, int32(a.Amount))
	g.ref.Tell(a.rule, "energy", "{player} has {n} energy", facts{Player: a.side, N: s.energy})
}

func (g *Game) refresh(a act) {
	g.players[a.side].heroUsed = 0
	g.ref.Tell("BOARD-1.2", "refresh", "{player}'s hero can use its abilities again", facts{Player: a.side})
}

func (g *Game) returnToHand(a act) {
	c := *g.permanentAt(a)
	g.forget(a.side, a.place)
	g.players[a.side].leave(a.place)
	if g.isToken(&c) {
		g.tellVanished(a.side, c.card)
		return
	}
	a.side = c.owner(a.side)
	card := c.card
	s := &g.players[a.side]
	fits := s.accept(card)
	g.ref.Tell(a.rule, "return", "{card} returns to {player}'s hand", facts{Player: a.side, Card: card})
	if !fits {
		g.overflow(a.side, card, "BOARD-R18")
	}
}

func (g *Game) boost(a act) {
	c := g.permanentAt(a)
	about := facts{Player: a.side, Card: c.card, N: int32(a.Attack), M: int32(a.Health)}
	c.attackChange = limit.Add(c.attackChange, about.N)
	c.healthChange = limit.Add(c.healthChange, about.M)
	if g.ref.Listening() {
		g.tellAltered(a, "boost", "{player}'s {card} changes by {n} attack and {m} health", about)
	}
}

func (g *Game) grant(a act) {
	c := g.permanentAt(a)
	c.granted = c.granted.with(a.grants)
	if a.grants.has(shield) {
		c.marks &^= unshielded
	}
	if g.ref.Listening() {
		g.tellAltered(a, "grant", "{player}'s {card} gains "+string(a.Keyword), facts{Player: a.side, Card: c.card})
	}
}

// recall takes a card from the Afterlife, if it is still there (BOARD-5.8, R18).
func (g *Game) recall(a act) {
	if !g.players[a.side].afterlife.Remove(a.laid) {
		g.tellMissing(a)
		return
	}
	if g.take(a.side, a.laid, "BOARD-R18") {
		about := facts{Player: a.side, Card: a.laid}
		g.ref.Tell("BOARD-5.8", "recall", "{card} comes back from {player}'s Afterlife to the hand", about)
	}
}

// revive needs room on the board, and its being still in the Afterlife (BOARD-5.8, R18).
func (g *Game) revive(a act) {
	s := &g.players[a.side]
	if s.checkRoom(g.def(a.laid)).Forbidden() || !s.afterlife.Has(a.laid) {
		g.tellNoRevival(a)
		return
	}
	s.afterlife.Remove(a.laid)
	g.enter(a.side, a.laid)
	about := facts{Player: a.side, Card: a.laid}
	g.ref.Tell("BOARD-5.8", "revive", "{card} comes back from {player}'s Afterlife to the board", about)
	g.applyPassives()
	g.welcome(a.side)
}
