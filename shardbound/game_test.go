package shardbound_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
)

func TestCatalogue(t *testing.T) {
	gametest.Catalogue(t, shardbound.Rules(), shardbound.Options{})
}

func TestSamplesHaveTheRulebooksCards(t *testing.T) {
	for _, name := range []string{
		"Whirlwind", "Tempest Roc", "Shard Fusion", "Dust Fusion", "Echo from the Dust", "Lich Queen",
		"Unbinding", "Earthquake", "Shield Crush", "Undertow", "Wither",
	} {
		if _, err := shardbound.SampleCards().Find(name); err != nil {
			t.Error(err)
		}
	}
}

func matchup(t testing.TB) *shardbound.Matchup {
	north, south := shardbound.SampleDecks()
	m, err := shardbound.NewMatchup(nil, shardbound.Options{}, north, south)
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
	gametest.BadCards(t, shardbound.NewEngine(), map[string]string{
		`{"power": 1}`:                   "needs a name",
		`{"name": "A"}, {"name": " a"}`:  `two cards are named "a"`,
		`{"name": "A", "powr": 1}`:       `did you mean "power"`,
		`{"name": "A", "power": -1}`:     "cards[0].power: -1 is out of range",
		`{"name": "A\u001b[2J"}`:         "cannot be printed",
		`{"name": "A", "kind": "spell"}`: "needs an effect",
		`{"name": "A", "kind": "trap", "effects": [{"do": "destroy", "target": "intruder"}]}`:                               "needs one of: enemy-attack",
		`{"name": "A", "effects": [{"do": "destroi", "target": "self"}]}`:                                                   `did you mean "destroy"`,
		`{"name": "A", "effects": [{"do": "damage", "target": "opponent"}]}`:                                                "amount: 0 is out of range",
		`{"name": "A", "effects": [{"do": "fuse", "target": "dust"}]}`:                                                      "only effect of a spell",
		`{"name": "A", "kind": "fusion", "recipe": [{}]}`:                                                                   "2 to 5 parts",
		`{"name": "Ant"}, {"name": "B", "kind": "fusion", "recipe": [{}, {"card": "Ants"}]}`:                                `cards[1].recipe[1].card: unknown card "Ants"; did you mean "Ant"`,
		`{"name": "A", "effects": [{"do": "return", "target": "creature"}, {"do": "destroy", "target": "enemy-creature"}]}`: "one chosen target",
	})
}

func TestImpossiblePositions(t *testing.T) {
	gametest.BadPositions(t, shardbound.NewEngine(), map[string]string{
		`{"north": {"core": -1}}`:                                         "SHARD-R17",
		`{"north": {"core": 0}}`:                                          "SHARD-1.2",
		`{"south": {"field": [{}, {}, {}, {}, {}, {}]}}`:                  "position.south.field: a field has 5 places, not 6 (SHARD-R2)",
		`{"north": {"traps": [{}, {}, {}, {}, {}, {}]}}`:                  "SHARD-6.4",
		`{"north": {"hand": ["Storm Kraken"]}}`:                           "SHARD-7.1",
		`{"north": {"field": [{"card": "Whirlwind"}]}}`:                   "SHARD-2.6",
		`{"south": {"traps": [{"card": "Spiked Pit", "unarmed": true}]}}`: "SHARD-6.5",
		`{"north": {"hand": ["Ember Huond"]}}`:                            `did you mean "Ember Hound"`,
		`{"phase": "batle"}`:                                              `did you mean "battle"`,
		`{"pending": [{"kind": "fight", "player": "north", "place": 1}]}`: "cannot have reached",
	})
}

func TestUnreadableActions(t *testing.T) {
	gametest.BadActions(t, shardbound.NewEngine(), map[string]string{
		"":                                   "unknown action",
		"atack 1 at 1":                       `did you mean "attack"`,
		"attack 1":                           `expected "at" or "directly"`,
		"attack 0 at 1":                      "from 1 to",
		"summon Ember Huond":                 `did you mean "Ember Hound"`,
		"summon Magma Brute sacrificing 1 1": "sacrificed twice",
		"end turn now":                       "nothing more",
	})
}

