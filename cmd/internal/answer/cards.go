package answer

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// SamplesNote goes with any list that has a sample card.
const SamplesNote = "Sample cards are this project's invention, and not official."

// ListCards returns the cards of some names, once each. Without a name it returns all, or only the user's own.
func ListCards(pool anygame.Pool, names []string, onlyOwn bool) (cards []anygame.Card, err error) {
	if len(names) == 0 {
		return slices.DeleteFunc(pool.Cards(), func(c anygame.Card) bool { return c.Sample && onlyOwn }), nil
	}
	for _, name := range names {
		card, err := pool.Card(name)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(cards, func(c anygame.Card) bool { return c.Name == card.Name }) {
			cards = append(cards, card)
		}
	}
	return cards, nil
}

// CardFile returns the JSON of "duelrules cards".
func CardFile(game string, cards []anygame.Card) cardfile.File[json.RawMessage] {
	file := cardfile.File[json.RawMessage]{Cards: []json.RawMessage{}}
	file.Format = strictjson.FormatVersion
	file.Game = game
	for _, card := range cards {
		file.Cards = append(file.Cards, card.Data)
		if card.Sample {
			file.Note = SamplesNote
		}
	}
	return file
}
