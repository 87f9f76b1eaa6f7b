package undertest

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/mention"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Card is any game's card. Its JSON form is that of the game's own.
type Card struct {
	Name string
	// Words are the vocabulary that it needs.
	Words []string
	// Own is the game's own Card.
	Own any
}

// Has reports whether the card needs one of some words, with spaces between them.
func (c Card) Has(words string) bool {
	for word := range strings.FieldsSeq(words) {
		if slices.Contains(c.Words, word) {
			return true
		}
	}
	return false
}

// MarshalJSON implements json.Marshaler.
func (c Card) MarshalJSON() ([]byte, error) { return strictjson.Encode(c.Own), nil }

// CardsOf converts some of a game's own cards. The result is never nil.
func CardsOf[OwnCard any](own []OwnCard, convert func(OwnCard) Card) []Card {
	cards := make([]Card, len(own))
	for i, card := range own {
		cards[i] = convert(card)
	}
	return cards
}

// OwnCards is the reverse of [CardsOf].
func OwnCards[OwnCard any](cards []Card) []OwnCard {
	own := make([]OwnCard, len(cards))
	for i, card := range cards {
		own[i] = card.Own.(OwnCard)
	}
	return own
}

// Names returns the names of some cards.
func Names(cards []Card) (names []string) {
	for _, card := range cards {
		names = append(names, card.Name)
	}
	return names
}

// Needed returns those of some cards that a position names, and those that these name
// in turn. The result is never nil.
func Needed(cards []Card, position any) []Card {
	needed := []Card{}
	for _, i := range mention.Needed(Names(cards), func(i int) any { return cards[i].Own }, position) {
		needed = append(needed, cards[i])
	}
	return needed
}

// InDecks returns those of some cards that two decks need.
func (g *Game) InDecks(cards []Card, decks [2]json.RawMessage) []Card {
	var own []any
	for _, data := range decks {
		deck := reflect.New(g.Deck).Interface()
		_ = json.Unmarshal(data, deck) // a game has been started with it
		own = append(own, deck)
	}
	return Needed(cards, own)
}
