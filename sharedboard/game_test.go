package sharedboard_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/sharedboard"
)

func TestCatalogue(t *testing.T) {
	gametest.Catalogue(t, sharedboard.Rules(), sharedboard.Options{})
}

func matchup(t testing.TB) *sharedboard.Matchup {
	north, south := sharedboard.SampleDecks()
	m, err := sharedboard.NewMatchup(nil, sharedboard.Options{}, north, south)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestBothDecksAreShuffled(t *testing.T) {
	a := matchup(t).Start(1, nil).Position()
	b := matchup(t).Start(2, nil).Position()
	if slices.Equal(a.North.Deck, b.North.Deck) || slices.Equal(a.South.Deck, b.South.Deck) {
		t.Error("two seeds gave one order")
	}
}

func TestBadCards(t *testing.T) {
	const being = `{"name": "A", "health": 1, `
	gametest.BadCards(t, sharedboard.NewEngine(), map[string]string{
		`{"name": "A"}`:                                                                        "health: 0 is out of range",
		`{"name": "A", "kind": "hero"}`:                                                        "life: 0 is out of range",
		being + `"keywords": ["areial"]}`:                                                      `did you mean "aerial"`,
		being + `"effects": [{"do": "boost", "target": "self"}]}`:                              `needs "attack" or "health"`,
		being + `"effects": [{"when": "passive", "do": "draw", "target": "owner"}]}`:           "it happens once, so it cannot be passive",
		being + `"effects": [{"when": "turn-end", "do": "destroy", "target": "enemy-being"}]}`: "effects[0].target",
		being + `"effects": [{"cost": 1, "do": "refresh"}]}`:                                   `takes no "cost"`,
	})
}

func TestImpossiblePositions(t *testing.T) {
	const rat, stone = `{"card": "Crypt Rat"},`, `{"card": "Ley Stone"},`
	gametest.BadPositions(t, sharedboard.NewEngine(), map[string]string{
		`{"north": {"board": [` + rat + rat + rat + rat + rat + rat + rat + rat + `{"card": "Crypt Rat"}]}}`: "board[8]: the player has 8 beings already (BOARD-5.1)",
		`{"north": {"board": [` + stone + stone + stone + stone + `{"card": "Ley Stone"}]}}`:                 "BOARD-5.2",
		`{"north": {"board": [{"card": "Crypt Rat", "damage": 1}]}}`:                                         "BOARD-R11",
		`{"north": {"board": [{"card": "Ley Stone", "fever": true}]}}`:                                       "BOARD-R19",
		`{"north": {"board": [{"card": "Doom"}]}}`:                                                           "BOARD-R19",
		`{"north": {"energy": -1}}`:                                                                          "BOARD-4.2",
		`{"north": {"life": 0}}`:                                                                             "BOARD-1.4",
		`{"north": {"hero": "Ilya the Stormseer", "life": 27}}`:                                              "BOARD-R20",
		`{"north": {"hero_used": [1]}}`:                                                                      "no ability 1",
		`{"phase": "ban"}`:                                                                                   "BOARD-2.2",
		`{"clock": 90}`:                                                                                      "BOARD-3.6",
		`{"pending": {"trading": true}}`:                                                                     "cannot have reached",
	})
}

func TestUnreadableActions(t *testing.T) {
	gametest.BadActions(t, sharedboard.NewEngine(), map[string]string{
		"activate":        `expected "hero" or a place`,
		"attack 1 on 2":   `expected "at" or "directly"`,
		"play shared Dom": `did you mean "Doom"`,
	})
}

func TestAnAbortedGameAbortsItsSeries(t *testing.T) {
	cards, _ := sharedboard.SampleCards().With(sharedboard.Card{
		Name: "Oszek the Gravecaller",
		Kind: sharedboard.HeroCard,
		Life: 30,
	})
	north, south := sharedboard.SampleDecks()
	series := sharedboard.NewSeries(cards, sharedboard.Options{})
	g, err := series.Next(north, south, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	for wait, _ := g.ParseAction("wait 1"); !g.Outcome().Over(); {
		if err := g.Apply(g.ToAct(), wait); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := series.Next(north, south, 2, nil); series.Outcome().Result != core.Aborted || err == nil {
		t.Errorf("the series: %v; its next game: %v", series.Outcome(), err)
	}
}

func TestActionsCarryOverToOtherCards(t *testing.T) {
	g := matchup(t).Start(1, nil)
	shifted, _ := sharedboard.SampleCards().With(sharedboard.Card{Name: "First", Health: 1})
	other, err := sharedboard.Load(shifted, sharedboard.Options{}, g.Position())
	if err != nil {
		t.Fatal(err)
	}
	gametest.ForeignActions(t, g, other)
}

func TestPlayAllocatesNothing(t *testing.T) {
	gametest.NoAllocations[sharedboard.Action](t, matchup(t).Start)
}

func BenchmarkGame(b *testing.B)  { gametest.Play[sharedboard.Action](b, matchup(b).Start) }
func BenchmarkClone(b *testing.B) { gametest.Clone[sharedboard.Action](b, matchup(b).Start) }

func TestTheZeroValuesGiveErrors(t *testing.T) {
	gametest.ZeroGame(t, new(sharedboard.Game))
	if _, err := new(sharedboard.Arena).Tables(); err == nil {
		t.Error("the zero arena has tables")
	}
}

func TestTheActionsHaveTheirParts(t *testing.T) {
	g := matchup(t).Start(1, nil)
	for text, want := range map[string]string{
		"attack 2 directly":                "2 {true  0 } 0 0",
		"attack 1 at 3":                    "1 {true board 3 } 0 0",
		"activate hero ability 2 for Doom": "0 {false  0 Doom} 2 0",
		"activate 1":                       "1 {false  0 } 1 0",
		"wait 30":                          "0 {false  0 } 0 30",
	} {
		a, err := g.ParseAction(text)
		if got := fmt.Sprint(a.Place(), a.Target(), a.Ability(), a.Seconds()); err != nil || got != want {
			t.Errorf("%s has the parts %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestARosterLeavesOutSpellsAndRefusesUnknownNames(t *testing.T) {
	var arena sharedboard.Arena
	attackers, _, err := arena.Roster("Cliff Hawk", "Firebolt")
	if err != nil || len(attackers) != 1 {
		t.Errorf("%q, %v", attackers, err)
	}
	_, _, err = arena.Roster("Cliff Hawkx")
	gametest.Equal(t, err, `unknown card "Cliff Hawkx"; did you mean "Cliff Hawk"?`)
}

func TestAnAttackOnThePlayerFellsNoAttacker(t *testing.T) {
	fight := sharedboard.Resolve(sharedboard.Fighter{Attack: 3}, sharedboard.Fighter{})
	if fight.AttackerFalls || fight.TargetOwnerDamage != 3 {
		t.Errorf("%+v", fight)
	}
}

func TestResolveAgreesWithAPlayedAttack(t *testing.T) {
	arena, _ := sharedboard.NewArena(nil, sharedboard.Options{})
	var beings []sharedboard.Fighter
	for attack := 1; attack <= 3; attack++ {
		for health := 1; health <= 3; health++ {
			beings = append(beings, sharedboard.Fighter{Attack: attack, Health: health})
		}
	}
	text := func(f sharedboard.Fighter) string { return fmt.Sprintf("%d/%d", f.Attack, f.Health) }
	for _, attacker := range beings {
		for _, target := range beings {
			played, err := arena.Ask(combat.Question{Attacker: text(attacker), Target: text(target)})
			if err != nil {
				t.Fatal(err)
			}
			f := sharedboard.Resolve(attacker, target)
			got := fmt.Sprint(f.AttackerFalls, f.TargetFalls, f.AttackerHealth, f.TargetHealth)
			want := fmt.Sprint(played.AttackerFalls == combat.Yes, played.TargetFalls == combat.Yes,
				played.AttackerHealth.Or(-1), played.TargetHealth.Or(-1))
			if got != want {
				t.Errorf("%v against %v resolves to %s, and plays to %s", attacker, target, got, want)
			}
		}
	}
}

func TestARecordFromAPositionSavesAndOpens(t *testing.T) {
	record, err := sharedboard.LoadRecord(nil, sharedboard.Options{}, sharedboard.Position{Turn: 3})
	if err != nil {
		t.Fatal(err)
	}
	if err := record.Play("south: concede"); err != nil {
		t.Fatal(err)
	}
	file, err := record.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	opened, err := sharedboard.OpenRecord(file)
	if err != nil {
		t.Fatal(err)
	}
	at := opened.Game().Position()
	if at.Turn != 3 || at.Outcome.Result != core.NorthWins {
		t.Errorf("it opens as %+v", at)
	}
}
