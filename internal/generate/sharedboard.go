package generate

import (
	"cmp"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/sharedboard"
)

var sharedboardSamples = sync.OnceValues(func() (cards []sharedboard.Card, effects []sharedboard.Effect) {
	cards = sharedboard.SampleCards().All()
	for _, card := range cards {
		effects = append(effects, card.Effects...)
	}
	return cards, effects
})

const boardPlain, plainHero = 16, "Plain Hero"

func sharedboardCards(d dice, bounds bounds) []sharedboard.Card {
	samples, effects := sharedboardSamples()
	var cards []sharedboard.Card
	for i := range boardPlain {
		cards = append(cards, sharedboard.Card{Name: plainName(i), Cost: i % 4, Attack: (i + 1) % 4, Health: 1 + i%3})
	}
	if hero := (sharedboard.Card{Name: plainHero, Kind: sharedboard.HeroCard, Life: 20}); bounds.Knows(hero) == nil {
		cards = append(cards, hero)
	}
	return breed(bounds, sharedboard.NewCards, cards, 4+d.IntN(14), func() sharedboard.Card {
		card := Pick(d, samples)
		card.Cost, card.Health, card.Effects = min(card.Cost, d.IntN(4)), min(card.Health, 1+d.IntN(4)), slices.Clone(card.Effects)
		for _, keyword := range []sharedboard.Keyword{sharedboard.Guard, sharedboard.Aerial, sharedboard.Burrow, sharedboard.Fleeting} {
			if card.Health > 0 && d.oneIn(6) {
				card.Keywords = append(slices.Clone(card.Keywords), keyword)
			}
		}
		for range d.upTo(2) {
			card.Effects = append(card.Effects, cross(d, Pick(d, effects), effects))
		}
		return card
	})
}

func sharedboardCase(d dice, bounds bounds) Case {
	cards := sharedboardCards(d, bounds)
	ofKind := func(kinds ...sharedboard.Kind) []string {
		return namesOf(slices.Concat(cards[:nameable], cards[boardPlain:]), func(c sharedboard.Card) bool { return slices.Contains(kinds, c.Kind) })
	}
	beings, auras, heroes := ofKind(sharedboard.BeingCard), ofKind(sharedboard.AuraCard), ofKind(sharedboard.HeroCard)
	playable := ofKind(sharedboard.BeingCard, sharedboard.AuraCard, sharedboard.SpellCard)
	options := optionsOf[sharedboard.Options](bounds)
	side := func() (s sharedboard.Side) {
		s.Hero, s.Heroic, s.Life = Pick(d, heroes), Pick(d, beings), core.Given(Pick(d, []int{20, 9, 3, 1}))
		s.Hand, s.Deck, s.Afterlife, s.Cheat = d.names(d.IntN(11), playable), d.names(9-d.IntN(10), playable), d.names(d.upTo(4), playable), d.upTo(2)
		for _, name := range slices.Concat(d.names(d.IntN(9), beings), d.names(d.upTo(4), auras)) {
			s.Board = slices.Insert(s.Board, d.IntN(len(s.Board)+1), sharedboard.Permanent{Card: name})
		}
		return s
	}
	at := &sharedboard.Position{Turn: Pick(d, []int{3, 1, 8, 9, 20}), Active: d.seat(), Sharedboard: d.names(d.upTo(4), playable), North: side(), South: side()}
	at.Side(at.Active).Energy = d.IntN(9)
	if bounds.exact && d.oneIn(5) {
		at.Turn, at.Phase, at.Sharedboard = 1, sharedboard.BanPhase, nil
		at.North.Offered, at.South.Offered, at.North.Board, at.South.Board = d.names(3, playable), d.names(3, playable), nil, nil
	}
	if bounds.exact && d.oneIn(40) {
		at.Actions = limit.Actions - d.IntN(5)
	}
	set, _ := sharedboard.NewCards(cards...) // breed has checked them
	if _, err := sharedboard.Load(set, options, *at); err != nil {
		at.South.Board, at.North.Board = nil, nil // a passive ability left a being no health
	}
	c := Case{Cards: cards, Position: at, waits: []string{"wait 1", "wait 89", "wait 200"}, forms: []string{
		"go first", "go second", "ban @", "replace @", "keep", "play @", "play shared @", "play @ on own #", "play @ on enemy #", "play @ for @",
		"activate #", "activate hero", "activate # on enemy #", "activate hero for @", "activate # ability 2", "attack # at #", "attack # directly",
		"trade", "discard @", "extend", "end turn",
	}}
	for p := range c.Decks {
		others := namesOf(cards[1:], func(c sharedboard.Card) bool { return c.Kind != sharedboard.HeroCard })
		list := d.deal(44, 3, others)
		c.Decks[p] = spec.JSON(sharedboard.Deck{
			Hero: Pick(d, heroes), Heroic: plainName(0), Cards: append(list, plainName(0)), Sharedboard: list[2:][:cmp.Or(options.SharedboardCards, 3)],
		})
	}
	c.Disguise = func(other Dice, viewer core.Player) any {
		d, twin := dice{other}, copyOf(at)
		enemy := twin.Side(viewer.Opponent())
		twin.North.Deck, twin.South.Deck = d.names(len(at.North.Deck), playable), d.names(len(at.South.Deck), playable)
		enemy.Hand = d.names(len(enemy.Hand), playable)
		return twin
	}
	return c
}
