package unseen

import (
	"slices"
	"strings"
)

// A blank stands for a card that has come from a shuffled deck. Its age counts the shuffles,
// as it cannot be a card that has joined the deck since. Beyond the last, all have that one.
var blanks = []string{
	"unseen card", "unseen card 2", "unseen card 3", "unseen card 4", "unseen card 5", "unseen card 6",
}

// Blanks makes a game's own card of each blank. It must do nothing in a hand or a deck.
func Blanks(card func(name string) any) (cards []any) {
	for _, name := range blanks {
		cards = append(cards, card(name))
	}
	return cards
}

// IsBlank reports whether a card stands for an unseen one.
func IsBlank(card string) bool { return ageOf(card) >= 0 }

func ageOf(card string) int { return slices.Index(blanks, card) }

// Alike gives all the blanks in a text one name.
func Alike(text string) string {
	for _, name := range blanks[1:] {
		text = strings.ReplaceAll(text, name, blanks[0])
	}
	return text
}
