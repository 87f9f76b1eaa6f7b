package sharedboard

import (
	"cmp"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func TestEveryWordHasARow(t *testing.T) {
	cards := gametest.With(t, SampleCards(), gametest.RealCards(t, "sharedboard"))
	gametest.Vocabulary(t, allWords(), string(kinds[0]), cards.All())
}

func TestEveryWordHasCodeAndText(t *testing.T) {
	usable := map[Target]bool{}
	for _, deed := range deedWords {
		var targets []Target
		for _, kind := range kinds {
			for _, trigger := range triggerWords {
				targets = append(targets, deed.targets(kind, &trigger)...)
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
	for i, keyword := range keywordWords {
		if keyword.flag != 1<<i {
			t.Errorf("the flag of %q is not that of its row", keyword.name)
		}
	}
}

// thingNames are for the manual.
var thingNames = [things]string{
	nothing: "the card itself", aBeing: "beings", anAura: "auras",
	aLaidBeing: "beings of the Afterlife", aLaidCard: "cards of the Afterlife", aPlayer: "players",
	aBeingOrPlayer: "beings and players", aPiledCard: "cards of a pile",
}

func TestTheWordsOfTheManualAreCurrent(t *testing.T) {
	keywords := gametest.NewWordTable("`keywords`", "On", "Means")
	for _, w := range keywordWords {
		keywords.Add(string(w.name), cmp.Or(prose.If(w.fights, "beings"), "all but heroes"), w.doc)
	}
	triggers := gametest.NewWordTable("`when`", "On", "Happens")
	for _, w := range triggerWords {
		triggers.Add(string(w.name), gametest.Code(w.on...), w.doc)
	}
	deeds := gametest.NewWordTable("`do`", "Acts on", "Does")
	for _, w := range deedWords {
		deeds.Add(string(w.name), w.things(), w.doc)
	}
	targets := gametest.NewWordTable("`target`", "Names", "Means", "Where")
	for _, w := range targetWords {
		targets.Add(string(w.name), thingNames[w.thing], prose.Capital(w.text), w.where())
	}
	gametest.WordTables(t, "../docs/sharedboard.md", keywords, triggers, deeds, targets,
		gametest.StatTable(language), gametest.StateTable(language))
}

func (w deedWord) things() string {
	if w.only != nil {
		return gametest.Code(w.only...)
	}
	var names []string
	for thing := range things {
		if w.actsOn(thing) && thing != aBeingOrPlayer {
			names = append(names, thingNames[thing])
		}
	}
	return strings.Join(names, ", ") + prose.If(w.means.Modifies.CanBePassive(), "; also as a `passive`")
}

func (w targetWord) where() string {
	switch {
	case w.chosen:
		return "Chosen by the controller, on `play` or `activated`"
	case w.name == Subject:
		return "Where the trigger has one. It may be a player."
	case w.name == ChosenNeighbors:
		return "Beside a chosen target"
	case w.name == Neighbors:
		return "On a being"
	case w.itself:
		return "On a being or aura. On `destroyed` it is in the Afterlife."
	}
	return "Anywhere"
}
