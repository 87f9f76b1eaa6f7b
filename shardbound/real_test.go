package shardbound_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
)

func realCards(tb testing.TB) *shardbound.Cards {
	return gametest.With(tb, shardbound.SampleCards(), gametest.RealCards(tb, "shardbound"))
}

func realMatchup(tb testing.TB) *shardbound.Matchup {
	cards := realCards(tb)
	north := gametest.RealDeck(tb, cards.ParseDeck, "shardbound")
	south := gametest.RealDeck(tb, cards.ParseDeck, "shardbound")
	m, err := shardbound.NewMatchup(cards, shardbound.Options{}, north, south)
	gametest.Must(tb, err)
	return m
}

func BenchmarkGameOfRealCards(b *testing.B) {
	gametest.Play[shardbound.Action](b, realMatchup(b).Start)
}

func BenchmarkGameWithATrueCondition(b *testing.B) {
	samples := shardbound.SampleCards()
	cards := gametest.With(b, samples, gametest.WithTrueCondition(b, samples.Find, "Cinder Pup"))
	north, south := shardbound.SampleDecks()
	m, err := shardbound.NewMatchup(cards, shardbound.Options{}, north, south)
	gametest.Must(b, err)
	gametest.Play[shardbound.Action](b, m.Start)
}

func TestRealCardsAllocateNothing(t *testing.T) {
	gametest.NoAllocations[shardbound.Action](t, realMatchup(t).Start)
}

func TestAnEffectIsComparable(t *testing.T) { gametest.EffectsAreComparable(t, realCards(t).All) }

func TestAnActionOfAnotherSetIsReadByItsText(t *testing.T) {
	north, south := shardbound.SampleDecks()
	cards, err := realCards(t).With(shardbound.SampleCards().All()...) // which they may have replaced
	gametest.Must(t, err)
	m, err := shardbound.NewMatchup(cards, shardbound.Options{}, north, south)
	gametest.Must(t, err)
	gametest.ForeignActions(t, matchup(t).Start(1, nil), m.Start(1, nil))
}

func TestACardThatThePlayerLacksIsRefused(t *testing.T) {
	cards := realCards(t)
	g, err := shardbound.Load(cards, shardbound.Options{}, shardbound.Position{})
	gametest.Must(t, err)
	gametest.RefusesEachCard(t, g, cards.All(), "cast @", "cast @ on own 1", "summon @", "set @")
}

func TestDeedsInGo(t *testing.T) {
	gametest.CustomDeeds(t, shardbound.SampleCards(), shardbound.LoadRecord, shardbound.OpenRecord, gametest.DeedScene{
		Kind:     "spell",
		Position: `{"north": {"hand": ["Gamble"]}}`,
		Action:   "cast Gamble",
		Life:     "core",
		Start:    8000,
		Zone:     "field",
		Chosen:   "creature",
	})
}

func TestCombatAnswersWithParts(t *testing.T) {
	arena, err := shardbound.NewArena(realCards(t), shardbound.Options{})
	gametest.Must(t, err)
	for question, want := range map[[2]string]string{
		{"1000,unyielding", "2000"}: "neither falls and the attacker's owner takes 1000",
		{"1000", "500,unyielding"}:  "the target's owner takes 500",
		{"1000,no-attack", ""}:      "SHARD-R34",
		{"Hoard Crab", "500"}:       "Power 600 beats Power 500",
	} {
		answer, err := arena.Ask(combat.Question{Attacker: question[0], Target: question[1]})
		if err != nil || !strings.Contains(answer.Verdict, want) {
			t.Errorf("%q gives %q, %v; want …%s…", question, answer.Verdict, err, want)
		}
	}
}

func TestSenselessPartsAreRefused(t *testing.T) {
	spell := func(effect string) string { return `{"name": "A", "kind": "spell", "effects": [{` + effect + `}]}` }
	gametest.BadCards(t, shardbound.NewEngine(), map[string]string{
		spell(`"do": "guard", "target": "creature", "amount": 1`):                                  "effects[0].do",
		spell(`"do": "prevent", "target": "creature"`):                                             "effects[0].target",
		spell(`"do": "prevent", "target": "owner", "uses": 1`):                                     `this game has no "uses"`,
		spell(`"do": "destroy", "target": "creature", "picks": 2`):                                 "a player picks among a group",
		spell(`"do": "destroy", "target": "all-creatures", "picks": 2, "min_picks": 2`):            "effects[0].min_picks",
		spell(`"when": "turn-end", "do": "draw", "target": "owner", "amount": 1`):                  "effects[0].when",
		`{"name": "A", "effects": [{"when": "any-healed", "do": "destroy", "target": "subject"}]}`: "cannot act on the subject",
		spell(`"do": "eclipse", "target": "owner"`):                                                `"eclipse"`,
	})
}

func TestLoopsMeetALimit(t *testing.T) {
	for name, effects := range map[string]string{
		"a hit that heals and hits": `{"when": "any-damaged", "do": "heal", "target": "opponent", "amount": 1},
			{"when": "any-damaged", "do": "damage", "target": "opponent", "amount": 1}`,
		"tokens without end": `{"when": "any-damaged", "do": "summon", "card": "B"},
			{"when": "any-death", "do": "summon", "card": "B", "amount": 9},
			{"when": "any-summon", "do": "destroy", "target": "subject"}`,
	} {
		cards := `{"name": "B"}, {"name": "A", "power": 1, "effects": [` + effects + `]}`
		position := `{"turn": 3, "phase": "battle", "north": {"field": [{"card": "A"}]}}`
		at := gametest.After[shardbound.Position](t, shardbound.NewEngine(), cards, position, "attack 1 directly")
		if at.Outcome.Result != core.Aborted {
			t.Errorf("%s ends as %v", name, at.Outcome)
		}
	}
}

// Each On summon waits as a step, so these would pile up.
func TestTokensThatSummonThemselvesMeetALimit(t *testing.T) {
	const cards = `{"name": "A", "effects": [
		{"do": "destroy", "target": "own-creatures", "filter": {"not": "self"}}, {"do": "summon", "card": "A", "amount": 9}]}`
	at := gametest.After[shardbound.Position](t, shardbound.NewEngine(), cards, `{"north": {"hand": ["A"]}}`, "summon A")
	gametest.Equal(t, at.Outcome.Result, core.Aborted.String())
}

func BenchmarkFullBoardOfRealCards(b *testing.B) {
	arena, err := shardbound.NewArena(realCards(b), shardbound.Options{})
	gametest.Must(b, err)
	question := combat.Question{
		Attacker: "Pocket Picker|Snare Assessor|Homing Grub|Burnout Brawler|Twin Usher",
		Target:   "Snare Salvager|Hoard Crab|Slow Fuse|Lurking Biter|Snare Assessor",
	}
	for b.Loop() {
		_, err := arena.Ask(question)
		gametest.Must(b, err)
	}
}
