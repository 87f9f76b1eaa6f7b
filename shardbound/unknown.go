package shardbound

import (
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

// faceUp returns p's cards that are face-up on either field, are resolving, or have left the game.
func (g *Game) faceUp(p core.Player) (cards []cardset.ID) {
	cards = append(cards, g.binders[p].gone.Cards()...)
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
	return b.abilities.ShownIn(viewer, side, zone)
}

func (b board) Known(viewer, side unknown.Side, zone unknown.Zone) unknown.Places {
	return b.abilities.KnownIn(viewer, side, zone)
}

func (b board) Learn(r ability.Ref) {
	if r.Sort() == ability.Creature {
		b.learnCreature(b.creature(r))
	} else {
		b.learnTrap(r.Side(), uint8(r.Place())%maxPlaces)
	}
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
			g.learnTrap(p, place)
		}
	}
}

func (g *Game) learnTrap(p core.Player, place uint8) {
	where := unknown.Where{Side: unknown.Side(p), Zone: unknown.Traps, Place: place + 1}
	g.nameTrap(p, place, g.ref.Unknown.Learn(where, g.binders[p].traps[place].card))
}

// showInHand puts a card in p's hand in the open.
func (g *Game) showInHand(p core.Player, card cardset.ID) {
	g.push(p, &g.binders[p].hand, card)
	if !g.ref.Names.IsStandIn(card) {
		g.binders[p].memory.Shown.Add(card)
	}
}

// takeFromHand takes a card from the hand in the open.
func (b *binder) takeFromHand(card cardset.ID) {
	b.hand.Remove(card)
	b.memory.Remove(card)
}

// setFromHand takes a card from the hand unseen. It may have been any of its kind.
func (g *Game) setFromHand(b *binder, card cardset.ID) {
	b.hand.Remove(card)
	b.memory.Forget(func(shown cardset.ID) bool { return g.def(shown).Kind == g.def(card).Kind })
}
