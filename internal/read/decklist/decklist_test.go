package decklist_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/decklist"
)

var layout = decklist.Layout{Headings: map[string]string{"spare": "spare"}, Settings: []string{"health"}}

type deck struct {
	Health int `json:"health"`
}

func names() *cardset.Index {
	set, _ := cardset.NewSet(cardfile.ListOf("Hound", "7 Sins"), strings.TrimSpace,
		func(s string) (string, error) { return s, nil }, nil)
	return set.Index
}

func bySection(_ cardset.ID, section string) (string, bool) { return section, true }

func TestEntriesHaveTheirLinesAndSections(t *testing.T) {
	var d deck
	list, err := layout.Read([]byte("Health: 9\n2x hound # mine\nSpare deck (1):\n7 Sins"), names(), &d, bySection)
	gametest.Equal(t, []any{list.Entries, d.Health, err}, "[[{2  Hound} {2  Hound} {4 spare 7 Sins}] 9 <nil>]")
	gametest.Errors(t, map[string]string{
		"Health: 1\nHealth: 2": `line 2: "health" is given twice`,
		"Health: 0":            "other than 0",
		"\nHuond":              "line 2: unknown card",
	}, func(text string) error {
		_, err := layout.Read([]byte(text), names(), new(deck), bySection)
		return err
	})
}

func TestAListWhoseCardsAreAllInCommentsSaysSo(t *testing.T) {
	const cause = "the list's cards are all in comments"
	gametest.Errors(t, map[string]string{
		"### Mine\n# 2x (1) Bolt\n# 3x (2) Hawk": "line 2: " + cause,
		"// Hound":                               "line 1: " + cause,
	}, func(text string) error {
		_, err := layout.Read([]byte(text), names(), new(deck), bySection)
		return err
	})
	list, err := layout.Read([]byte("Health: 9\n# 2 Hound"), names(), new(deck), bySection)
	gametest.Equal(t, []any{strings.Contains(list.Notes[0], cause), err}, "[true <nil>]")
	list, err = layout.Read([]byte("# 2 Hound\n7 Sins"), names(), new(deck), bySection)
	gametest.Equal(t, []any{len(list.Entries), list.Notes, err}, "[1 [] <nil>]")
}

func TestAHeaderMayOnlyContainItsColumnsNames(t *testing.T) {
	list, err := layout.Read([]byte("Card Number,english_name,deck_count\n137,Hound,2"), names(), new(deck), bySection)
	gametest.Equal(t, []any{len(list.Entries), err}, "[2 <nil>]")
}

func TestACollectionIsItsCardsAlone(t *testing.T) {
	for text, want := range map[string]string{
		"Health: 9\nMonsters:\n2 Hound\nSpare\n7 Sins": "[Hound Hound 7 Sins]",
		`["Hound"]`: "[Hound]",
		"":          "[]",
		"[]":        "[]",
	} {
		owned, _, err := layout.ReadCollection([]byte(text), names())
		gametest.Equal(t, []any{owned, owned != nil, err}, "["+want+" true <nil>]")
	}
}
