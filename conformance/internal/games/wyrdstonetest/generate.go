package wyrdstonetest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/wyrdstone"
)

const plainCards = 30

var elements = []wyrdstone.Element{wyrdstone.Fire, wyrdstone.Water, wyrdstone.Air, wyrdstone.Earth, wyrdstone.Death}

// plainKeys is the number of an effect's keys, from the first, that need no part.
const plainKeys = 9

var actionForms = []string{
	"summon @ in lane #", "cast @", "cast @ on own #", "cast @ on enemy #",
	"use @", "use @ on own #", "use @ on enemy #", "pass", "equip @",
}

// Forms implements generate.Generator.
func (Checks) Forms() []string { return actionForms }

// A generator makes one case.
type generator struct {
	generate.Dice
	bounds  generate.Bounds
	options wyrdstone.Options
	// The names of the cards that a position may have.
	creatures, scrolls, runes, skills, artifacts []string
}

// Generate implements generate.Generator.
func (Checks) Generate(d generate.Dice, bounds generate.Bounds) generate.Case {
	g := generator{Dice: d, bounds: bounds, options: generate.OptionsOf[wyrdstone.Options](bounds.Options)}
	cards := generate.WithParts(d, bounds, g.cards(), models)
	placed := slices.Concat(cards[:generate.Nameable], cards[plainCards:])
	g.creatures = namesOf(placed, wyrdstone.CreatureCard)
	g.scrolls = namesOf(placed, wyrdstone.CreatureCard, wyrdstone.SpellCard)
	g.runes = namesOf(placed, wyrdstone.RuneCard)
	g.skills = namesOf(placed, wyrdstone.SkillCard)
	g.artifacts = namesOf(placed, wyrdstone.ArtifactCard)
	at := &wyrdstone.Position{
		Turn:        d.Among(1, 2, 47, 49, 50, 67, 69),
		Active:      d.Seat(),
		North:       g.mage(),
		South:       g.mage(),
		RoundEnding: g.options.CountRounds && d.OneIn(2),
		Actions:     bounds.ActionsSoFar(d),
	}
	c := generate.Case{
		Cards:    undertest.CardsOf(cards, definition{}.Card),
		Position: at,
		Waits:    []string{"wait 1", "wait 59", "wait 60"},
	}
	for p := range c.Decks {
		c.Decks[p] = strictjson.Encode(g.deck(namesOf(placed, wyrdstone.TavernCard)))
	}
	c.Disguise = func(d generate.Dice, viewer core.Player) any {
		twin := generate.Copy(at)
		enemy := twin.Side(viewer.Opponent())
		enemy.Scrolls = d.Deal(len(enemy.Scrolls), 1, namesOf(cards[:plainCards], wyrdstone.CreatureCard))
		enemy.Belt = d.Names(len(enemy.Belt), g.runes)
		return twin
	}
	return c
}

func namesOf(cards []wyrdstone.Card, kinds ...wyrdstone.Kind) (names []string) {
	for _, card := range cards {
		if slices.Contains(kinds, card.Kind) {
			names = append(names, card.Name)
		}
	}
	return names
}

func (g generator) cards() []wyrdstone.Card {
	var cards []wyrdstone.Card
	for i := range plainCards {
		cards = append(cards, wyrdstone.Card{
			Name:    generate.PlainName(i),
			Element: elements[i%5],
			Cost:    i % 4,
			Attack:  (i + 1) % 4,
			Health:  1 + 2*(i%3),
		})
	}
	var models []wyrdstone.Card
	var effects []wyrdstone.Effect
	for _, card := range generate.Models[wyrdstone.Card](g.bounds.Game) {
		if len(card.Effects)+len(card.Keywords) > 0 || card.Element == wyrdstone.Neutral {
			models = append(models, card)
			effects = append(effects, card.Effects...)
		}
	}
	return generate.Breed(definition{}, g.bounds, cards, 4+g.IntN(14), func(name string) wyrdstone.Card {
		card := generate.Pick(g, models)
		card.Name = name
		return g.vary(card, effects)
	})
}

func (g generator) vary(card wyrdstone.Card, effects []wyrdstone.Effect) wyrdstone.Card {
	card.Cost = min(card.Cost, g.IntN(5))
	card.Health = min(card.Health, 1+g.IntN(6))
	card.Effects = slices.Clone(card.Effects)
	for range g.UpTo(2) {
		e := generate.Cross(g.Dice, effects, plainKeys)
		trigger := generate.Pick(g, effects)
		if len(card.Effects) > 0 && card.Effects[0].When == "" { // a spell or rune has none
			trigger = wyrdstone.Effect{}
		}
		e.When = trigger.When
		e.Watch = trigger.Watch
		e.Above = trigger.Above
		card.Effects = append(card.Effects, e)
	}
	if card.Health > 0 && g.OneIn(8) { // one that upsets a scroll between payment and effect
		upset := wyrdstone.Effect{When: wyrdstone.EnergyLoss, Do: wyrdstone.Summon, Card: generate.PlainName(0)}
		card.Effects = append(card.Effects, upset)
	}
	for i, e := range card.Effects {
		if e.Card != "" {
			card.Effects[i].Card = generate.PlainName(g.IntN(generate.Nameable))
		}
	}
	return card
}

func (g generator) belt() []string { return g.Names(g.IntN(1+cmp.Or(g.options.BeltSize, 3)), g.runes) }

func (g generator) mage() wyrdstone.Mage {
	m := wyrdstone.Mage{
		Health: core.Given(g.Among(60, 20, 8, 3, 1, 300)),
		Energy: wyrdstone.Energy{
			Fire:  g.IntN(7),
			Water: g.IntN(7),
			Air:   g.IntN(7),
			Earth: g.IntN(7),
			Death: g.IntN(7),
		},
		Scrolls:   g.Deal(len(g.scrolls)-g.UpTo(len(g.scrolls)), 1, g.scrolls),
		Belt:      g.belt(),
		Skills:    g.Names(g.IntN(3), g.skills),
		Artifacts: g.Names(g.IntN(3), g.artifacts),
	}
	for _, name := range g.Names(g.IntN(1+cmp.Or(g.options.Lanes, 6)), g.creatures) {
		m.Lanes = append(m.Lanes, generate.Pick(g, []wyrdstone.Creature{{Card: name}, {Card: name}, {}}))
	}
	return m
}

func (g generator) deck(tavern []string) wyrdstone.Deck {
	return wyrdstone.Deck{
		School:    generate.Pick(g, elements),
		Counts:    wyrdstone.Counts{Fire: 6, Water: 6, Air: 6, Earth: 6, Death: 6},
		Belt:      g.belt(),
		Skills:    g.Names(g.UpTo(2), g.skills),
		Artifacts: g.Names(g.UpTo(2), g.artifacts),
		Tavern:    g.Names(g.UpTo(2), tavern),
	}
}
