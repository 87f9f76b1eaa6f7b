package wyrdstone_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/wyrdstone"
)

func realCards(tb testing.TB) *wyrdstone.Cards {
	return gametest.With(tb, wyrdstone.SampleCards(), gametest.RealCards(tb, "wyrdstone"))
}

func realMatchup(tb testing.TB) *wyrdstone.Matchup {
	cards := realCards(tb)
	north := gametest.RealDeck(tb, cards.ParseDeck, "wyrdstone-1")
	south := gametest.RealDeck(tb, cards.ParseDeck, "wyrdstone-2")
	m, err := wyrdstone.NewMatchup(cards, wyrdstone.Options{}, north, south)
	gametest.Must(tb, err)
	return m
}

func BenchmarkGameOfRealCards(b *testing.B) { gametest.Play[wyrdstone.Action](b, realMatchup(b).Start) }

func BenchmarkGameWithATrueCondition(b *testing.B) {
	samples := wyrdstone.SampleCards()
	cards := gametest.With(b, samples, gametest.WithTrueCondition(b, samples.Find, "Salamander"))
	north, south := wyrdstone.SampleDecks()
	m, err := wyrdstone.NewMatchup(cards, wyrdstone.Options{}, north, south)
	gametest.Must(b, err)
	gametest.Play[wyrdstone.Action](b, m.Start)
}

func TestRealCardsAllocateNothing(t *testing.T) {
	gametest.NoAllocations[wyrdstone.Action](t, realMatchup(t).Start)
}

func TestAnEffectIsComparable(t *testing.T) { gametest.EffectsAreComparable(t, realCards(t).All) }

func TestAnActionOfAnotherSetIsReadByItsText(t *testing.T) {
	north, south := wyrdstone.SampleDecks()
	cards, err := realCards(t).With(wyrdstone.SampleCards().All()...) // which they may have replaced
	gametest.Must(t, err)
	m, err := wyrdstone.NewMatchup(cards, wyrdstone.Options{}, north, south)
	gametest.Must(t, err)
	gametest.ForeignActions(t, matchup(t).Start(1, nil), m.Start(1, nil))
}

func TestACardThatThePlayerLacksIsRefused(t *testing.T) {
	cards := realCards(t)
	g, err := wyrdstone.Load(cards, wyrdstone.Options{}, wyrdstone.Position{})
	gametest.Must(t, err)
	gametest.RefusesEachCard(t, g, cards.All(), "cast @", "cast @ on own 1", "use @ on enemy 1", "summon @ in lane 1")
}

func TestDeedsInGo(t *testing.T) {
	gametest.CustomDeeds(t, wyrdstone.SampleCards(), wyrdstone.LoadRecord, wyrdstone.OpenRecord, gametest.DeedScene{
		Kind:     "rune",
		Position: `{"north": {"belt": ["Gamble"]}}`,
		Action:   "use Gamble",
		Life:     "health",
		Start:    60,
		Zone:     "lanes",
		Chosen:   "creature",
	})
}

func TestCombatAnswersWithParts(t *testing.T) {
	arena, err := wyrdstone.NewArena(realCards(t), wyrdstone.Options{})
	gametest.Must(t, err)
	for question, want := range map[[2]string]string{
		{"Harsh Arbiter", "3/20"}: "for 8: the target has 12 health left",
		{"3/3,twice", "1/9"}:      "a creature for 3, and then a creature for 3: the target has 3 health left",
		{"3/3,twice", "1/2"}:      "a creature for 3, and then the enemy mage for 3: the target dies",
		{"3/3,no-attack", ""}:     "No strike: a keyword or an effect",
	} {
		answer, err := arena.Ask(combat.Question{Attacker: question[0], Target: question[1]})
		if err != nil || !strings.Contains(answer.Verdict, want) {
			t.Errorf("%q gives %q, %v; want …%s…", question, answer.Verdict, err, want)
		}
	}
}

func TestSenselessPartsAreRefused(t *testing.T) {
	spell := func(effect string) string { return `{"name": "A", "kind": "spell", "effects": [{` + effect + `}]}` }
	gametest.BadCards(t, wyrdstone.NewEngine(), map[string]string{
		spell(`"do": "destroy", "target": "all-creatures", "picks": 1`):                    `effects[0].picks: this game has no "picks"`,
		spell(`"do": "redirect", "target": "owner"`):                                       `must be "passive"`,
		spell(`"do": "destroy", "target": "all-creatures", "filter": {"element": "wood"}`): "effects[0].filter.element",
		spell(`"do": "summon", "target": "empty-lane", "tagged": "ghost"`):                 `no card with the tag "ghost"`,
		spell(`"do": "siphon", "target": "opponent"`):                                      `"siphon"`,
	})
}

func TestLoopsMeetALimit(t *testing.T) {
	for name, effects := range map[string]string{
		"a hit that heals and hits": `{"when": "any-damaged", "do": "heal", "target": "opponent", "amount": 1},
			{"when": "any-damaged", "do": "damage", "target": "opponent", "amount": 1}`,
		"creatures without end": `{"when": "any-damaged", "do": "summon", "target": "empty-lanes", "card": "B"},
			{"when": "any-death", "do": "summon", "target": "empty-lanes", "card": "B"},
			{"when": "any-summon", "do": "destroy", "target": "subject"}`,
		"lasting effects without end": `{"when": "any-damaged", "do": "prevent", "target": "both", "repeat": 100, "from": "spell"},
			{"when": "any-damaged", "do": "damage", "target": "opponent", "amount": 1}`,
	} {
		cards := `{"name": "B", "health": 1}, {"name": "A", "attack": 1, "health": 1, "effects": [` + effects + `]}`
		at := gametest.After[wyrdstone.Position](t, wyrdstone.NewEngine(), cards, `{"north": {"lanes": [{"card": "A"}]}}`, "pass")
		if at.Outcome.Result != core.Aborted {
			t.Errorf("%s ends as %v", name, at.Outcome)
		}
	}
}

func TestAPreviewStopsAtChance(t *testing.T) {
	cards := gametest.With(t, wyrdstone.SampleCards(), []byte(`[{"name": "A", "attack": 1, "health": 1, "effects": [
		{"when": "deals-damage", "do": "strengthen", "target": "own-creatures", "count": {"roll": 6}}]}]`))
	lanes := []wyrdstone.Creature{{Card: "A"}, {Card: "A"}}
	g, err := wyrdstone.Load(cards, wyrdstone.Options{}, wyrdstone.Position{North: wyrdstone.Mage{Lanes: lanes}})
	gametest.Must(t, err)
	pass, _ := g.ParseAction("pass")
	strikes, err := g.Preview(core.North, pass)
	gametest.Must(t, err)
	gametest.Equal(t, strikes, "[{1 A  1 59 false}]")
}
