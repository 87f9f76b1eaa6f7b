package sharedboard

import (
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The code of the deeds that make a card, or have it change sides, which the rows of deedwords.go name (BOARD-R38, R39).

func (g *Game) takeControl(a act) {
	to, c := a.by.Owner, *g.permanent(a.on)
	switch isFull := g.players[to].checkRoom(g.def(c.card)).Forbidden(); {
	case to == a.side:
		return
	case isFull && a.ends:
		g.destroy(a)
		return
	case isFull:
		g.tellNoRoom(to, c.card)
		return
	}
	g.abilities.Lift(a.on)
	g.closeUp(a.side, a.on.Place())
	c.fever, c.attacked, c.used = true, false, 0
	c.marks &^= attackedTwice
	if !g.isToken(&c) {
		c.marks ^= borrowed
	}
	moved := g.put(to, c)
	about := facts{Player: to, Card: c.card, At: referee.At(to, moved.Place())}
	g.ref.Tell("BOARD-R38", "control", "{player} takes control of {card}", about)
	g.applyPassivesTo(moved)
}

func (g *Game) summon(a act) {
	for range a.Amount {
		if g.players[a.side].checkRoom(g.def(a.brings)).Forbidden() {
			g.tellNoRoom(a.side, a.brings)
			return
		}
		token := g.enter(a.side, a.brings)
		g.markToken(g.permanent(token))
		g.abilities.Made(a.record, token)
		g.ref.Tell("BOARD-R38", "summon", "{player} summons a token of {card}", facts{Player: a.side, Card: a.brings})
		g.welcome(token)
	}
}

func (g *Game) create(a act) {
	about := facts{Player: a.side, Card: a.brings}
	for i := int32(0); i < a.Amount && !g.ref.Over(); i++ {
		if g.take(a.side, about.Card, "BOARD-R18") {
			g.ref.Confide("BOARD-R39", "create", "{player} gains {card}", "{player} gains a card", about)
		}
	}
}
