package sharedboardtest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/sharedboard"
)

const plainBeings = 16

// plainKeys is the number of an effect's keys, from the first, that need no part.
const plainKeys = 8

var actionForms = []string{
	"go first", "go second", "ban @", "replace @", "keep",
	"play @", "play shared @", "play @ on own #", "play @ on enemy #", "play @ for @",
	"activate #", "activate hero", "activate # on enemy #", "activate hero for @", "activate # ability 2",
	"attack # at #", "attack # directly", "trade", "discard @", "extend", "end turn",
}

var deckKinds = []sharedboard.Kind{sharedboard.BeingCard, sharedboard.AuraCard, sharedboard.SpellCard}

// Forms implements generate.Generator.
func (Checks) Forms() []string { return actionForms }

// A generator makes one case.
type generator struct {
	generate.Dice
	bounds  generate.Bounds
	options sharedboard.Options
	// The names of the cards that a position may have.
	beings, auras, heroes, playable []string
}

// Generate implements generate.Generator.
func (Checks) Generate(d generate.Dice, bounds generate.Bounds) generate.Case {
	g := generator{Dice: d, bounds: bounds, options: generate.OptionsOf[sharedboard.Options](bounds.Options)}
	cards := generate.WithParts(d, bounds, g.cards(), models)
	placed := slices.Concat(cards[:generate.Nameable], cards[plainBeings:])
	g.beings = namesOf(placed, sharedboard.BeingCard)
	g.auras = namesOf(placed, sharedboard.AuraCard)
	g.heroes = namesOf(placed, sharedboard.HeroCard)
	g.playable = namesOf(placed, deckKinds...)
	at := g.position(cards)
	cards = g.withEnoughForADeck(cards)
	c := generate.Case{
		Cards:    undertest.CardsOf(cards, definition{}.Card),
		Position: at,
		Waits:    []string{"wait 1", "wait 89", "wait 200"},
	}
	for p := range c.Decks {
		c.Decks[p] = strictjson.Encode(g.deck(cards))
	}
	c.Disguise = func(d generate.Dice, viewer core.Player) any {
		twin := generate.Copy(at)
		twin.North.Deck = d.Names(len(at.North.Deck), g.playable)
		twin.South.Deck = d.Names(len(at.South.Deck), g.playable)
		enemy := twin.Side(viewer.Opponent())
		enemy.Hand = d.Names(len(enemy.Hand), g.playable)
		return twin
	}
	return c
}

func namesOf(cards []sharedboard.Card, kinds ...sharedboard.Kind) (names []string) {
	for _, card := range cards {
		if slices.Contains(kinds, card.Kind) {
			names = append(names, card.Name)
		}
	}
	return names
}

func (g generator) cards() []sharedboard.Card {
	var cards []sharedboard.Card
	for i := range plainBeings {
		cards = append(cards, sharedboard.Card{
			Name:   generate.PlainName(i),
			Cost:   i % 4,
			Attack: (i + 1) % 4,
			Health: 1 + i%3,
		})
	}
	hero := sharedboard.Card{Name: "Plain Hero", Kind: sharedboard.HeroCard, Life: 20}
	if g.bounds.Knows(definition{}.Card(hero)) == nil {
		cards = append(cards, hero)
	}
	var effects []sharedboard.Effect
	models := generate.Models[sharedboard.Card](g.bounds.Game)
	for _, card := range models {
		effects = append(effects, card.Effects...)
	}
	return generate.Breed(definition{}, g.bounds, cards, 4+g.IntN(14), func(name string) sharedboard.Card {
		card := generate.Pick(g, models)
		card.Name = name
		return g.vary(card, effects)
	})
}

func (g generator) vary(card sharedboard.Card, effects []sharedboard.Effect) sharedboard.Card {
	card.Cost = min(card.Cost, g.IntN(4))
	card.Health = min(card.Health, 1+g.IntN(4))
	keywords := []sharedboard.Keyword{sharedboard.Guard, sharedboard.Aerial, sharedboard.Burrow, sharedboard.Fleeting}
	for _, keyword := range keywords {
		if card.Health > 0 && g.OneIn(6) {
			card.Keywords = append(slices.Clone(card.Keywords), keyword)
		}
	}
	card.Effects = slices.Clone(card.Effects)
	for range g.UpTo(2) {
		card.Effects = append(card.Effects, generate.Cross(g.Dice, effects, plainKeys))
	}
	return card
}

func (g generator) position(cards []sharedboard.Card) *sharedboard.Position {
	at := &sharedboard.Position{
		Turn:        g.Among(3, 1, 8, 9, 20),
		Active:      g.Seat(),
		Sharedboard: g.Names(g.UpTo(4), g.playable),
		North:       g.side(),
		South:       g.side(),
	}
	at.Side(at.Active).Energy = g.IntN(9)
	if g.bounds.Exact && g.OneIn(5) {
		at.Turn = 1
		at.Phase = sharedboard.BanPhase
		at.Sharedboard = nil
		at.North.Board = nil
		at.South.Board = nil
		at.North.Offered = g.Names(3, g.playable)
		at.South.Offered = g.Names(3, g.playable)
	}
	at.Actions = g.bounds.ActionsSoFar(g.Dice)
	set, _ := sharedboard.NewCards(cards...) // Breed has checked them
	if _, err := sharedboard.Load(set, g.options, *at); err != nil {
		at.South.Board, at.North.Board = nil, nil // a passive ability left a being no health
	}
	return at
}

func (g generator) side() sharedboard.Side {
	s := sharedboard.Side{
		Hero:      generate.Pick(g, g.heroes),
		Heroic:    generate.Pick(g, g.beings),
		Life:      core.Given(g.Among(20, 9, 3, 1)),
		Hand:      g.Names(g.IntN(11), g.playable),
		Deck:      g.Names(9-g.IntN(10), g.playable),
		Afterlife: g.Names(g.UpTo(4), g.playable),
		Cheat:     g.UpTo(2),
	}
	for _, name := range slices.Concat(g.Names(g.IntN(9), g.beings), g.Names(g.UpTo(4), g.auras)) {
		s.Board = slices.Insert(s.Board, g.IntN(len(s.Board)+1), sharedboard.Permanent{Card: name})
	}
	return s
}

// copies is the most of one card that a generated deck has.
func (g generator) copies() int { return min(3, cmp.Or(g.options.Copies, 3)) }

// withEnoughForADeck adds plain beings, where an option allows few copies of each card.
func (g generator) withEnoughForADeck(cards []sharedboard.Card) []sharedboard.Card {
	for n := 1; len(namesOf(cards[1:], deckKinds...))*g.copies() < 44; n++ {
		cards = append(cards, sharedboard.Card{Name: fmt.Sprint("Spare ", n), Kind: sharedboard.BeingCard, Health: 1})
	}
	return cards
}

func (g generator) deck(cards []sharedboard.Card) sharedboard.Deck {
	heroic := cards[0].Name
	others := g.Deal(44, g.copies(), namesOf(cards[1:], deckKinds...))
	return sharedboard.Deck{
		Hero:        generate.Pick(g, g.heroes),
		Heroic:      heroic,
		Cards:       append(others, heroic),
		Sharedboard: others[2:][:cmp.Or(g.options.SharedboardCards, 3)],
	}
}
