package wyrdstone

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func TestEveryWordHasARow(t *testing.T) {
	cards := gametest.With(t, SampleCards(), gametest.RealCards(t, "wyrdstone"))
	gametest.Vocabulary(t, allWords(), string(kinds[0]), cards.All())
}

func TestEveryWordHasCodeAndText(t *testing.T) {
	usable := map[Target]bool{}
	for _, deed := range deedWords {
		var targets []Target
		for _, kind := range kinds {
			for _, trigger := range triggerWords {
				targets = append(targets, deed.targets(kind, trigger.name)...)
			}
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
	if flagsOf(First) != first || flagsOf(Swift) != swift || flagsOf(Twice) != twice || flagsOf(NoAttack) != noAttack {
		t.Error("the flags are not in the order of the keywords")
	}
}

// thingNames are for the manual.
var thingNames = [things]string{aCreature: "creatures", aMage: "mages", aLane: "empty lanes"}

func TestTheWordsOfTheManualAreCurrent(t *testing.T) {
	keywords := gametest.NewWordTable("`keywords`", "Means")
	for _, w := range keywordWords {
		keywords.Add(string(w.name), w.doc)
	}
	triggers := gametest.NewWordTable("`when`", "On", "Happens")
	for _, w := range triggerWords {
		if w.name != "" {
			triggers.Add(string(w.name), gametest.Code(w.on...), w.doc)
		}
	}
	deeds := gametest.NewWordTable("`do`", "Acts on", "Does")
	for _, w := range deedWords {
		deeds.Add(string(w.name), w.things(), w.doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(string(w.name), thingNames[w.thing], prose.Capital(w.text), w.where())
	}
	gametest.WordTables(t, "../docs/wyrdstone.md", keywords, triggers, deeds, targets,
		gametest.StatTable(language), gametest.StateTable(language))
}

func (w deedWord) things() string {
	if w.only != nil {
		return gametest.Code(w.only...)
	}
	var names []string
	for thing := range things {
		if w.actsOn(&targetWord{thing: thing}) {
			names = append(names, thingNames[thing])
		}
	}
	return strings.Join(names, ", ") + prose.If(w.inSetup, "; also in `setup`") +
		prose.If(w.modifies.CanBePassive(), "; also as a `passive`")
}

func (w targetWord) where() string {
	switch {
	case w.name == Subject:
		return "Where the trigger has one. It may be a mage."
	case w.name == ChosenNeighbors:
		return "Beside a chosen target"
	case w.stands == nil:
		return "Anywhere"
	case w.chosen:
		return "Chosen by the owner, on a spell or rune"
	case !w.stands(CreatureCard, OnDeath):
		return "On a creature, but not on `death`"
	case !w.stands(CreatureCard, OnSummon):
		return "On `death`"
	}
	return "On a creature"
}
