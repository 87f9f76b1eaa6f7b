package shardbound

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func TestEveryWordHasARow(t *testing.T) {
	gametest.Vocabulary(t, allWords(), string(kinds[0]), SampleCards().All())
}

func TestEveryWordHasCodeAndText(t *testing.T) {
	usable := map[Target]bool{}
	for _, deed := range deedWords {
		var targets []Target
		for _, kind := range kinds {
			targets = append(targets, deed.targets(kind)...)
		}
		if len(targets) == 0 || deed.text == "" {
			t.Errorf("the deed %q has no code for any target, or no text", deed.name)
		}
		for _, target := range targets {
			usable[target] = true
		}
	}
	for _, target := range targetWords {
		if !usable[target.name] || target.sides == 0 {
			t.Errorf("no deed has code for the target %q, or it reaches no side", target.name)
		}
	}
	for _, keyword := range keywordWords {
		if keyword.give == nil {
			t.Errorf("the keyword %q has no code", keyword.name)
		}
	}
}

func TestNoDeedNamesACreatureThatStaysSet(t *testing.T) {
	for _, deed := range deedWords {
		if !slices.Contains(deed.targets(SpellCard), AllCreatures) {
			continue
		}
		effect := Effect{Do: deed.name, Target: AllCreatures}
		if deed.amount != vocabulary.None {
			effect.Amount = 100
		}
		heard, seen := castAtASetCreature(t, effect)
		if strings.Contains(heard, "Lurker") && !strings.Contains(seen, "Lurker") {
			t.Errorf("%q names a hidden card; tell it with Confide, as tellPower does:\n%s", deed.name, heard)
		}
	}
}

// castAtASetCreature returns what North hears and then sees of a spell, when South has set Lurker.
func castAtASetCreature(t *testing.T, effect Effect) (heard, seen string) {
	spell := Card{Name: "Probe", Kind: SpellCard, Effects: []Effect{effect}}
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
	g.Listen(func(e core.Event) { heard += fmt.Sprintln(e.For(core.North)) })
	if err := sim.Replay[Action](g, "cast Probe"); err != nil {
		t.Fatal(err)
	}
	return heard, fmt.Sprint(g.View(core.North))
}

// thingNames are for the manual.
var thingNames = [things]string{
	aCreature: "creatures", aTrap: "traps", aBinder: "Binders", aFallen: "the Dust", aFusion: "materials",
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
	deeds := gametest.NewWordTable("`do`", "Acts on", "Does")
	for _, w := range deedWords {
		deeds.Add(string(w.name), w.actsOn(), w.doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(string(w.name), thingNames[w.thing], prose.Capital(w.text), w.where())
	}
	gametest.WordTables(t, "../docs/shardbound.md", keywords, triggers, deeds, targets)
}

func (w deedWord) actsOn() string {
	if w.only != nil {
		return gametest.Code(w.only...)
	}
	var names []string
	for thing, do := range w.does {
		if do != nil {
			names = append(names, thingNames[thing])
		}
	}
	return strings.Join(names, ", ")
}

func (w targetWord) where() string {
	switch {
	case w.chosen:
		return "Chosen by the owner"
	case w.on != nil:
		return "On " + gametest.Code(w.on...)
	}
	return "Anywhere"
}
