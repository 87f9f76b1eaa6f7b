package shardbound

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func TestEveryWordHasARow(t *testing.T) {
	cards := gametest.With(t, SampleCards(), gametest.RealCards(t, "shardbound"))
	gametest.Vocabulary(t, allWords(), string(kinds[0]), cards.All())
}

func TestEveryWordHasCodeAndText(t *testing.T) {
	deeds := map[*ability.Deed][]Target{}
	for _, w := range deedWords {
		deeds[&w.Deed] = w.everyTarget()
	}
	gametest.RowsAreWhole(t, language, deeds)
}

func TestNoDeedNamesACreatureThatStaysSet(t *testing.T) {
	for _, deed := range deedWords {
		if !slices.Contains(deed.targets(SpellCard), AllCreatures) {
			continue
		}
		effect := Effect{Do: deed.Word(), Target: AllCreatures}
		if deed.Amount != vocabulary.None {
			effect.Amount = 100
		}
		effect.Keyword = Keyword(prose.If(deed.Word() == Grant, string(Twice)))
		effect.At = parts.Word(prose.If(deed.Word() == Strike, string(Opponent)))
		effect.To = parts.Word(prose.If(deed.Route.IsGiven, "hand"))
		effects := []Effect{effect}
		if deed.Word() == Attach {
			effects = append(effects, Effect{Do: Destroy, Target: Self, When: TurnEnd, Parts: parts.Parts{Attached: true}})
		}
		heard, seen := castAtASetCreature(t, effects)
		if strings.Contains(heard, "Lurker") && !strings.Contains(seen, "Lurker") {
			t.Errorf("%q names a hidden card; tell it with Confide, as tellPower does:\n%s", deed.Word(), heard)
		}
	}
}

// castAtASetCreature returns what North hears and then sees of a spell, when South has set Lurker.
func castAtASetCreature(t *testing.T, effects []Effect) (heard, seen string) {
	spell := Card{Name: "Probe", Kind: SpellCard, Effects: effects}
	cards, err := NewCards(spell, Card{Name: "Lurker", Power: 500}, Card{Name: "Hound", Power: 500})
	if err != nil {
		t.Fatal(err)
	}
	g, err := Load(cards, Options{}, Position{
		North: Binder{Hand: []string{"Probe"}, Field: []Creature{{Card: "Hound"}}},
		South: Binder{Field: []Creature{{Card: "Lurker", Stance: FaceDown}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	g.Listen(core.ListenAs(core.North, func(e core.Event) { heard += fmt.Sprintln(e) }))
	if err := sim.Replay[Action](g, "cast Probe"); err != nil {
		t.Fatal(err)
	}
	return heard, fmt.Sprint(g.View(core.North))
}

func TestTheWordsOfTheManualAreCurrent(t *testing.T) {
	keywords := gametest.NewWordTable("`keywords`", "Means")
	for _, w := range keywordWords {
		keywords.Add(string(w.name), w.doc)
	}
	triggers := gametest.NewWordTable("`trigger`", "The trap can spring")
	for _, w := range triggerWords {
		triggers.Add(string(w.name), prose.Capital(w.text))
	}
	moments := gametest.NewWordTable("`when`", "Happens")
	for _, w := range momentWords {
		moments.Add(w.Name, w.Doc)
	}
	deeds := gametest.NewWordTable("`do`", "Acts on", "Does")
	for _, w := range deedWords {
		deeds.Add(w.Name, gametest.DeedReach(&w.Deed, language.Things(w.actsOn()), w.only), w.Doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(w.Name, language.Things(w.Sorts), prose.Capital(w.Text), gametest.Where(whereTargetFits(w.Name)))
	}
	gametest.WordTables(t, "../docs/shardbound.md", keywords, triggers, moments, deeds, targets,
		gametest.ZoneTable(language), gametest.StatTable(language), gametest.StateTable(language))
}
