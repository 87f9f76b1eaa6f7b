package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// What the duel's rules add to a move between zones (SHARD-R38).

func (b board) Move(m ability.Move) ability.Ref {
	leaving := zones.OneIf(m.IsFromPlay() && m.Card.Side() == m.Side)
	if m.Zone == ability.PlayZone && b.checkRoom(&b.binders[m.Side], leaving).Forbidden() {
		b.tellNotDeployed(&m)
		return ability.Nothing
	}
	if !b.abilities.Holds(&m) {
		return ability.Nothing
	}
	isCard := b.takeOut(&m)
	leavesField := m.IsFromPlay() && m.Card.Sort() == ability.Creature
	if leavesField && m.Zone == ability.PlayZone { // before its place is taken anew
		b.dropSteps(m.Card.Side(), uint8(m.Card.Place()))
	}
	now := ability.Nothing
	if isCard {
		now = b.deliver(&m)
	}
	if leavesField && m.Zone != ability.PlayZone {
		b.dropSteps(m.Card.Side(), uint8(m.Card.Place()))
	}
	return now
}

// takeOut takes a card from where it is, and reports whether there is a card to go on.
func (g *Game) takeOut(m *ability.Move) (isCard bool) {
	p, place := m.Card.Side(), uint8(m.Card.Place())%maxPlaces
	g.abilities.TakeOut(m)
	switch {
	case m.Source() == ability.Discards:
		g.binders[p].dropClaim(m.Card.Card())
	case !m.IsFromPlay():
	case m.Card.Sort() == ability.Fixture:
		g.liftTrap(p, place)
	case m.Zone == ability.DiscardZone:
		return g.leaveField(p, place, ability.Discarded)
	default:
		return g.leaveField(p, place, 0)
	}
	return true
}

// leaveField takes a creature off the field, and reports whether it leaves a card (SHARD-R35). How is the
// moment that this also is, if any.
func (g *Game) leaveField(p core.Player, place uint8, how ability.Moments) (isCard bool) {
	g.noteLeaving(p, place, how)
	isCard = !g.binders[p].field[place].marks.has(created)
	card := g.binders[p].lift(place)
	if !isCard {
		g.ref.Tell("SHARD-R35", "vanish", "{player}'s {card} is a token, and leaves no card", facts{Player: p, Card: card})
	}
	return isCard
}

// deliver puts a card where it is going, and returns it there.
func (g *Game) deliver(m *ability.Move) ability.Ref {
	card := m.Card.Card()
	isPublic := m.Zone == ability.DiscardZone || m.Zone == ability.GoneZone
	switch {
	case m.Zone == ability.PlayZone:
		return g.deploy(m)
	case g.def(card).Kind == FusionCard && !isPublic:
		g.toFusionDeck(m.Side, card)
		return ability.CardRef(m.Side, ability.SideDeck, card)
	}
	now := g.abilities.PutIn(m)
	g.abilities.TellMove(m)
	return now
}

func (g *Game) toFusionDeck(p core.Player, card cardset.ID) {
	g.push(p, &g.binders[p].fusionDeck, card)
	g.ref.Tell("SHARD-7.5", "return", "{card} returns to {player}'s Fusion Deck", facts{Player: p, Card: card})
}

func (g *Game) deploy(m *ability.Move) ability.Ref {
	place := g.enter(m.Side, m.Card.Card(), AttackPosition)
	c := &g.binders[m.Side].field[place]
	switch {
	case m.Copies:
		c.marks = created
	case m.Owner != m.Side:
		c.marks = borrowed
	}
	g.abilities.TellMove(m)
	g.welcome(m.Side, place)
	return c.ref()
}
