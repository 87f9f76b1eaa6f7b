// Package cardfile reads a file of cards, in JSON or from a spreadsheet.
package cardfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/read/fileformat"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/sheet"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// A File is the JSON form of a set of cards.
type File[Card any] struct {
	fileformat.Header
	Cards []Card `json:"cards"`
}

var startsJSON = pattern.Lazy(`^\s*(\{|\[\s*[{\]])`)

// Read reads a game's card file, in JSON or from a spreadsheet. It passes
// the cards to with, whose errors it gives a place in the file. A note on the encoding
// comes with an error too, which it may explain.
func Read[Card, Cards any](
	data []byte, game string, layout sheet.Layout[Card], with func(...Card) (Cards, error),
) (cards []Card, notes []string, err error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, nil, err
	}
	check := func(cards []Card) error {
		_, err := with(cards...)
		if path, cause := mistake.Split(err); len(path) > 0 && path[0].(int) >= len(cards) {
			return cause // of an earlier card, which names one that is replaced
		}
		return err
	}
	if startsJSON().Match(text) {
		cards, err = readJSON(text, game, check)
	} else {
		cards, notes, err = sheet.Read(layout, string(text), check)
	}
	var names []string
	for i := range cards {
		names = append(names, *layout.Name(&cards[i]))
	}
	return cards, slices.Concat(notes, textfile.Notes(data), spelling.LookAlikes(names)), err
}

func readJSON[Card any](text []byte, game string, check func([]Card) error) (cards []Card, err error) {
	var path []any
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		err = strictjson.Decode(text, &cards)
	} else {
		cards, err = readObject[Card](text, game)
		path = []any{"cards"}
	}
	if err == nil && len(cards) == 0 {
		err = errors.New(`the file has no cards; list them under "cards"`)
	}
	if err == nil {
		err = strictjson.Locate(text, mistake.At(check(cards), path...))
	}
	if err != nil {
		return nil, err
	}
	return cards, nil
}

func readObject[Card any](text []byte, game string) ([]Card, error) {
	header, err := fileformat.ReadHeader(text)
	if err == nil && header.Game != "" && spelling.Fold(header.Game) != game {
		err = strictjson.Locate(text, mistake.At(
			fmt.Errorf("these cards are for %s, not for %s", spelling.Quote(header.Game), game), "game"))
	}
	var file File[Card]
	var keys struct{ Cards, Name json.RawMessage }
	_ = json.Unmarshal(text, &keys)
	if err == nil && keys.Cards == nil && keys.Name != nil { // ReadHeader reports bad JSON
		err = errors.New("the file is one card; put it in a list, between [ and ]")
	}
	if err == nil {
		err = strictjson.Decode(text, &file)
	}
	return file.Cards, err
}
