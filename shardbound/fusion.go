package shardbound

import (
	"math/bits"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A fusion is a Fusion whose materials are being picked. Its spell stays in the
// hand, and its creature in the Fusion Deck, until the last one.
type fusion struct {
	spell, creature cardset.ID
	picked          materials
}

// materials lists cards from the front; the rest are None.
type materials [maxParts]cardset.ID

func (m *materials) cards() []cardset.ID { return zones.Filled(m[:]) }

// An assignment is the parts of a recipe that have no material yet.
type assignment struct {
	parts [maxParts]part
	open  int
	asks  partBits // of the whole recipe
}

func assignmentOf(fusion *definition) (a assignment) {
	a.open = copy(a.parts[:], fusion.recipe)
	a.asks = fusion.asks
	return a
}

// assign gives a card the most exacting open part that it meets, and reports
// whether there was one. A name lies within one element, and an element within
// "any", so this never spoils an assignment that would have fitted (SHARD-R13).
func (g *Game) assign(a *assignment, card cardset.ID) bool {
	return a.open > 0 && g.def(card).offers&a.asks != 0 && g.assignOpen(a, card)
}

func (g *Game) assignOpen(a *assignment, card cardset.ID) bool {
	number, isMet := a.mostExacting(&g.def(card).meets) // SHARD-7.4
	if isMet {
		a.open--
		a.parts[number] = a.parts[a.open]
	}
	return isMet
}

// mostExacting returns the number of the open part that is the earliest among some. It takes no
// branch for a part: each of the three has a byte, with a bit for each open part that is like it.
func (a *assignment) mostExacting(among *[3]part) (number int, isMet bool) {
	var alike uint32
	for i, open := range a.parts[:a.open] {
		alike |= uint32(zones.OneIf(open == among[0])) << i
		alike |= uint32(zones.OneIf(open == among[1])) << 8 << i
		alike |= uint32(zones.OneIf(open == among[2])) << 16 << i
	}
	return bits.TrailingZeros32(alike) % 8, alike != 0
}

// assignPicked returns the assignment of the materials picked so far.
func (g *Game) assignPicked() assignment {
	a := assignmentOf(g.def(g.fusion.creature))
	for _, card := range g.fusion.picked.cards() {
		g.assign(&a, card)
	}
	return a
}

// sources returns where a Fusion spell finds materials (SHARD-7.2, 7.3).
func (b *binder) sources(from Target) (pile *zones.Pile, field places) {
	if from == OwnDust {
		return &b.dust, 0
	}
	for _, place := range b.occupied.List() {
		if !b.field[place].marks.has(created | borrowed) { // SHARD-R35
			field = field.With(place)
		}
	}
	return &b.hand, field
}

// checkCompletion checks that the rest of a recipe can be met without the card
// just taken, and leaves a place. The field is tried first, as it frees places.
func (g *Game) checkCompletion(b *binder, from Target, a assignment, taken target) referee.Verdict {
	pile, field := b.sources(from)
	leaving := 0
	for _, place := range field.List() {
		if taken == (target{zone: ownField, place: place}) || g.assign(&a, b.field[place].card) {
			leaving++
		}
	}
	for _, card := range pile.Cards() {
		if a.open == 0 {
			break
		}
		if card == taken.card {
			taken.card = cardset.None
			continue
		}
		g.assign(&a, card)
	}
	if a.open > 0 {
		return referee.Forbid("SHARD-7.4", "the materials within the spell's reach cannot complete the recipe")
	}
	return g.checkRoom(b, leaving)
}

func (g *Game) checkFusion(b *binder, from Target, creature cardset.ID) referee.Verdict {
	if !b.fusionDeck.Has(creature) {
		return referee.Forbid("SHARD-7.1", "the spell must name a creature of its owner's Fusion Deck")
	}
	return g.checkCompletion(b, from, assignmentOf(g.def(creature)), target{})
}

// fusibleFrom returns what finds the creatures of a Fusion Deck that a spell can name.
func fusibleFrom(from Target) func(ability.Board, core.Player) zones.Indexes {
	return func(in ability.Board, p core.Player) (fusible zones.Indexes) {
		g := in.(board).Game
		b := &g.binders[p]
		offered := g.offeredParts(b, from)
		for i, card := range b.fusionDeck.Cards() {
			d := g.def(card)
			mayFit := d.asks&^offered == 0 && g.checkBar(p, card).Allowed()
			if mayFit && g.checkCompletion(b, from, assignmentOf(d), target{}).Allowed() {
				fusible = fusible.With(i)
			}
		}
		return fusible
	}
}

// offeredParts returns those that any material within a spell's reach meets. A recipe that asks
// for another need not be tried.
func (g *Game) offeredParts(b *binder, from Target) (offered partBits) {
	pile, field := b.sources(from)
	for _, place := range field.List() {
		offered |= g.def(b.field[place].card).offers
	}
	for _, card := range pile.Cards() {
		offered |= g.def(card).offers
	}
	return offered
}

func (g *Game) beginFusion(a act) {
	g.fusion = fusion{spell: a.by.Card, creature: a.on.Card()}
	g.pending.push(step{kind: fusing, player: a.side})
}

// fuses reports whether a card is a spell that begins a Fusion.
func (d *definition) fuses() bool { return d.choice != nil && d.choice.Pile == ability.SideDeck }

// materialsFrom returns where the Fusion that has begun takes its materials.
func (g *Game) materialsFrom() Target { return Target(g.def(g.fusion.spell).choice.Name) }

func (g *Game) checkPick(p core.Player, t target) referee.Verdict {
	b, from := &g.binders[p], g.materialsFrom()
	pile, field := b.sources(from)
	card := t.card
	switch {
	case t.zone == ownField && field.Has(t.place):
		card = b.field[t.place].card
	case pile.Has(card):
	case from == OwnDust:
		return referee.Forbid("SHARD-7.3", "this Fusion takes its materials from the Dust")
	default:
		return referee.Forbid("SHARD-7.2",
			"this Fusion takes its materials from the hand, by name, or the field, by place")
	}
	a := g.assignPicked()
	if !g.assign(&a, card) {
		return referee.Forbid("SHARD-7.4", "the card meets no open part of the recipe")
	}
	return g.checkCompletion(b, from, a, t)
}

func (g *Game) pick(p core.Player, t target) {
	b, card := &g.binders[p], t.card
	g.ref.Credit(g.fusion.spell, referee.AtPlayer(p))
	if t.zone == ownField {
		g.dropSteps(p, t.place)
		g.noteLeaving(p, t.place, ability.Discarded)
		card = b.lift(t.place)
	}
	g.fusion.picked[len(g.fusion.picked.cards())] = card
	about := facts{Player: p, Card: card}
	switch {
	case g.materialsFrom() == HandOrField:
		if t.zone == byName {
			b.takeFromHand(card)
		}
		g.push(p, &b.dust, card)
		g.ref.Tell("SHARD-7.2", "material", "{player} sends {card} to the Dust as a material", about)
	case g.def(card).Kind == FusionCard:
		b.takeFromDust(card)
		g.push(p, &b.fusionDeck, card)
		g.ref.Tell("SHARD-R13", "material", "{player} sends {card} to the Fusion Deck as a material", about)
	default:
		b.takeFromDust(card)
		g.push(p, &b.deck, card)
		g.ref.Tell("SHARD-7.3", "material", "{player} sends {card} to the deck as a material", about)
	}
}

// completeFusion summons the creature, leaving the allowance alone (SHARD-3.11).
func (g *Game) completeFusion(p core.Player) {
	b, f := &g.binders[p], g.fusion
	if g.materialsFrom() == OwnDust {
		g.abilities.Shuffle(p)
		g.ref.Tell("SHARD-7.3", "shuffle", "{player} shuffles the deck", facts{Player: p})
	}
	b.fusionDeck.Remove(f.creature)
	place := g.enter(p, f.creature, AttackPosition)
	if g.materialsFrom() == HandOrField {
		b.field[place].materials = f.picked
	}
	g.ref.Tell("SHARD-7.1", "fusion", "{player} summons {card} by Fusion", facts{Player: p, Card: f.creature})
	b.takeFromHand(f.spell)
	g.spend(p, f.spell, "SHARD-6.2")
	g.welcome(p, place)
}
