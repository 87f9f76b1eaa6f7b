package solve

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// Luck is a set of things that a player cannot foresee. In JSON it is a list of its words.
type Luck uint8

// The kinds of luck.
const (
	// Draw is a card that is drawn, and then looked at.
	Draw = Luck(unknown.Draw)
	// Roll is a pick that chance makes.
	Roll = Luck(unknown.Roll)
	// HiddenCard is one that is face-down, or in a deck or the opponent's hand.
	HiddenCard = Luck(unknown.HiddenCard)
)

var luckWords = []string{"draw", "roll", "hidden card"}

// Words returns those of "draw", "roll" and "hidden card" that are in the set.
func (l Luck) Words() []string {
	words := []string{}
	for bit, word := range luckWords {
		if l&(1<<bit) != 0 {
			words = append(words, word)
		}
	}
	return words
}

// MarshalJSON implements json.Marshaler.
func (l Luck) MarshalJSON() ([]byte, error) { return json.Marshal(l.Words()) }

// UnmarshalJSON implements json.Unmarshaler.
func (l *Luck) UnmarshalJSON(data []byte) error {
	var words []string
	if err := json.Unmarshal(data, &words); err != nil {
		return err
	}
	*l = 0
	for _, word := range words {
		bit := slices.Index(luckWords, word)
		if bit < 0 {
			return fmt.Errorf("%q is no kind of luck", word)
		}
		*l |= 1 << bit
	}
	return nil
}
