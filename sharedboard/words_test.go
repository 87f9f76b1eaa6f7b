package sharedboard

import (
	"cmp"
	"testing"

	"github.com/duelrules/duelrules/internal/engine/ability"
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
		for _, kind := range kinds {
			for _, trigger := range triggerWords {
				deeds[&w.Deed] = append(deeds[&w.Deed], w.targets(kind, &trigger)...)
			}
		}
	}
	gametest.RowsAreWhole(t, language, deeds)
	for i, keyword := range keywordWords {
		if keyword.flag != 1<<i {
			t.Errorf("the flag of %q is not that of its row", keyword.name)
		}
	}
}

func things(sorts ability.Sorts) string {
	return gametest.Things(sorts, "beings", "players", "auras", "", "cards of a pile")
}

func TestTheWordsOfTheManualAreCurrent(t *testing.T) {
	keywords := gametest.NewWordTable("`keywords`", "On", "Means")
	for _, w := range keywordWords {
		keywords.Add(string(w.name), cmp.Or(prose.If(w.fights, "beings"), "all but heroes"), w.doc)
	}
	triggers := gametest.NewWordTable("`when`", "On", "Happens")
	for _, w := range triggerWords {
		triggers.Add(w.Name, gametest.Code(w.on...), w.Doc)
	}
	deeds := gametest.NewWordTable("`do`", "Acts on", "Does")
	for _, w := range deedWords {
		deeds.Add(w.Name, gametest.DeedReach(&w.Deed, things(w.actsOn()), w.only), w.Doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(w.Name, names(w), prose.Capital(w.Text), where(w))
	}
	gametest.WordTables(t, "../docs/sharedboard.md", keywords, triggers, deeds, targets,
		gametest.ZoneTable(language), gametest.StatTable(language), gametest.StateTable(language))
}

func where(w ability.Target) string {
	switch {
	case w.Chosen:
		return "Chosen by the controller, on `play` or `activated`"
	case w.Anchor == ability.Subject && w.Relation != ability.Itself:
		return "Where the trigger has a subject"
	case Target(w.Name) == Subject:
		return "Where the trigger has one. It may be a player."
	case Target(w.Name) == ChosenNeighbors:
		return "Beside a chosen target"
	case Target(w.Name) == Neighbors:
		return "On a being"
	case Target(w.Name) == Self:
		return "On a being or aura. On `destroyed` it is in the Afterlife."
	}
	return "Anywhere"
}

func names(w ability.Target) string {
	switch {
	case Target(w.Name) == Self:
		return "the card itself"
	case w.Chosen && w.Pile != 0:
		return cmp.Or(prose.If(w.Sorts.Has(ability.Creature), "beings"), "cards") + " of the Afterlife"
	}
	return things(w.Sorts)
}
