package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// checkRevival checks that a card is a strongest creature of the Dust, and can
// come back (SHARD-8.2, R14).
func (g *Game) checkRevival(b *binder, card cardset.ID) referee.Verdict {
	if !g.def(card).Kind.isCreature() || !b.dust.Has(card) {
		return wrongTarget
	}
	if g.def(card).Power < g.strongest(b) {
		return referee.Forbid("SHARD-8.2", "a stronger creature lies in the Dust")
	}
	if g.checkRoom(b, 0).Forbidden() {
		return referee.Forbid("SHARD-R14", "the field is full")
	}
	return referee.Allow()
}

// strongest returns the highest printed Power in a Dust.
func (g *Game) strongest(b *binder) (power int) {
	for _, card := range b.dust.Cards() {
		power = max(power, g.def(card).Power)
	}
	return power
}

// revivable finds the cards of a Dust that can come back.
func revivable(in ability.Board, p core.Player) (cards zones.Indexes) {
	g := in.(board).Game
	b := &g.binders[p]
	strongest := g.strongest(b)
	for i, card := range b.dust.Cards() {
		if g.def(card).Power >= strongest && g.checkRevival(b, card).Allowed() {
			cards = cards.With(i)
		}
	}
	return cards
}

// revive does nothing once its card has come back, or the field has filled.
func (g *Game) revive(a act) {
	p, card := a.side, a.on.Card()
	if !g.binders[p].dust.Has(card) || g.checkRoom(&g.binders[p], 0).Forbidden() {
		return
	}
	g.binders[p].takeFromDust(card)
	place := g.enter(p, card, AttackPosition)
	g.abilities.Made(a.record, g.binders[p].field[place].ref())
	g.welcome(p, place)
	g.ref.Tell("SHARD-8.2", "revive", "{card} comes back from {player}'s Dust", facts{Player: p, Card: card})
}

// unbind undoes a Fusion (SHARD-8.3, R15).
func (g *Game) unbind(a act) {
	p, place := a.side, a.place
	b := &g.binders[p]
	materials := b.field[place].materials
	g.dropSteps(p, place)
	if owner, card := b.field[place].owner(p), a.on.Card(); g.leaveField(p, place, 0) {
		g.toFusionDeck(owner, card)
	}
	for _, card := range materials.cards() {
		b.dust.Remove(card)
		g.takeBack(p, card, "SHARD-8.3")
	}
}

// takeBack gives p a material that has left the Dust.
func (g *Game) takeBack(p core.Player, card cardset.ID, rule core.RuleID) {
	if g.def(card).Kind == FusionCard {
		g.toFusionDeck(p, card)
		return
	}
	g.showInHand(p, card)
	g.ref.Tell(rule, "return", "{card} returns to {player}'s hand", facts{Player: p, Card: card})
}

// takeFromDust removes a copy of a card: one that is no Fusion's material if
// there is one, or else that of the first such Fusion (SHARD-R23).
func (b *binder) takeFromDust(card cardset.ID) {
	b.dust.Remove(card)
	b.dropClaim(card)
}

// dropClaim follows a card's leaving the Dust.
func (b *binder) dropClaim(card cardset.ID) {
	if b.claims(card) <= b.dust.Count(card) {
		return
	}
	for _, place := range b.occupied.List() {
		if zones.Take(b.field[place].materials[:], card) {
			return
		}
	}
}

// claims counts the copies of a card that are materials of Fusions on the field.
func (b *binder) claims(card cardset.ID) (count int) {
	for _, place := range b.occupied.List() {
		for _, material := range b.field[place].materials.cards() {
			if material == card {
				count++
			}
		}
	}
	return count
}
