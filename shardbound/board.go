package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// A binder is one side of the duel. Places count from 0 here, and from 1 in text.
type binder struct {
	core                         int32
	occupied                     places // of the field
	field                        [maxPlaces]creature
	traps                        [trapPlaces]trap
	hand, deck, dust, fusionDeck zones.Pile
	memory                       zones.Memory
	gone                         zones.Pile
}

type creature struct {
	card                       cardset.ID
	stance                     Stance
	arrived, attacked, changed bool // this turn
	marks                      marks
	powerChange, turnChange    int32
	serial                     uint32 // tells it from any other
	materials                  materials
	// side and place are where it is.
	side  core.Player
	place uint8
}

// marks are a set of what else can be true of a creature.
type marks uint8

const (
	attackedTwice marks = 1 << iota // this turn
	activated                       // this turn
	created                         // by an effect, so that it is no card of anyone's
	borrowed                        // from the other side, whose card it is
)

func (m marks) has(some marks) bool { return m&some != 0 }

// owner returns whose card it is, given its controller.
func (c *creature) owner(controller core.Player) core.Player {
	if c.marks.has(borrowed) {
		return controller.Opponent()
	}
	return controller
}

type trap struct {
	card    cardset.ID
	unarmed bool
}

// places is a set of a field's places.
type places = zones.Places

// freeTrapPlace returns the first empty trap place, or -1.
func (b *binder) freeTrapPlace() int {
	if place := b.trapped().FirstFree(); place < trapPlaces {
		return int(place)
	}
	return -1
}

// trapped returns the trap places that are taken.
func (b *binder) trapped() (taken places) {
	for place := range uint8(trapPlaces) {
		taken = taken.WithIf(place, b.traps[place].card != cardset.None)
	}
	return taken
}

func (b *binder) hasTrapAt(place uint8) bool {
	return place < trapPlaces && b.traps[place].card != cardset.None
}

// checkRoom checks that a creature can arrive once some others have left.
func (g *Game) checkRoom(b *binder, leaving int) referee.Verdict {
	if b.occupied.Count()-leaving >= g.options.CreaturePlaces {
		return referee.Forbid("SHARD-R2", "the field has no place for the creature")
	}
	return referee.Allow()
}

// power returns a creature's current Power (SHARD-5.3, R10).
func (g *Game) power(c *creature) int32 { return max(0, g.unflooredPower(c, ability.Whole)) }

func (g *Game) unflooredPower(c *creature, sight ability.Sight) int32 {
	bonus := g.abilities.AttackBonus(c.side, int(c.place), sight)
	return limit.Clamp(int64(g.def(c.card).Power) + int64(c.powerChange) + int64(c.turnChange) + int64(bonus))
}

// has reports whether a creature has a keyword: given or, if it is face-up, printed (SHARD-R30).
func (g *Game) has(c *creature, keyword ability.Keywords) bool {
	return g.abilities.Has(c.side, int(c.place), keyword)
}

func (c *creature) ref() ability.Ref {
	r := ability.PlaceRef(ability.Creature, c.side, int(c.place), c.card, c.serial)
	if c.stance == FaceDown {
		return r.FaceDown()
	}
	return r
}

func (g *Game) creature(r ability.Ref) *creature { return &g.binders[r.Side()].field[r.Place()] }

func (b *binder) pile(pile ability.Pile) *zones.Pile {
	switch pile {
	case ability.Hand:
		return &b.hand
	case ability.Deck:
		return &b.deck
	case ability.SideDeck:
		return &b.fusionDeck
	case ability.Gone:
		return &b.gone
	}
	return &b.dust
}

// push puts a card on a pile of p's. Only cards that an effect has added can fill one.
func (g *Game) push(p core.Player, pile *zones.Pile, card cardset.ID) {
	if g.abilities.HasRoom(p, pile) {
		pile.Push(card)
	}
}

