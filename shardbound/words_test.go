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
	flags := []ability.Keywords{piercing, crushing, twice, noAttack, lure, unyielding}
	for i, keyword := range []Keyword{Piercing, Crushing, Twice, NoAttack, Lure, Unyielding} {
		if flagsOf(keyword) != flags[i] {
			t.Errorf("the flag of %q is not that of its row", keyword)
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
		effect.Keyword = Keyword(prose.If(deed.name == Grant, string(Twice)))
		effects := []Effect{effect}
		if deed.name == Attach {
			effects = append(effects, Effect{Do: Destroy, Target: Self, When: TurnEnd, Parts: parts.Parts{Attached: true}})
		}
		heard, seen := castAtASetCreature(t, effects)
		if strings.Contains(heard, "Lurker") && !strings.Contains(seen, "Lurker") {
			t.Errorf("%q names a hidden card; tell it with Confide, as tellPower does:\n%s", deed.name, heard)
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

// thingNames are for the manual.
var thingNames = [things]string{
	aCreature: "creatures", aTrap: "traps", aBinder: "Binders", aFallen: "the Dust", aFusion: "materials",
	aPiledCard: "cards of a pile",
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
		deeds.Add(string(w.name), w.things(), w.doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(string(w.name), thingNames[w.thing], prose.Capital(w.text), w.where())
	}
	gametest.WordTables(t, "../docs/shardbound.md", keywords, triggers, moments, deeds, targets,
		gametest.StatTable(language), gametest.StateTable(language))
}

func (w deedWord) things() string {
	if w.only != nil {
		return gametest.Code(w.only...)
	}
	var names []string
	for thing := range things {
		if w.actsOn(thing) {
			names = append(names, thingNames[thing])
		}
	}
	return strings.Join(names, ", ") + prose.If(w.means.Modifies.CanBePassive(), "; also as a `passive`")
}

func (w targetWord) where() string {
	switch {
	case w.chosen:
		return "Chosen by the owner"
	case w.name == Subject:
		return "Where the `when` has one. It may be a Binder."
	case w.on != nil:
		return "On " + gametest.Code(w.on...)
	}
	return "Anywhere"
}
