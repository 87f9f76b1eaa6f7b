package cardfile

import (
	"encoding/json"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A List has a function for each card, which returns it. An effect takes some fifty times the
// memory of its text, so the cards of a long list are decoded one at a time.
type List[Card any] []func() Card

// ListOf returns a list of cards that are at hand.
func ListOf[Card any](cards ...Card) List[Card] {
	list := make(List[Card], len(cards))
	for i := range cards {
		list[i] = func() Card { return cards[i] }
	}
	return list
}

// All returns the cards.
func (l List[Card]) All() (cards []Card) {
	for _, card := range l {
		cards = append(cards, card())
	}
	return cards
}

// Keep returns the entry for a card in a list of some length.
func Keep[Card any](card Card, length int) func() Card {
	const longList = 1000
	if length < longList {
		return func() Card { return card }
	}
	return strictjson.Deferred[Card](strictjson.Encode(card)).Value
}

func listOfTexts[Card any](texts []strictjson.Deferred[Card]) (list List[Card]) {
	for _, text := range texts {
		list = append(list, text.Value)
	}
	return list
}

// ReadList reads the cards that stand under the key "cards" of a request or a saved game.
func ReadList[Card any](list json.RawMessage) (List[Card], error) {
	if err := checkLength(list); err != nil {
		return nil, mistake.At(err, "cards")
	}
	texts, err := strictjson.Part[[]strictjson.Deferred[Card]](list, "cards")
	return listOfTexts(texts), err
}
