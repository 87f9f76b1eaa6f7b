package cardset

import (
	"encoding/json"
	"fmt"

	"github.com/duelrules/duelrules/internal/input"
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
	if err := input.CheckJSON(data); err != nil {
		return header, err
	}
	text, _ := input.Text(data)       // CheckJSON has passed it
	_ = json.Unmarshal(text, &header) // the full reading reports wrong types, with their place
	if header.Format > Format {
		err := fmt.Errorf("the file has format %d, from a newer version of duelrules; this one reads up to format %d", header.Format, Format)
		return header, input.Locate(data, input.At(err, "format"))
	}
	return header, input.Locate(data, input.Range("format", header.Format, 0, Format))
}

// A File is the JSON form of a set of cards.
type File[Card any] struct {
	Header
	Cards []Card `json:"cards"`
}

// ReadJSON reads a card file of a game, and passes its cards to check, whose
// errors it gives a line.
func ReadJSON[Card any](data []byte, game string, check func([]Card) error) ([]Card, error) {
	header, err := ReadHeader(data)
	if err != nil {
		return nil, err
	}
	if header.Game != "" && input.Fold(header.Game) != game {
		err := fmt.Errorf("these cards are for %s, not for %s", input.Quote(header.Game), game)
		return nil, input.Locate(data, input.At(err, "game"))
	}
	var file File[Card]
	if err := input.JSON(data, &file); err != nil {
		return nil, err
	}
	if len(file.Cards) == 0 {
		return nil, fmt.Errorf(`the file has no cards; list them under "cards"`)
	}
	if err := check(file.Cards); err != nil {
		return nil, input.Locate(data, input.At(err, "cards"))
	}
	return file.Cards, nil
}

// Must returns a value read from the project's own embedded files, which its
// tests show to be valid.
func Must[T any](value T, err error) T {
	if err != nil {
		panic("duelrules: broken sample data: " + err.Error())
	}
	return value
}
