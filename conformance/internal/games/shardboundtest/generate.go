package shardboundtest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/shardbound"
)

const plainCards = 14

var elements = []string{"", "Fire", "Water"}

// plainKeys is the number of an effect's keys, from the first, that need no part.
const plainKeys = 4

var actionForms = []string{
	"summon @", "summon @ in defense", "summon @ sacrificing #", "set @ sacrificing 1 2", "summon @ sacrificing 2 3",
	"set @", "flip #", "switch #",
	"cast @", "cast @ on own #", "cast @ on enemy #", "cast @ on enemy trap #", "cast @ for @", "pick @", "pick #",
	"choose own #", "choose enemy #", "choose enemy trap #", "choose @", "begin battle", "end battle", "end turn",
	"attack # at #", "attack # directly", "spring #", "spring # on own #", "spring # for @", "decline", "discard @",
}

// Forms implements generate.Generator.
func (Checks) Forms() []string { return actionForms }

// A generator makes one case.
type generator struct {
	generate.Dice
	bounds generate.Bounds
	// The names of the cards that a position may have.
	creatures, fusions, traps, main []string
}

// Generate implements generate.Generator.
func (Checks) Generate(d generate.Dice, bounds generate.Bounds) generate.Case {
	g := generator{Dice: d, bounds: bounds}
	cards := generate.WithParts(d, bounds, g.cards(), models)
	placed := slices.Concat(cards[:generate.Nameable], cards[plainCards:])
	g.creatures = namesOf(placed, shardbound.CreatureCard)
	g.fusions = namesOf(placed, shardbound.FusionCard)
	g.traps = namesOf(placed, shardbound.TrapCard)
	g.main = namesOf(placed, mainKinds...)
	at := &shardbound.Position{
		Turn:    3 - d.IntN(3),
		Active:  d.Seat(),
		Phase:   shardbound.Phase(d.UpTo(2)),
		North:   g.binder(),
		South:   g.binder(),
		Actions: bounds.ActionsSoFar(d),
	}
	c := generate.Case{Cards: undertest.CardsOf(cards, definition{}.Card), Position: at}
	for p := range c.Decks {
		c.Decks[p] = strictjson.Encode(shardbound.Deck{
			Main:   d.Deal(30+d.IntN(11), 3, namesOf(cards, mainKinds...)),
			Fusion: d.Names(d.IntN(3), g.fusions),
		})
	}
	c.Disguise = func(d generate.Dice, viewer core.Player) any { return g.disguise(d, at, viewer) }
	return c
}

func namesOf(cards []shardbound.Card, kinds ...shardbound.Kind) (names []string) {
	for _, card := range cards {
		if slices.Contains(kinds, card.Kind) {
			names = append(names, card.Name)
		}
	}
	return names
}

func (g generator) cards() []shardbound.Card {
	var cards []shardbound.Card
	for i := range plainCards {
		cards = append(cards, shardbound.Card{
			Name:    generate.PlainName(i),
			Level:   1 + i%7,
			Power:   500 * (i % 5),
			Guard:   1000 * (i % 3),
			Element: elements[i%3],
		})
	}
	var fusing []shardbound.Card
	var effects []shardbound.Effect
	models := generate.Models[shardbound.Card](g.bounds.Game)
	for _, card := range models {
		effects = append(effects, card.Effects...)
		if card.Kind == shardbound.FusionCard || slices.ContainsFunc(card.Effects, isFusing) {
			fusing = append(fusing, card)
		}
	}
	favoursFusion := g.OneIn(3) // a Fusion takes several cards that seldom meet by chance
	return generate.Breed(definition{}, g.bounds, cards, 4+g.IntN(12), func(name string) shardbound.Card {
		card := generate.Pick(g, models)
		if favoursFusion && g.OneIn(2) {
			card = generate.Pick(g, fusing)
		}
		card.Name = name
		return g.vary(card, effects)
	})
}

func isFusing(e shardbound.Effect) bool { return e.Do == shardbound.Fuse || e.Do == shardbound.Unbind }

func (g generator) vary(card shardbound.Card, effects []shardbound.Effect) shardbound.Card {
	const piercing, crushing = shardbound.Piercing, shardbound.Crushing
	if card.Level > 0 {
		card.Level = 1 + g.UpTo(7)
		card.Power = g.stat()
		card.Guard = g.stat()
		card.Element = generate.Pick(g, elements)
		card.Keywords = generate.Pick(g, [][]shardbound.Keyword{
			nil,
			card.Keywords,
			{piercing},
			{crushing},
			{piercing, crushing},
		})
	}
	parts := []shardbound.Part{{}, {}, {Element: "Fire"}, {Element: "Water"}, {Card: generate.PlainName(1)}}
	card.Recipe = slices.Clone(card.Recipe)
	for i := range card.Recipe {
		card.Recipe[i] = generate.Pick(g, parts)
	}
	card.Effects = slices.Clone(card.Effects)
	if g.OneIn(3) {
		card.Effects = append(card.Effects, generate.Cross(g.Dice, effects, plainKeys))
	}
	for i, e := range card.Effects {
		if e.Target == shardbound.OwnDust && !g.bounds.Exact { // which would shuffle
			card.Effects[i].Target = shardbound.HandOrField
		}
	}
	return card
}

// stat comes from few values, so that ties and near misses are common.
func (g generator) stat() int { return g.Among(1000, 0, 1, 999, 1001, 2000, 2001, 500, 4000) }

func (g generator) binder() shardbound.Binder {
	b := shardbound.Binder{
		Core:       core.Given(g.Among(8000, 3000, 1000, 500, 300, 1)),
		Hand:       g.Names(g.IntN(9), g.main),
		Deck:       g.Names(9-g.IntN(10), g.main),
		Dust:       g.Names(g.UpTo(6), g.main),
		FusionDeck: g.Names(g.IntN(3), g.fusions),
	}
	places := cmp.Or(generate.OptionsOf[shardbound.Options](g.bounds.Options).CreaturePlaces, 5)
	for _, name := range g.Names(g.IntN(places+1), g.creatures) {
		c := shardbound.Creature{
			Card:        name,
			Stance:      shardbound.Stance(g.IntN(3)),
			PowerChange: g.Among(0, 0, 0, 1, -1, -1500),
			TurnChange:  g.Among(0, 0, 0, 500),
		}
		if g.OneIn(6) {
			c = shardbound.Creature{Card: generate.Pick(g, g.fusions)} // or an empty place
		}
		b.Field = append(b.Field, c)
	}
	for _, name := range g.Names(g.UpTo(5), g.traps) {
		b.Traps = append(b.Traps, shardbound.Trap{Card: name})
	}
	return b
}

func (g generator) disguise(d generate.Dice, at *shardbound.Position, viewer core.Player) *shardbound.Position {
	twin := generate.Copy(at)
	own, enemy := twin.Side(viewer), twin.Side(viewer.Opponent())
	own.Deck = d.Names(len(own.Deck), g.main)
	enemy.Deck = d.Names(len(enemy.Deck), g.main)
	enemy.Hand = d.Names(len(enemy.Hand), g.main)
	enemy.FusionDeck = d.Names(len(enemy.FusionDeck), g.fusions)
	for i := range enemy.Traps {
		enemy.Traps[i].Card = generate.Pick(d, g.traps)
	}
	for i, c := range enemy.Field {
		if c.Stance == shardbound.FaceDown {
			enemy.Field[i].Card = generate.Pick(d, g.creatures)
		}
	}
	return twin
}