func TestAwkwardNamesParseBack(t *testing.T) {
	names := []string{"Cat in Boots", "7 Sins", `The "Boss"`, "Cat", "own", "Zoë, Queen"}
	var list []shardbound.Card
	for _, name := range names {
		list = append(list, shardbound.Card{Name: name})
	}
	cards, _ := shardbound.NewCards(list...)
	g, err := shardbound.Load(cards, shardbound.Options{SummonInDefense: true}, shardbound.Position{
		North: shardbound.Binder{Hand: names},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, action := range g.Actions(nil) {
		if parsed, err := g.ParseAction(action.String()); err != nil || parsed != action {
			t.Errorf("%q parses to %q, %v", action, parsed, err)
		}
	}
}

func TestViewShowsCountsAndNoSecrets(t *testing.T) {
	g := matchup(t).Start(1, nil)
	v := g.View(core.North)
	if len(v.North.Hand) != 5 || v.South.Hand != nil || v.South.HandSize != 5 || v.South.FusionDeck != nil || v.South.FusionDeckSize != 4 || v.South.Core != 8000 {
		t.Errorf("North sees %+v", v)
	}
}

func TestActionsCarryOverToOtherCards(t *testing.T) {
	g := matchup(t).Start(1, nil)
	shifted, _ := shardbound.SampleCards().With(shardbound.Card{Name: "First"})
	other, err := shardbound.Load(shifted, shardbound.Options{}, g.Position())
	if err != nil {
		t.Fatal(err)
	}
	gametest.ForeignActions(t, g, other)
}

func TestPlayAllocatesNothing(t *testing.T) {
	gametest.NoAllocations[shardbound.Action](t, matchup(t).Start)
}

func BenchmarkVanilla(b *testing.B) {
	added, _, badCards := shardbound.SampleCards().Parse(gametest.File(b, "../testdata/vanilla.csv"))
	cards, _ := shardbound.NewCards(added...)
	deck, _, badDeck := cards.ParseDeck(gametest.File(b, "../testdata/vanilla-deck.txt"))
	m, err := shardbound.NewMatchup(cards, shardbound.Options{}, deck, deck)
	if err := errors.Join(badCards, badDeck, err); err != nil {
		b.Fatal(err)
	}
	gametest.Play[shardbound.Action](b, m.Start)
}

func BenchmarkGame(b *testing.B)  { gametest.Play[shardbound.Action](b, matchup(b).Start) }
func BenchmarkClone(b *testing.B) { gametest.Clone[shardbound.Action](b, matchup(b).Start) }

func TestTheZeroValuesGiveErrors(t *testing.T) {
	gametest.ZeroGame(t, new(shardbound.Game))
	if _, err := new(shardbound.Arena).Tables(); err == nil {
		t.Error("the zero arena has tables")
	}
}

func TestTheActionsHaveTheirParts(t *testing.T) {
	g := matchup(t).Start(1, nil)
	for text, want := range map[string]string{
		"end turn":          "0 {false  0 } [] false",
		"attack 2 directly": "2 {true  0 } [] false",
		"flip 3":            "3 {false  0 } [] false",
		"summon Lich Queen in defense sacrificing 2": "0 {false  0 } [2] true",
		"cast Whirlwind on enemy trap 4":             "0 {true traps 4 } [] false",
		"spring 2 on own 1":                          "2 {false field 1 } [] false",
		"cast Shard Fusion for Storm Kraken":         "0 {false  0 Storm Kraken} [] false",
		"pick 5":                                     "0 {false field 5 } [] false",
	} {
		a, err := g.ParseAction(text)
		if got := fmt.Sprint(a.Place(), a.Target(), a.Sacrifices(), a.InDefense()); err != nil || got != want {
			t.Errorf("%s has the parts %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestARosterLeavesOutSpellsAndRefusesUnknownNames(t *testing.T) {
	var arena shardbound.Arena
	attackers, _, err := arena.Roster("Ember Hound", "Whetstone")
	if err != nil || len(attackers) != 1 {
		t.Errorf("%q, %v", attackers, err)
	}
	_, _, err = arena.Roster("Ember Houndx")
	gametest.Equal(t, err, `unknown card "Ember Houndx"; did you mean "Ember Hound"?`)
}

func TestARecordFromAPositionSavesAndOpens(t *testing.T) {
	record, err := shardbound.LoadRecord(nil, shardbound.Options{}, shardbound.Position{Turn: 3})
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
	opened, err := shardbound.OpenRecord(file)
	if err != nil {
		t.Fatal(err)
	}
	at := opened.Game().Position()
	if at.Turn != 3 || at.Outcome.Result != core.NorthWins {
		t.Errorf("it opens as %+v", at)
	}
}
