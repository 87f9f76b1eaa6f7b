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

func TestAnEffectIsComparable(t *testing.T) {
	first, again := realCards(t).All(), realCards(t).All()
	for i, card := range first {
		for j, effect := range card.Effects {
			if effect != again[i].Effects[j] {
				t.Errorf("effect %d of %s differs from itself", j+1, card.Name)
			}
		}
	}
}

func TestPartsThatAGameDoesNotUseChangeNothing(t *testing.T) {
	north, south := shardbound.SampleDecks()
	cards, err := realCards(t).With(shardbound.SampleCards().All()...) // which they may have replaced
	gametest.Must(t, err)
	m, err := shardbound.NewMatchup(cards, shardbound.Options{}, north, south)
	gametest.Must(t, err)
	gametest.NoAllocations[shardbound.Action](t, m.Start)
	gametest.ForeignActions(t, matchup(t).Start(1, nil), m.Start(1, nil))
}

func TestACardWithPartsThatTheGameLacksIsRefused(t *testing.T) {
	cards := realCards(t)
	g, err := shardbound.Load(cards, shardbound.Options{}, shardbound.Position{})
	gametest.Must(t, err)
	for _, card := range cards.All() {
		for _, form := range []string{"cast @", "cast @ on own 1", "summon @", "set @"} {
			text := strings.Replace(form, "@", card.Name, 1)
			if action, err := g.ParseAction(text); err == nil && g.Apply(core.North, action) == nil {
				t.Errorf("%q is played", text)
			}
		}
	}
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
