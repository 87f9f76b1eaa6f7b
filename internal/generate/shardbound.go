package generate

import (
	"cmp"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/shardbound"
)

var shardboundSamples = sync.OnceValues(func() (cards []shardbound.Card, effects []shardbound.Effect) {
	cards = shardbound.SampleCards().All()
	for _, card := range cards {
		effects = append(effects, card.Effects...)
	}
	return cards, effects
})

// shardStat comes from few values, so that ties and near misses are common.
func (d dice) shardStat() int { return Pick(d, []int{1000, 0, 1, 999, 1001, 2000, 2001, 500, 4000}) }

func isFusing(e shardbound.Effect) bool { return e.Do == shardbound.Fuse || e.Do == shardbound.Unbind }

func shardboundCards(d dice, bounds bounds) []shardbound.Card {
	samples, effects := shardboundSamples()
	elements := []string{"", "Fire", "Water"}
	var cards []shardbound.Card
	for i := range 14 {
		cards = append(cards, shardbound.Card{Name: plainName(i), Level: 1 + i%7, Power: 500 * (i % 5), Guard: 1000 * (i % 3), Element: elements[i%3]})
	}
	fusing := d.oneIn(3) // a Fusion takes several cards that seldom meet by chance
	return breed(bounds, shardbound.NewCards, cards, 4+d.IntN(12), func() shardbound.Card {
		card := Pick(d, samples)
		if fusing && d.oneIn(2) {
			card = Pick(d, slices.DeleteFunc(slices.Clone(samples), func(c shardbound.Card) bool {
				return c.Kind != shardbound.FusionCard && !slices.ContainsFunc(c.Effects, isFusing)
			}))
		}
		card.Effects, card.Recipe = slices.Clone(card.Effects), slices.Clone(card.Recipe)
		if card.Level > 0 {
			card.Level, card.Power, card.Guard, card.Element = 1+d.upTo(7), d.shardStat(), d.shardStat(), Pick(d, elements)
			card.Keywords = Pick(d, [][]shardbound.Keyword{nil, card.Keywords, {shardbound.Piercing}, {shardbound.Crushing}, {shardbound.Piercing, shardbound.Crushing}})
		}
		for i := range card.Recipe {
			card.Recipe[i] = Pick(d, []shardbound.Part{{}, {}, {Element: "Fire"}, {Element: "Water"}, {Card: plainName(1)}})
		}
		if d.oneIn(3) {
			card.Effects = append(card.Effects, cross(d, Pick(d, effects), effects))
		}
		for i, e := range card.Effects {
			if e.Target == shardbound.OwnDust && !bounds.exact {
				card.Effects[i].Target = shardbound.HandOrField
			}
		}
		return card
	})
}

func shardboundCase(d dice, bounds bounds) Case {
	cards := shardboundCards(d, bounds)
	ofKind := func(kinds ...shardbound.Kind) []string {
		return namesOf(slices.Concat(cards[:nameable], cards[14:]), func(c shardbound.Card) bool { return slices.Contains(kinds, c.Kind) })
	}
	creatures, fusions, traps := ofKind(shardbound.CreatureCard), ofKind(shardbound.FusionCard), ofKind(shardbound.TrapCard)
	main := ofKind(shardbound.CreatureCard, shardbound.SpellCard, shardbound.TrapCard)
	places := cmp.Or(optionsOf[shardbound.Options](bounds).CreaturePlaces, 5)
	side := func() (b shardbound.Binder) {
		b.Core = core.Given(Pick(d, []int{8000, 3000, 1000, 500, 300, 1}))
		b.Hand, b.Deck, b.Dust = d.names(d.IntN(9), main), d.names(9-d.IntN(10), main), d.names(d.upTo(6), main)
		b.FusionDeck = d.names(d.IntN(3), fusions)
		for _, name := range d.names(d.IntN(places+1), creatures) {
			c := shardbound.Creature{Card: name, Stance: shardbound.Stance(d.IntN(3)), PowerChange: Pick(d, []int{0, 0, 0, 1, -1, -1500})}
			if c.TurnChange = Pick(d, []int{0, 0, 0, 500}); d.oneIn(6) {
				c = shardbound.Creature{Card: Pick(d, fusions)} // or an empty place
			}
			b.Field = append(b.Field, c)
		}
		for _, name := range d.names(d.upTo(5), traps) {
			b.Traps = append(b.Traps, shardbound.Trap{Card: name})
		}
		return b
	}
	at := &shardbound.Position{Turn: 3 - d.IntN(3), Active: d.seat(), Phase: shardbound.Phase(d.upTo(2)), North: side(), South: side()}
	if bounds.exact && d.oneIn(40) {
		at.Actions = limit.Actions - d.IntN(5)
	}
	c := Case{Cards: cards, Position: at, forms: []string{
		"summon @", "summon @ in defense", "summon @ sacrificing #", "set @ sacrificing 1 2", "summon @ sacrificing 2 3", "set @", "flip #", "switch #",
		"cast @", "cast @ on own #", "cast @ on enemy #", "cast @ on enemy trap #", "cast @ for @", "pick @", "pick #",
		"choose own #", "choose enemy #", "choose enemy trap #", "choose @", "begin battle", "end battle", "end turn",
		"attack # at #", "attack # directly", "spring #", "spring # on own #", "spring # for @", "decline", "discard @",
	}}
	for p := range c.Decks {
		pool := namesOf(cards, func(c shardbound.Card) bool { return c.Kind != shardbound.FusionCard })
		c.Decks[p] = spec.JSON(shardbound.Deck{Main: d.deal(30+d.IntN(11), 3, pool), Fusion: d.names(d.IntN(3), fusions)})
	}
	c.Disguise = func(other Dice, viewer core.Player) any {
		d, twin := dice{other}, copyOf(at)
		own, enemy := twin.Side(viewer), twin.Side(viewer.Opponent())
		own.Deck, enemy.Deck, enemy.Hand = d.names(len(own.Deck), main), d.names(len(enemy.Deck), main), d.names(len(enemy.Hand), main)
		enemy.FusionDeck = d.names(len(enemy.FusionDeck), fusions)
		for i := range enemy.Traps {
			enemy.Traps[i].Card = Pick(d, traps)
		}
		for i, c := range enemy.Field {
			if c.Stance == shardbound.FaceDown {
				enemy.Field[i].Card = Pick(d, creatures)
			}
		}
		return twin
	}
	return c
}
