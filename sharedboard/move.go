package sharedboard

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The code of the deeds that move or make a card, which the rows of deedwords.go name (BOARD-R38, R39).

func (g *Game) returnToHand(a act) {
	c := *g.permanent(a.on)
	g.leave(a.on)
	if g.isToken(&c) {
		g.tellVanished(a.side, c.card)
		return
	}
	a.side = c.owner(a.side)
	card := c.card
	s := &g.players[a.side]
	fits := s.accept(card)
	if fits {
		g.show(a.side, card)
	}
	g.ref.Tell(a.rule, "return", "{card} returns to {player}'s hand", facts{Player: a.side, Card: card})
	if !fits {
		g.overflow(a.side, card, "BOARD-R18")
	}
}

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

// recall takes a card from the Afterlife, if it is still there (BOARD-5.8, R18).
func (g *Game) recall(a act) {
	if !g.players[a.side].afterlife.Remove(a.on.Card()) {
		g.tellMissing(a)
		return
	}
	if g.take(a.side, a.on.Card(), "BOARD-R18") {
		g.show(a.side, a.on.Card())
		about := facts{Player: a.side, Card: a.on.Card()}
		g.ref.Tell("BOARD-5.8", "recall", "{card} comes back from {player}'s Afterlife to the hand", about)
	}
}

// revive needs room on the board, and its being still in the Afterlife (BOARD-5.8, R18).
func (g *Game) revive(a act) {
	s, card := &g.players[a.side], a.on.Card()
	if s.checkRoom(g.def(card)).Forbidden() || !s.afterlife.Has(card) {
		g.tellNoRevival(a)
		return
	}
	s.afterlife.Remove(card)
	revived := g.enter(a.side, card)
	about := facts{Player: a.side, Card: card}
	g.ref.Tell("BOARD-5.8", "revive", "{card} comes back from {player}'s Afterlife to the board", about)
	g.welcome(revived)
}

func (g *Game) summon(a act) {
	for range a.Amount {
		if g.players[a.side].checkRoom(g.def(a.brings)).Forbidden() {
			g.tellNoRoom(a.side, a.brings)
			return
		}
		token := g.enter(a.side, a.brings)
		g.markToken(g.permanent(token))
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

// takeOut takes a card from its pile, and reports whether it was still there.
func (g *Game) takeOut(r ability.Ref) bool {
	s := &g.players[r.Side()]
	switch r.Pile() {
	case ability.Deck:
		return s.deck.RemoveTopmost(r.Card())
	case ability.Hand:
		return s.takeFromHand(r.Card())
	}
	return s.afterlife.Remove(r.Card())
}

func (g *Game) discardCard(a act) {
	if g.takeOut(a.on) {
		g.ref.Tell("BOARD-R39", "discard", "{player} discards {card}", facts{Player: a.side, Card: a.on.Card()})
		g.lay(a.side, a.on.Card(), "BOARD-R39")
	}
}

func (g *Game) fetch(a act) {
	if g.takeOut(a.on) && g.take(a.side, a.on.Card(), "BOARD-R18") {
		g.show(a.side, a.on.Card())
		g.ref.Tell("BOARD-R39", "fetch", "{player} takes {card} into the hand", facts{Player: a.side, Card: a.on.Card()})
	}
}

func (g *Game) deploy(a act) {
	if g.players[a.side].checkRoom(g.def(a.on.Card())).Forbidden() {
		g.tellNotDeployed(a)
	} else if g.takeOut(a.on) {
		deployed := g.enter(a.side, a.on.Card())
		g.ref.Tell("BOARD-R39", "deploy", "{player} puts {card} on the board", facts{Player: a.side, Card: a.on.Card()})
		g.welcome(deployed)
	}
}
