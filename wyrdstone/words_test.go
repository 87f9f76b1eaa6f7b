package wyrdstone

import (
	"testing"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func TestEveryWordHasARow(t *testing.T) {
	cards := gametest.With(t, SampleCards(), gametest.RealCards(t, "wyrdstone"))
	gametest.Vocabulary(t, allWords(), string(kinds[0]), cards.All())
}

func TestEveryWordHasCodeAndText(t *testing.T) {
	deeds := map[*ability.Deed][]Target{}
	for _, w := range deedWords {
		for _, kind := range kinds {
			for _, trigger := range triggerWords {
				deeds[&w.Deed] = append(deeds[&w.Deed], w.targets(kind, trigger.Word())...)
			}
		}
	}
	gametest.RowsAreWhole(t, language, deeds)
}

func things(sorts ability.Sorts) string {
	return gametest.Things(sorts, "creatures", "mages", "", "empty lanes", "cards of this turn")
}

func TestTheWordsOfTheManualAreCurrent(t *testing.T) {
	keywords := gametest.NewWordTable("`keywords`", "Means")
	for _, w := range keywordWords {
		keywords.Add(string(w.name), w.doc)
	}
	triggers := gametest.NewWordTable("`when`", "On", "Happens")
	for _, w := range triggerWords {
		if w.Name != "" {
			triggers.Add(w.Name, gametest.Code(w.on...), w.Doc)
		}
	}
	deeds := gametest.NewWordTable("`do`", "Acts on", "Does")
	for _, w := range deedWords {
		deeds.Add(w.Name, gametest.DeedReach(&w.Deed, things(w.actsOn())+prose.If(w.inSetup, "; also in `setup`"), []Target(nil)), w.Doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(w.Name, things(w.Sorts), prose.Capital(w.Text), w.where())
	}
	gametest.WordTables(t, "../docs/wyrdstone.md", keywords, triggers, deeds, targets,
		gametest.ZoneTable(language), gametest.StatTable(language), gametest.StateTable(language))
}

func (w targetWord) where() string {
	switch {
	case w.Anchor == ability.Subject && w.Relation != ability.Itself:
		return "Where the trigger has a subject"
	case Target(w.Name) == Subject:
		return "Where the trigger has one. It may be a mage."
	case w.Anchor == ability.Choice:
		return "With a chosen target"
	case w.stands == nil:
		return "Anywhere"
	case w.Chosen:
		return "Chosen by the owner, on a spell or rune, or at `replace`"
	case !w.stands(CreatureCard, OnDeath):
		return "On a creature, but not on `death`"
	case !w.stands(CreatureCard, OnSummon):
		return "On `death`"
	}
	return "On a creature"
}
