package generate

import (
	"cmp"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/wyrdstone"
)

var wyrdstoneSamples = sync.OnceValues(func() (cards []wyrdstone.Card, effects []wyrdstone.Effect) {
	for _, card := range wyrdstone.SampleCards().All() {
		if len(card.Effects)+len(card.Keywords) > 0 || card.Element == wyrdstone.Neutral {
			cards, effects = append(cards, card), append(effects, card.Effects...)
		}
	}
	return cards, effects
})

var wyrdElements = []wyrdstone.Element{wyrdstone.Fire, wyrdstone.Water, wyrdstone.Air, wyrdstone.Earth, wyrdstone.Death}

const wyrdPlain = 30

func wyrdstoneCards(d dice, bounds bounds) []wyrdstone.Card {
	samples, effects := wyrdstoneSamples()
	var cards []wyrdstone.Card
	for i := range wyrdPlain {
		cards = append(cards, wyrdstone.Card{Name: plainName(i), Element: wyrdElements[i%5], Cost: i % 4, Attack: (i + 1) % 4, Health: 1 + 2*(i%3)})
	}
	return breed(bounds, wyrdstone.NewCards, cards, 4+d.IntN(14), func() wyrdstone.Card {
		card := Pick(d, samples)
		card.Cost, card.Health, card.Effects = min(card.Cost, d.IntN(5)), min(card.Health, 1+d.IntN(6)), slices.Clone(card.Effects)
		for range d.upTo(2) {
			e, trigger := cross(d, Pick(d, effects), effects), Pick(d, effects)
			if e.When, e.Watch, e.Above = trigger.When, trigger.Watch, trigger.Above; len(card.Effects) > 0 && card.Effects[0].When == "" {
				e.When, e.Watch, e.Above = "", "", 0
			}
			card.Effects = append(card.Effects, e)
		}
		if card.Health > 0 && d.oneIn(8) { // one that upsets a scroll between payment and effect
			card.Effects = append(card.Effects, wyrdstone.Effect{When: wyrdstone.EnergyLoss, Do: wyrdstone.Summon, Card: plainName(0)})
		}
		for i, e := range card.Effects {
			if e.Card != "" {
				card.Effects[i].Card = plainName(d.IntN(nameable))
			}
		}
		return card
	})
}

func wyrdstoneCase(d dice, bounds bounds) Case {
	cards := wyrdstoneCards(d, bounds)
	ofKind := func(kinds ...wyrdstone.Kind) []string {
		return namesOf(slices.Concat(cards[:nameable], cards[wyrdPlain:]), func(c wyrdstone.Card) bool { return slices.Contains(kinds, c.Kind) })
	}
	creatures, scrolls, runes := ofKind(wyrdstone.CreatureCard), ofKind(wyrdstone.CreatureCard, wyrdstone.SpellCard), ofKind(wyrdstone.RuneCard)
	skills, artifacts := ofKind(wyrdstone.SkillCard), ofKind(wyrdstone.ArtifactCard)
	options := optionsOf[wyrdstone.Options](bounds)
	belt := func() []string { return d.names(d.IntN(1+cmp.Or(options.BeltSize, 3)), runes) }
	side := func() (m wyrdstone.Mage) {
		m.Health = core.Given(Pick(d, []int{60, 20, 8, 3, 1, 300}))
		m.Energy = wyrdstone.Energy{Fire: d.IntN(7), Water: d.IntN(7), Air: d.IntN(7), Earth: d.IntN(7), Death: d.IntN(7)}
		m.Scrolls = d.deal(len(scrolls)-d.upTo(len(scrolls)), 1, scrolls)
		m.Belt, m.Skills, m.Artifacts = belt(), d.names(d.IntN(3), skills), d.names(d.IntN(3), artifacts)
		for _, name := range d.names(d.IntN(1+cmp.Or(options.Lanes, 6)), creatures) {
			m.Lanes = append(m.Lanes, Pick(d, []wyrdstone.Creature{{Card: name}, {Card: name}, {}}))
		}
		return m
	}
	at := &wyrdstone.Position{Turn: Pick(d, []int{1, 2, 47, 49, 50, 67, 69}), Active: d.seat(), North: side(), South: side()}
	if at.RoundEnding = options.CountRounds && d.oneIn(2); bounds.exact && d.oneIn(40) {
		at.Actions = limit.Actions - d.IntN(5)
	}
	c := Case{Cards: cards, Position: at, waits: []string{"wait 1", "wait 59", "wait 60"}, forms: []string{
		"summon @ in lane #", "cast @", "cast @ on own #", "cast @ on enemy #", "use @", "use @ on own #", "use @ on enemy #", "pass", "equip @",
	}}
	for p := range c.Decks {
		c.Decks[p] = spec.JSON(wyrdstone.Deck{
			School: Pick(d, wyrdElements), Counts: wyrdstone.Counts{Fire: 6, Water: 6, Air: 6, Earth: 6, Death: 6}, Belt: belt(),
			Skills: d.names(d.upTo(2), skills), Artifacts: d.names(d.upTo(2), artifacts), Tavern: d.names(d.upTo(2), ofKind(wyrdstone.TavernCard)),
		})
	}
	c.Disguise = func(other Dice, viewer core.Player) any {
		d, twin := dice{other}, copyOf(at)
		enemy := twin.Side(viewer.Opponent())
		enemy.Scrolls, enemy.Belt = d.deal(len(enemy.Scrolls), 1, namesOf(cards[:wyrdPlain], func(wyrdstone.Card) bool { return true })), d.names(len(enemy.Belt), runes)
		return twin
	}
	return c
}
