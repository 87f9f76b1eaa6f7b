package cardfile

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A List has some cards. An effect takes some fifty times the memory of its text, so the
// effects of a long list are decoded a card at a time.
type List[Card any] []strictjson.Deferred[Card]

// ListOf returns a list of cards that are at hand.
func ListOf[Card any](cards ...Card) List[Card] {
	list := make(List[Card], len(cards))
	for i, card := range cards {
		list[i] = strictjson.Whole(card)
	}
	return list
}

// All returns the cards.
func (l List[Card]) All() []Card {
	cards := slices.Grow([]Card(nil), len(l))
	for i := range l {
		cards = append(cards, l[i].Value())
	}
	return cards
}

// Names returns those of the cards.
func (l List[Card]) Names(nameOf func(Card) string) []string {
	names := make([]string, len(l))
	for i := range l {
		names[i] = nameOf(l[i].Brief())
	}
	return names
}

// Put replaces the card at an index.
func (l List[Card]) Put(i int, card Card) {
	l[i] = strictjson.InList(card, len(l))
}

// ReadList reads the cards that stand under the key "cards" of a request or a saved game.
func ReadList[Card any](list json.RawMessage) (List[Card], error) {
	if err := checkLength(list); err != nil {
		return nil, mistake.At(err, "cards")
	}
	return strictjson.Part[List[Card]](list, "cards")
}
