package sheet_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/sheet"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

type card struct {
	Name         string
	Might, Speed int
	Tier         int
	Tags         []string
}

var layout = sheet.Layout[card]{
	Name: func(c *card) *string { return &c.Name },
	Stats: [...]sheet.Stat[card]{
		{Heading: sheet.Key("might", "mgt"), Field: func(c *card) *int { return &c.Might }},
		{Heading: sheet.Key("speed"), Field: func(c *card) *int { return &c.Speed }},
	},
	Kinds: []string{"creature"},
	Optional: []sheet.Column[card]{
		sheet.Rank(sheet.Key("tier"), func(c *card) *int { return &c.Tier }),
		sheet.Words(sheet.Key("tags"), func(c *card) *[]string { return &c.Tags }),
	},
}

func TestALayoutDecidesTheColumns(t *testing.T) {
	const text = "My cards\nTags;MGT;Title;Speed;Tier;Art\nA/b;1 800;Imp;2;★★;red\n-;1;Elf;3;1;\n;1801;Total;5;;"
	var cards []card
	notes, err := sheet.Read(layout, text, func(read []strictjson.Deferred[card]) error {
		cards = cardfile.List[card](read).All()
		return nil
	})
	gametest.Equal(t, []any{cards, err}, "[[{Imp 1800 2 2 [a b]} {Elf 1 3 1 []}] <nil>]")
	gametest.Equal(t, strings.Join(notes, "|"), `the header is row 2; what is above it is taken for a title|`+
		`row 5 is taken for the sum of the rows above it|column F ("Art") is ignored`)
}

func TestErrorsNameTheirCell(t *testing.T) {
	const head = "name,might,speed,tier\n"
	refuse := func(read []strictjson.Deferred[card]) error {
		cards := cardfile.List[card](read).All()
		if i := slices.IndexFunc(cards, func(c card) bool { return c.Speed == 9 }); i >= 0 {
			return mistake.At(errors.New("too fast"), i, "speed")
		}
		return nil
	}
	gametest.Errors(t, map[string]string{
		"name,might\nA,1":       `no column "speed"`,
		head + "A,1":            `row 2, column C ("speed"): the cell is blank`,
		head + "A,1.800,1":      "ambiguous",
		head + "A,1,1,0":        "a tier is at least 1",
		head + "A,1,1\n\nB,1,9": `row 4, column C ("speed"): too fast`,
	}, func(text string) error { _, err := sheet.Read(layout, text, refuse); return err })
}
