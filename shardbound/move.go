package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
)

// The code of the deeds that move or make a card, which the rows of deedwords.go name (SHARD-R35, R36).

func (g *Game) takeControl(a act) {
	from, to := &g.binders[a.side], &g.binders[a.by.Owner]
	isFull := g.checkRoom(to, 0).Forbidden()
	if isFull && a.ends {
		g.destroy(a.side, a.place, a.rule)
	}
	if isFull && !a.ends && from != to {
		g.tellNoRoom(a.by.Owner, "SHARD-R2")
	}
	if isFull || from == to {
		return
	}
	g.learnCreature(&from.field[a.place])
	c := from.field[a.place]
	g.abilities.Lift(a.on)
	from.lift(a.place)
	c.stance = min(c.stance, DefensePosition)
	c.arrived, c.attacked, c.materials = true, false, materials{}
	c.marks &^= attackedTwice
	if !c.marks.has(created) {
		c.marks ^= borrowed
	}
	g.put(a.by.Owner, to.occupied.FirstFree(), c)
	g.ref.Tell("SHARD-R35", "control", "{player} takes control of {card}", facts{Player: a.by.Owner, Card: c.card})
	g.dropSteps(a.side, a.place)
}

func (g *Game) summonTokens(a act) {
	b, about := &g.binders[a.side], facts{Player: a.side, Card: a.brings}
	for range a.Amount {
		if g.checkRoom(b, 0).Forbidden() {
			g.tellNoRoom(a.side, "SHARD-R2")
			return
		}
		place := g.enter(a.side, about.Card, AttackPosition)
		b.field[place].marks = created
		g.ref.Tell("SHARD-R35", "token", "{player} summons a token of {card}", about)
		g.welcome(a.side, place)
	}
}

// takeOut takes an act's card from its pile, and reports whether it was still there.
func (g *Game) takeOut(a act) bool {
	b, card := &g.binders[a.side], a.on.Card()
	switch pile := a.on.Pile(); {
	case !b.pile(pile).Has(card):
		return false
	case pile == ability.Discards:
		b.takeFromDust(card)
	case pile == ability.Deck:
		b.deck.RemoveTopmost(card)
	default:
		b.takeFromHand(card)
	}
	return true
}

func (g *Game) discardCard(a act) {
	if card := a.on.Card(); g.takeOut(a) {
		g.binders[a.side].dust.Push(card)
		g.ref.Tell("SHARD-8.1", "discard", "{player} discards {card}", facts{Player: a.side, Card: card})
	}
}

func (g *Game) fetch(a act) {
	if !g.takeOut(a) {
		return
	}
	card := a.on.Card()
	if g.def(card).Kind == FusionCard {
		g.takeBack(a.side, card, "SHARD-R36", false)
		return
	}
	g.showInHand(a.side, card)
	g.ref.Tell("SHARD-R36", "fetch", "{player} takes {card} into the hand", facts{Player: a.side, Card: card})
}

func (g *Game) deploy(a act) {
	b, card := &g.binders[a.by.Owner], a.on.Card()
	if g.checkRoom(b, 0).Forbidden() {
		g.tellNotDeployed(a)
		return
	}
	if !g.takeOut(a) {
		return
	}
	place := g.enter(a.by.Owner, card, AttackPosition)
	if a.side != a.by.Owner {
		b.field[place].marks = borrowed
	}
	g.ref.Tell("SHARD-R35", "deploy", "{player} puts {card} on the field", facts{Player: a.by.Owner, Card: card})
	g.welcome(a.by.Owner, place)
}
