package cardfile_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/sheet"
)

type card struct {
	Name string `json:"name"`
}

func read(file string) ([]card, error) {
	refuseX := func(cards cardfile.List[card]) (int, error) {
		if i := slices.Index(cards.All(), card{"X"}); i >= 0 {
			return 0, mistake.At(errors.New("no X"), i, "name")
		}
		return len(cards), nil
	}
	layout := sheet.Layout[card]{Name: func(c *card) *string { return &c.Name }}
	added, err := cardfile.Read([]byte(file), "toy", layout, refuseX)
	return added.List.All(), err
}

func TestAListAndAFileReadAlike(t *testing.T) {
	for _, file := range []string{`[{"name": "A"}]`, `{"format": 1, "game": "Toy", "cards": [{"name": "A"}]}`} {
		cards, err := read(file)
		gametest.Equal(t, []any{cards, err}, "[[{A}] <nil>]")
	}
}

func TestBadFiles(t *testing.T) {
	gametest.Errors(t, map[string]string{
		`[]`:                                    "has no cards",
		`{"name": "A"}`:                         "put it in a list",
		`{"game": "other"}`:                     `are for "other", not for toy`,
		"{\"cards\": [{},\n{\"name\": \"X\"}]}": "line 2: cards[1].name: no X",
	}, func(file string) error { _, err := read(file); return err })
}

func TestALongListKeepsOnlyEffectsAsText(t *testing.T) {
	type effective struct {
		Name    string `json:"name"`
		Effects []card `json:"effects"`
	}
	for length, brief := range map[int]string{2: "{A [{<hit>}]}", 20_000: "{A []}"} {
		list := make(cardfile.List[effective], length)
		list.Put(0, effective{"A", []card{{"<hit>"}}})
		gametest.Equal(t, list[0].Brief(), brief)
		gametest.Equal(t, list[0].Value(), "{A [{<hit>}]}")
	}
}
