package wyrdstone_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/wyrdstone"
)

func TestCatalogue(t *testing.T) {
	gametest.Catalogue(t, wyrdstone.Rules(), wyrdstone.Options{})
}

func matchup(t testing.TB) *wyrdstone.Matchup {
	north, south := wyrdstone.SampleDecks()
	m, err := wyrdstone.NewMatchup(nil, wyrdstone.Options{}, north, south)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestDrawnDecksVaryAndReachEveryScroll(t *testing.T) {
	deck := wyrdstone.Deck{
		School: wyrdstone.Air,
		Counts: wyrdstone.Counts{Fire: 4, Water: 5, Air: 9, Earth: 5, Death: 5, Neutral: 2},
	}
	m, err := wyrdstone.NewMatchup(nil, wyrdstone.Options{}, deck, deck)
	if err != nil {
		t.Fatal(err)
	}
	var seen []string
	for seed := range uint64(50) {
		scrolls := m.Start(seed, nil).Position().North.Scrolls
		if len(scrolls) != 30 {
			t.Fatalf("seed %d drew %d scrolls", seed, len(scrolls))
		}
		seen = append(seen, scrolls...)
	}
	slices.Sort(seen)
	if len(slices.Compact(seen)) != 50 {
		t.Errorf("not all 50 sample scrolls were drawn: %v", seen)
	}
}

func TestBadCards(t *testing.T) {
	const creature = `{"name": "A", "health": 1, `
	gametest.BadCards(t, wyrdstone.NewEngine(), map[string]string{
		`{"name": "A"}`:                           "health: 0 is out of range",
		creature + `"element": "fier"}`:           `did you mean "fire"`,
		creature + `"costs": {"fire": 1}}`:        "two or more elements",
		creature + `"effects": [{"do": "heal"}]}`: "needs one of: summon",
		creature + `"effects": [{"when": "energy-above", "do": "destroy", "target": "self"}]}`:              "watch",
		creature + `"effects": [{"when": "summon", "do": "stun", "target": "facing"}]}`:                     "turns: 0 is out of range",
		creature + `"effects": [{"when": "summon", "do": "destroy", "target": "enemy-creature"}]}`:          "effects[0].target",
		creature + `"effects": [{"when": "death", "do": "summon", "target": "own-lane", "card": "B"}]}`:     `effects[0].card: unknown card "B"`,
		`{"name": "A", "kind": "tavern", "effects": [{"do": "damage", "target": "opponent", "amount": 1}]}`: "use one of: heal, energy",
	})
}

func TestImpossiblePositions(t *testing.T) {
	gametest.BadPositions(t, wyrdstone.NewEngine(), map[string]string{
		`{"turn": 71}`:                                           "WYRD-8.3",
		`{"clock": 60}`:                                          "WYRD-3.5",
		`{"round_ending": true}`:                                 "WYRD-R3",
		`{"north": {"energy": {"fire": -1}}}`:                    "position.north.energy: energy stops at 0, so it cannot be -1 (WYRD-R9)",
		`{"north": {"health": 0}}`:                               "WYRD-8.1",
		`{"north": {"scrolls": ["Wolf"]}}`:                       "WYRD-1.4",
		`{"north": {"played": ["Ghoul"]}}`:                       "WYRD-1.6",
		`{"north": {"scrolls": ["Ghoul", "Ghoul"]}}`:             "WYRD-R11",
		`{"north": {"lanes": [{}, {}, {}, {}, {}, {}, {}]}}`:     "WYRD-R2",
		`{"north": {"lanes": [{"card": "Wasp", "wounds": 3}]}}`:  "WYRD-R6",
		`{"north": {"effects": [{"kind": "stun", "turns": 1}]}}`: "only a poison",
		`{"north": {"belt": ["Rune of Fury", "Rune of Fury", "Rune of Fury", "Rune of Fury"]}}`: "WYRD-R17",
	})
}

func TestUnreadableActions(t *testing.T) {
	gametest.BadActions(t, wyrdstone.NewEngine(), map[string]string{
		"summon Ghoul":          `expected "in lane"`,
		"cast Freeze on mine 1": `expected "own" or "enemy"`,
		"wait -1":               "seconds from 1",
	})
}

func TestEndlessTriggersAbortTheBattle(t *testing.T) {
	for name, effects := range map[string][]wyrdstone.Effect{
		"nested": {{When: wyrdstone.EnergyGain, Do: wyrdstone.ChangeEnergy, Target: wyrdstone.Owner, Amount: 1}},
		"queued": {
			{When: wyrdstone.TurnStart, Do: wyrdstone.Destroy, Target: wyrdstone.Self},
			{When: wyrdstone.OnSummon, Do: wyrdstone.Destroy, Target: wyrdstone.Self},
			{When: wyrdstone.OnDeath, Do: wyrdstone.Summon, Target: wyrdstone.OwnLane, Card: "Loop"},
		},
	} {
		cards, _ := wyrdstone.NewCards(wyrdstone.Card{Name: "Loop", Health: 1, Effects: effects})
		g, err := wyrdstone.Load(cards, wyrdstone.Options{}, wyrdstone.Position{
			South: wyrdstone.Mage{Lanes: []wyrdstone.Creature{{Card: "Loop"}}},
		})
		if err != nil {
			t.Fatal(err)
		}
		if err := g.Apply(core.North, g.Actions(nil)[0]); err != nil || g.Outcome() != (core.Outcome{Result: core.Aborted, Rule: "WYRD-R20"}) {
			t.Errorf("%s: %v, %v", name, g.Outcome(), err)
		}
	}
}

func TestActionsCarryOverToOtherCards(t *testing.T) {
	g := matchup(t).Start(1, nil)
	shifted, _ := wyrdstone.SampleCards().With(wyrdstone.Card{Name: "First", Health: 1})
	other, err := wyrdstone.Load(shifted, wyrdstone.Options{}, g.Position())
	if err != nil {
		t.Fatal(err)
	}
	gametest.ForeignActions(t, g, other)
}

func TestPlayAllocatesNothing(t *testing.T) {
	gametest.NoAllocations[wyrdstone.Action](t, matchup(t).Start)
}

func BenchmarkGame(b *testing.B)  { gametest.Play[wyrdstone.Action](b, matchup(b).Start) }
func BenchmarkClone(b *testing.B) { gametest.Clone[wyrdstone.Action](b, matchup(b).Start) }

func TestFirstPlayerHasTheFirstTurn(t *testing.T) {
	north, south := wyrdstone.SampleDecks()
	for _, options := range []wyrdstone.Options{{}, {CountRounds: true}} {
		m, _ := wyrdstone.NewMatchup(nil, options, north, south)
		g := m.Start(1, nil)
		for first := g.ToAct(); !g.Outcome().Over(); _ = sim.Replay(g, "pass") {
			if g.FirstPlayer() != first {
				t.Fatalf("with %+v, on turn %d", options, g.Turn())
			}
		}
	}
}

func TestTheZeroValuesGiveErrors(t *testing.T) {
	gametest.ZeroGame(t, new(wyrdstone.Game))
	if _, err := new(wyrdstone.Arena).Tables(); err == nil {
		t.Error("the zero arena has tables")
	}
}

func TestTheActionsHaveTheirParts(t *testing.T) {
	g := matchup(t).Start(1, nil)
	for text, want := range map[string]string{
		"pass":                      "0 {false  0 } 0",
		"summon Ghoul in lane 3":    "3 {false  0 } 0",
		"use Rune of Fury on own 1": "0 {false lanes 1 } 0",
		"wait 30":                   "0 {false  0 } 30",
	} {
		a, err := g.ParseAction(text)
		if got := fmt.Sprint(a.Place(), a.Target(), a.Seconds()); err != nil || got != want {
			t.Errorf("%s has the parts %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestARosterLeavesOutSpellsAndRefusesUnknownNames(t *testing.T) {
	var arena wyrdstone.Arena
	attackers, _, err := arena.Roster("Werewolf", "Flame Wave")
	if err != nil || len(attackers) != 1 {
		t.Errorf("%q, %v", attackers, err)
	}
	_, _, err = arena.Roster("Werewolfx")
	gametest.Equal(t, err, `unknown card "Werewolfx"; did you mean "Werewolf"?`)
}

func TestAStrikeFellsATargetWithNoMoreHealthThanItsAttack(t *testing.T) {
	for health, want := range map[int]string{3: "true 0", 4: "true 0", 5: "false 1"} {
		f := wyrdstone.Resolve(wyrdstone.Fighter{Attack: 4}, wyrdstone.Fighter{Health: health})
		gametest.Equal(t, fmt.Sprint(f.TargetFalls, f.TargetHealth), want)
	}
}
