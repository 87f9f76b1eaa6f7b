package wyrdstone

import (
	"testing"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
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
		deeds[&w.Deed] = w.everyTarget()
	}
	gametest.RowsAreWhole(t, language, deeds)
}

func TestTheWordsOfTheManualAreCurrent(t *testing.T) {
	keywords := gametest.NewWordTable("`keywords`", "Means")
	for _, w := range keywordWords {
		keywords.Add(string(w.name), w.doc)
	}
	triggers := gametest.NewWordTable("`when`", "On", "Happens")
	for _, w := range triggerWords {
		if w.Name != "" {
			triggers.Add(w.Name, vocabulary.Code(w.on...), w.Doc)
		}
	}
	deeds := gametest.NewWordTable("`do`", "Acts on", "Does")
	for _, w := range deedWords {
		deeds.Add(w.Name, gametest.DeedReach(&w.Deed, language.Things(w.actsOn())+prose.If(w.inSetup, "; also in `setup`"), []Target(nil)), w.Doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(w.Name, language.Things(w.Sorts), prose.Capital(w.Text), gametest.Where(whereTargetFits(w.Name)))
	}
	gametest.WordTables(t, "../docs/wyrdstone.md", keywords, triggers, deeds, targets,
		gametest.ZoneTable(language), gametest.StatTable(language), gametest.StateTable(language))
}
