package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// What the game's rules add to a move between zones (BOARD-R41).

func (b board) Move(m ability.Move) ability.Ref {
	switch {
	case !b.abilities.Holds(&m):
		b.tellMissing(&m)
	case m.Zone == ability.PlayZone && !b.hasPlaceFor(&m): // BOARD-R18
		b.tellNotDeployed(&m)
	case b.takeOut(&m):
		return b.deliver(&m)
	}
	return ability.Nothing
}

func (g *Game) hasPlaceFor(m *ability.Move) bool {
	makesRoom := m.IsFromPlay() && m.Card.Side() == m.Side
	return makesRoom || g.players[m.Side].checkRoom(g.def(m.Card.Card())).Allowed()
}

// takeOut takes a card from where it is, and reports whether there is a card to go on (BOARD-R38).
func (g *Game) takeOut(m *ability.Move) (isCard bool) {
	g.abilities.TakeOut(m)
	if !m.IsFromPlay() {
		return true
	}
	c := *g.permanent(m.Card)
	g.leave(m.Card)
	if g.isToken(&c) {
		g.tellVanished(m.Card.Side(), c.card)
	}
	return !g.isToken(&c)
}

// deliver puts a card where it is going, and returns it there. A token is no card of a pile.
func (g *Game) deliver(m *ability.Move) ability.Ref {
	card := m.Card.Card()
	switch {
	case m.Zone == ability.PlayZone:
		return g.deploy(m)
	case !slices.Contains(deckKinds, g.def(card).Kind) && !g.ref.Names.IsStandIn(card):
		g.tellVanished(m.Card.Side(), card)
		return ability.Nothing
	case m.Zone == ability.DiscardZone:
		g.abilities.TellMove(m)
		g.lay(m.Side, card, m.Rule)
		return g.laid(m.Side, card)
	case m.Zone == ability.HandZone && g.players[m.Side].hand.Len() == handLimit:
		if m.IsFromPlay() {
			g.abilities.TellMove(m)
		}
		g.overflow(m.Side, card, "BOARD-R18")
		return g.laid(m.Side, card)
	}
	now := g.abilities.PutIn(m)
	g.abilities.TellMove(m)
	return now
}

// laid returns a card of p's where [Game.lay] has put it.
func (g *Game) laid(p core.Player, card cardset.ID) ability.Ref {
	if g.def(card).keywords.has(fleeting) {
		return ability.CardRef(p, ability.Gone, card)
	}
	return ability.CardRef(p, ability.Discards, card)
}

func (g *Game) deploy(m *ability.Move) ability.Ref {
	deployed := g.enter(m.Side, m.Card.Card())
	switch c := g.permanent(deployed); {
	case m.Copies:
		g.markToken(c)
	case m.Owner != m.Side:
		c.marks |= borrowed
	}
	g.abilities.TellMove(m)
	g.welcome(deployed)
	return deployed
}
