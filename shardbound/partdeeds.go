package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// The code of the deeds that the rows of partwords.go name (SHARD-R34 to R36).

func (g *Game) stopAttack(a act) { g.dropAttackBy(a.side, a.place) }

func (g *Game) takeControl(a act) {
	from, to := &g.binders[a.side], &g.binders[a.owner]
	isFull := g.checkRoom(to, 0).Forbidden()
	if isFull && a.scripted.Ends {
		g.destroy(a.side, a.place, a.rule)
	}
	if isFull && !a.scripted.Ends && from != to {
		g.tellNoRoom(a.owner, "SHARD-R2")
	}
	if isFull || from == to {
		return
	}
	c := from.field[a.place]
	from.lift(a.place)
	c.stance = min(c.stance, DefensePosition)
	c.arrived, c.attacked, c.materials = true, false, materials{}
	c.marks &^= attackedTwice
	if !c.marks.has(created) {
		c.marks ^= borrowed
	}
	to.field[g.enter(a.owner, c.card, c.stance)] = c
	g.ref.Tell("SHARD-R35", "control", "{player} takes control of {card}", facts{Player: a.owner, Card: c.card})
	g.dropSteps(a.side, a.place)
}

func (g *Game) summonTokens(a act) {
	b, about := &g.binders[a.side], facts{Player: a.side, Card: a.scripted.Brings}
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

func (b *binder) pile(pile ability.Pile) *zones.Pile {
	return [...]*zones.Pile{ability.Hand: &b.hand, ability.Deck: &b.deck, ability.Discards: &b.dust}[pile]
}

// takeOut takes an act's card from its pile, and reports whether it was still there.
func (g *Game) takeOut(a act) bool {
	b, card := &g.binders[a.side], a.scripted.On.Card
	switch pile := a.scripted.On.Pile; {
	case !b.pile(pile).Has(card):
		return false
	case pile == ability.Discards:
		b.takeFromDust(card)
	case pile == ability.Deck:
		b.deck.RemoveTopmost(card)
	default:
		b.hand.Remove(card)
	}
	return true
}

func (g *Game) discardCard(a act) {
	if card := a.scripted.On.Card; g.takeOut(a) {
		g.binders[a.side].dust.Push(card)
		g.ref.Tell("SHARD-8.1", "discard", "{player} discards {card}", facts{Player: a.side, Card: card})
	}
}

func (g *Game) fetch(a act) {
	if !g.takeOut(a) {
		return
	}
	card := a.scripted.On.Card
	if g.def(card).Kind == FusionCard {
		g.takeBack(a.side, card, "SHARD-R36", false)
		return
	}
	g.binders[a.side].hand.Push(card)
	g.ref.Tell("SHARD-R36", "fetch", "{player} takes {card} into the hand", facts{Player: a.side, Card: card})
}

func (g *Game) deploy(a act) {
	b, card := &g.binders[a.owner], a.scripted.On.Card
	if g.checkRoom(b, 0).Forbidden() {
		g.tellNotDeployed(a)
		return
	}
	if !g.takeOut(a) {
		return
	}
	place := g.enter(a.owner, card, AttackPosition)
	if a.side != a.owner {
		b.field[place].marks = borrowed
	}
	g.ref.Tell("SHARD-R35", "deploy", "{player} puts {card} on the field", facts{Player: a.owner, Card: card})
	g.welcome(a.owner, place)
}