// enter puts a creature in p's first free place, and returns the place.
func (g *Game) enter(p core.Player, card cardset.ID, stance Stance) uint8 {
	place := g.binders[p].occupied.FirstFree()
	g.serials++
	g.put(p, place, creature{card: card, stance: stance, arrived: true, serial: g.serials})
	if stance != FaceDown {
		g.abilities.Note(ability.TurnArrivals, p, card)
	}
	return place
}

func (g *Game) put(p core.Player, place uint8, c creature) {
	b := &g.binders[p]
	c.side, c.place = p, place
	b.occupied = b.occupied.With(place)
	b.field[place] = c
	g.abilities.Enter(c.ref())
}

// turnTo gives a creature a position. One that was set shows its card, whose effects then count (SHARD-R30).
func (g *Game) turnTo(c *creature, stance Stance) {
	g.learnCreature(c)
	g.turnAsKnown(c, stance)
}

func (g *Game) turnAsKnown(c *creature, stance Stance) {
	wasSet := c.stance == FaceDown
	c.stance = stance
	if wasSet {
		g.abilities.Change(c.ref())
	}
}

// noteLeaving comes just before a creature leaves the field. How are the moments that this also
// is. A set creature shows its card only if that goes to the Dust.
func (g *Game) noteLeaving(p core.Player, place uint8, how ability.Moments) {
	c := &g.binders[p].field[place]
	if c.stance == FaceDown && how.Has(ability.Discarded) {
		g.learnLeaving(c)
		g.turnAsKnown(c, DefensePosition)
	}
	r := c.ref()
	if how.Has(ability.Discarded) {
		g.abilities.Note(ability.TurnDeaths, p, c.card)
	}
	g.abilities.Trigger(r, &ability.Event{When: ability.Left | how})
	if how.Has(ability.Died) {
		g.abilities.Notify(&ability.Event{When: ability.AllyDied, Side: p, Subject: r})
	}
	if how.Has(ability.Discarded) {
		g.abilities.Notify(&ability.Event{When: ability.AnyDiscarded, Subject: r})
	}
	g.abilities.Leave(r)
}

// toDust takes a creature off the field, and puts its card in its owner's Dust (SHARD-R35).
// How is the moment that this also is, if any. The caller drops the steps that were waiting for it.
func (g *Game) toDust(p core.Player, place uint8, how ability.Moments) {
	g.noteLeaving(p, place, ability.Discarded|how)
	c := &g.binders[p].field[place]
	dust, isCard := &g.binders[c.owner(p)].dust, !c.marks.has(created)
	if card := g.binders[p].lift(place); isCard {
		g.push(p, dust, card)
	}
}

// lift takes a creature off the field, with its changes (SHARD-R10). The caller drops
// the steps that were waiting for it.
func (b *binder) lift(place uint8) cardset.ID {
	card := b.field[place].card
	b.occupied = b.occupied.Without(place)
	b.field[place] = creature{}
	return card
}

// destroy sends a creature to the Dust (SHARD-8.1).
func (g *Game) destroy(p core.Player, place uint8, rule core.RuleID) {
	c := &g.binders[p].field[place]
	g.learnLeaving(c)
	about := facts{Player: p, Card: c.card}
	g.toDust(p, place, ability.Died)
	g.ref.Tell(rule, "destroy", "{player}'s {card} falls", about)
	g.dropSteps(p, place)
}

// hurt takes Core from p, down to 0 (SHARD-R17). The caller checks for a winner.
func (g *Game) hurt(p core.Player, amount int32, rule core.RuleID) {
	if amount > 0 {
		b := &g.binders[p]
		b.core = limit.Add(b.core, -amount)
		if !g.options.CoreBelowZero {
			b.core = max(0, b.core)
		}
		g.ref.Tell(rule, "damage", "{player} takes {n} and has {m} Core left",
			facts{Player: p, N: amount, M: b.core, At: referee.AtPlayer(p)})
	}
}

func (g *Game) checkForWinner() {
	north, south := &g.binders[core.North], &g.binders[core.South]
	if min(north.core, south.core) <= 0 {
		g.ref.Judge(g.active, north.core <= 0, south.core <= 0, "SHARD-1.2", "SHARD-R17", "out of Core")
	}
}
