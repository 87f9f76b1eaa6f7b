package sharedboard

import (
	"cmp"
	"testing"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func TestEveryWordHasARow(t *testing.T) {
	cards := gametest.With(t, SampleCards(), gametest.RealCards(t, "sharedboard"))
	gametest.Vocabulary(t, allWords(), string(kinds[0]), cards.All())
}

func TestEveryWordHasCodeAndText(t *testing.T) {
	deeds := map[*ability.Deed][]Target{}
	for _, w := range deedWords {
		deeds[&w.Deed] = w.everyTarget()
	}
	gametest.RowsAreWhole(t, language, deeds)
	for i, keyword := range keywordWords {
		if keyword.flag != 1<<i {
			t.Errorf("the flag of %q is not that of its row", keyword.name)
		}
	}
}

func TestTheWordsOfTheManualAreCurrent(t *testing.T) {
	keywords := gametest.NewWordTable("`keywords`", "On", "Means")
	for _, w := range keywordWords {
		keywords.Add(string(w.name), cmp.Or(prose.If(w.fights, "beings"), "all but heroes"), w.doc)
	}
	triggers := gametest.NewWordTable("`when`", "On", "Happens")
	for _, w := range triggerWords {
		triggers.Add(w.Name, vocabulary.Code(w.on...), w.Doc)
	}
	deeds := gametest.NewWordTable("`do`", "Acts on", "Does")
	for _, w := range deedWords {
		deeds.Add(w.Name, gametest.DeedReach(&w.Deed, language.Things(w.actsOn()), w.only), w.Doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(w.Name, names(w), prose.Capital(w.Text), gametest.Where(whereTargetFits(w.Name)))
	}
	gametest.WordTables(t, "../docs/sharedboard.md", keywords, triggers, deeds, targets,
		gametest.ZoneTable(language), gametest.StatTable(language), gametest.StateTable(language))
}

func names(w ability.Target) string {
	switch {
	case Target(w.Name) == Self:
		return "the card itself"
	case w.Chosen && w.Pile != 0:
		return cmp.Or(prose.If(w.Sorts.Has(ability.Creature), "beings"), "cards") + " of the Afterlife"
	}
	return language.Things(w.Sorts)
}
