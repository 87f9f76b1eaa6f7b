package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// The duel as package unknown reads and changes it, and the moments at which a set card is learned.

func (b board) Table() unknown.Table { return unknown.Table{State: &b.ref.Unknown, Zones: b} }

// finder returns one that takes "?" for a hidden card, in a duel that is to have such cards.
func (g *Game) finder() referee.Finder[Kind] {
	find := g.cards.finder
	find.TakesStandIns = g.ref.Unknown.IsOpen()
	return find
}

func (c *Cards) classOf(card cardset.ID) unknown.Class {
	switch c.defs[card].Kind {
	case CreatureCard:
		return unknown.Creature
	case TrapCard:
		return unknown.Trap
	case FusionCard:
		return unknown.Reserve
	}
	return unknown.Any
}

type replacer = func(place uint8, card cardset.ID) cardset.ID

func (b board) Replace(side unknown.Side, zone unknown.Zone, with replacer) {
	p := core.Player(side)
	switch own := &b.binders[p]; zone {
	case unknown.SetCreatures:
		for _, place := range own.setPlaces().List() {
			b.nameCreature(&own.field[place], with(place+1, own.field[place].card))
		}
	case unknown.Traps:
		for _, place := range own.trapped().List() {
			b.nameTrap(p, place, with(place+1, own.traps[place].card))
		}
	default:
		unknown.ReplaceIn(b.Cards(side, zone), with)
	}
}

func (b board) Cards(side unknown.Side, zone unknown.Zone) (cards []cardset.ID) {
	switch own := &b.binders[side]; zone {
	case unknown.SetCreatures:
		for _, place := range own.setPlaces().List() {
			cards = append(cards, own.field[place].card)
		}
	case unknown.Traps:
		for _, place := range own.trapped().List() {
			cards = append(cards, own.traps[place].card)
		}
	case unknown.Public:
		return b.faceUp(core.Player(side))
	case unknown.Hand:
		return own.hand.Cards()
	case unknown.Reserves:
		return own.fusionDeck.Cards()
	case unknown.Deck:
		return own.deck.Cards()
	case unknown.Discards:
		return own.dust.Cards()
	}
	return cards
}

// faceUp returns p's cards that are face-up on either field, or are resolving.
func (g *Game) faceUp(p core.Player) (cards []cardset.ID) {
	for _, controller := range referee.Sides(p) {
		b := &g.binders[controller]
		for _, place := range b.occupied.List() {
			if c := &b.field[place]; c.stance != FaceDown && !c.marks.has(created) && c.owner(controller) == p {
				cards = append(cards, c.card)
			}
		}
	}
	for _, u := range g.abilities.Waiting() {
		if u.Owner == p && u.Marks.Has(ability.Spent) {
			cards = append(cards, u.Card)
		}
	}
	return cards
}

func (b board) Shown(viewer, side unknown.Side, zone unknown.Zone) []cardset.ID {
	switch zone {
	case unknown.Hand:
		return b.binders[side].shown.Cards()
	case unknown.Deck:
		return b.offered(core.Player(viewer), core.Player(side))
	}
	return nil
}

// offered returns the cards of a side's deck among which a Binder is being asked to pick.
func (g *Game) offered(viewer, side core.Player) []cardset.ID {
	if !g.isOnTop(resolving) {
		return nil
	}
	return g.abilities.Offered(viewer, side)
}

func (g *Game) nameCreature(c *creature, card cardset.ID) {
	if c.card != card {
		c.card = card
		g.abilities.Change(c.ref())
	}
}

func (g *Game) nameTrap(p core.Player, place uint8, card cardset.ID) {
	if t := g.binders[p].traps[place]; t.card != card {
		g.abilities.Lift(g.abilities.At(p, maxPlaces+int(place)))
		g.putTrap(p, int(place), trap{card, t.unarmed})
	}
}

// learnCreature comes before a creature that may be set shows its card.
func (g *Game) learnCreature(c *creature) {
	if c.stance == FaceDown && g.ref.Unknown.IsOpen() {
		where := unknown.Where{Side: unknown.Side(c.side), Zone: unknown.SetCreatures, Place: c.place + 1}
		g.nameCreature(c, g.ref.Unknown.Learn(where, c.card))
	}
}

// onLeaving are the moments at which a set creature that leaves can show by what it does.
const onLeaving = ability.Left | ability.Discarded | ability.Died

// learnLeaving is learnCreature for one that only goes to the Dust, where most sets cannot tell which it is.
func (g *Game) learnLeaving(c *creature) {
	if g.cards.scripts.Reads || g.cards.scripts.Moments.Has(onLeaving) {
		g.learnCreature(c)
	}
}

// learnTraps comes before p's traps are asked whether they can spring.
func (g *Game) learnTraps(p core.Player) {
	b, side := &g.binders[p], unknown.Side(p)
	for _, place := range b.trapped().List() {
		if t := b.traps[place]; !t.unarmed && !g.ref.Unknown.Declines(side, t.card) {
			where := unknown.Where{Side: side, Zone: unknown.Traps, Place: place + 1}
			g.nameTrap(p, place, g.ref.Unknown.Learn(where, t.card))
		}
	}
}

// showInHand puts a card in p's hand in the open.
func (g *Game) showInHand(p core.Player, card cardset.ID) {
	g.binders[p].hand.Push(card)
	if !g.ref.Names.IsStandIn(card) {
		g.binders[p].shown.Add(card)
	}
}

// takeFromHand takes a card from the hand in the open.
func (b *binder) takeFromHand(card cardset.ID) {
	b.hand.Remove(card)
	b.shown.Remove(card)
}

// setFromHand takes a card from the hand unseen. It may have been any of its kind.
func (g *Game) setFromHand(b *binder, card cardset.ID) {
	b.hand.Remove(card)
	b.shown.Forget(func(shown cardset.ID) bool { return g.def(shown).Kind == g.def(card).Kind })
}

// offerOnly changes a deck that has been dealt, so that a pick from it offers just what it did. Each other
// card that it offers becomes a copy of one of those.
func (g *Game) offerOnly(viewer, side core.Player, offered []cardset.ID) {
	deck := &g.binders[side].deck
	dealt := *deck
	for _, copied := range offered {
		*deck = dealt
		for range deck.Len() {
			now := g.offered(viewer, side)
			if slices.Equal(now, offered) {
				return
			}
			for i, card := range deck.Cards() {
				if slices.Contains(now, card) && !slices.Contains(offered, card) {
					deck.Cards()[i] = copied
				}
			}
		}
	}
}
