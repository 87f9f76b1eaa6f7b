package cardset

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/sheet"
)

// Format is the newest version of the file formats that this release reads,
// and the one that it writes.
const Format = 1

// A Header begins every JSON file of the project.
type Header struct {
	Format int    `json:"format"`
	Game   string `json:"game"`
	// Note is free text, for whoever reads the file.
	Note string `json:"note,omitempty"`
}

// ReadHeader returns a file's header, and refuses a file from a newer release
// before any of its other keys can be taken for a mistake.
func ReadHeader(data []byte) (Header, error) {
	var header Header
	if err := strictjson.Check(data); err != nil {
		return header, err
	}
	text, _ := textfile.Decode(data)  // CheckJSON has passed it
	_ = json.Unmarshal(text, &header) // the full reading reports wrong types, with their place
	if header.Format > Format {
		err := fmt.Errorf("the file has format %d, from a newer version of duelrules; this one reads up to format %d", header.Format, Format)
		return header, strictjson.Locate(data, mistake.At(err, "format"))
	}
	return header, strictjson.Locate(data, mistake.Range("format", header.Format, 0, Format))
}

// A File is the JSON form of a set of cards.
type File[Card any] struct {
	Header
	Cards []Card `json:"cards"`
}

var startsJSON = regexp.MustCompile(`^\s*(\{|\[\s*[{\]])`)

// ReadFile reads a game's card file, in JSON or from a spreadsheet. It passes
// the cards to with, whose errors it gives a place in the file.
func ReadFile[Card, Cards any](data []byte, game string, layout sheet.Layout, with func(...Card) (Cards, error)) (cards []Card, notes []string, err error) {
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
	var path []any
	switch start := startsJSON.FindSubmatch(text); {
	case start == nil:
		return sheet.Read(layout, string(text), check)
	case start[1][0] == '[':
		err = strictjson.Decode(text, &cards)
	default:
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
		return nil, nil, err
	}
	return cards, nil, nil
}

func readObject[Card any](text []byte, game string) ([]Card, error) {
	header, err := ReadHeader(text)
	if err == nil && header.Game != "" && spelling.Fold(header.Game) != game {
		err = strictjson.Locate(text, mistake.At(fmt.Errorf("these cards are for %s, not for %s", spelling.Quote(header.Game), game), "game"))
	}
	var file File[Card]
	var keys struct{ Cards, Name json.RawMessage }
	if _ = json.Unmarshal(text, &keys); err == nil && keys.Cards == nil && keys.Name != nil { // ReadHeader reports bad JSON
		err = errors.New("the file is one card; put it in a list, between [ and ]")
	}
	if err == nil {
		err = strictjson.Decode(text, &file)
	}
	return file.Cards, err
}
