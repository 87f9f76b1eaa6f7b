// Package cardfile reads a file of cards, in JSON or from a spreadsheet.
package cardfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/sheet"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// A File is the JSON form of a set of cards.
type File[Card any] struct {
	// Schema tells an editor where the file's JSON Schema is. It is never opened.
	Schema string `json:"$schema,omitempty"`
	strictjson.Header
	Cards []Card `json:"cards"`
}

var startsJSON = spelling.Pattern(`^\s*(\{|\[\s*[{\]])`)

// An Added is what a card file adds to a set.
type Added[Card, Cards any] struct {
	List List[Card]
	// With is the set that has them too.
	With  Cards
	Notes []string
}

// Read reads a game's card file, in JSON or from a spreadsheet. It passes
// the cards to with, whose errors it gives a place in the file. With an error come only notes.
func Read[Card, Cards any](
	data []byte, game string, layout sheet.Layout[Card], with func(List[Card]) (Cards, error),
) (added Added[Card, Cards], err error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return added, err
	}
	check := func(cards List[Card]) (err error) {
		added.List = cards
		added.With, err = with(cards)
		return mistake.Each(err, func(one error) error {
			if path, _ := mistake.Split(one); len(path) > 0 && path[0].(int) >= len(cards) {
				return mistake.Reword(one, ofEarlierCard)
			}
			return one
		})
	}
	var notes []string
	if startsJSON().Match(text) {
		err = readJSON(text, game, check)
	} else {
		notes, err = sheet.Read(layout, string(text), func(rows []strictjson.Deferred[Card]) error { return check(rows) })
	}
	if err != nil {
		return Added[Card, Cards]{Notes: notes}, err
	}
	names := added.List.Names(func(card Card) string { return *layout.Name(&card) })
	added.Notes = slices.Concat(notes, spelling.LookAlikes(names))
	return added, nil
}

// ofEarlierCard words the mistake of a card that names one which the file replaces.
func ofEarlierCard(_ []any, cause error) error {
	return fmt.Errorf("which is not of this file: %w", cause)
}

func readJSON[Card any](text []byte, game string, check func(List[Card]) error) (err error) {
	var path []any
	var cards List[Card]
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		if err = checkLength(text); err == nil {
			err = strictjson.Decode(text, &cards)
		}
	} else {
		cards, err = readObject[strictjson.Deferred[Card]](text, game)
		path = []any{"cards"}
	}
	if err != nil {
		return err
	}
	if len(cards) == 0 {
		return errors.New(`the file has no cards; list them under "cards"`)
	}
	return strictjson.Locate(text, mistake.At(check(cards), path...))
}

func readObject[Card any](text []byte, game string) ([]Card, error) {
	header, err := strictjson.ReadHeader(text)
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
	var unread struct {
		Schema string `json:"$schema"`
		strictjson.Header
		Cards json.RawMessage `json:"cards"`
	}
	if err == nil {
		err = strictjson.Decode(text, &unread)
	}
	if err == nil {
		err = checkLength(unread.Cards)
	}
	if err == nil {
		err = strictjson.Decode(text, &file)
	}
	return file.Cards, err
}

// mostSamples is more than any game has. They do not count towards the limit of a set.
const mostSamples = 500

// checkLength refuses a list that is sure to pass the limit, before any card is read.
func checkLength(list []byte) error {
	if count := strictjson.Length(list); count > limit.Cards+mostSamples {
		return TooMany(count)
	}
	return nil
}

// TooMany returns the error for a set of so many cards.
func TooMany(count int) error {
	return fmt.Errorf("%d cards are more than the limit of %d in a set", count, limit.Cards)
}
