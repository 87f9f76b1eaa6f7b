package cardset

import (
	"bytes"
	"encoding/json"
	"io/fs"

	"github.com/duelrules/duelrules/internal/read/cardfile"
)

func sampleFile(files fs.FS, name string) []byte { return must(fs.ReadFile(files, "samples/"+name)) }

// SampleCards reads a game's embedded cards. Every command waits for this, so it leaves
// out the guesses and the places of errors that a user's file needs.
func SampleCards[Card, Cards any](files fs.FS, newCards func(...Card) (Cards, error)) Cards {
	var file cardfile.File[Card]
	decoder := json.NewDecoder(bytes.NewReader(sampleFile(files, "cards.json")))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&file)
	return must(newCards(must(file.Cards, err)...))
}

// SampleDeck reads one of a game's embedded deck lists.
func SampleDeck[Deck any](files fs.FS, name string, parse func([]byte) (Deck, []string, error)) Deck {
	deck, _, err := parse(sampleFile(files, name))
	return must(deck, err)
}

// must returns a value made from the project's own data, which its tests show
// to be valid.
func must[T any](value T, err error) T {
	if err != nil {
		panic("duelrules: broken data of its own: " + err.Error())
	}
	return value
}
