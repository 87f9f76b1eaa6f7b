package generate

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// A Pool is the cards that scenes are made of, and the options that they are played by.
type Pool struct {
	Cards   []undertest.Card
	Options settings.Choices
}

// A Scene is a small position that is aimed at something rare in random play. In a small
// one few rulings decide anything, so a difference there can be blamed.
type Scene struct {
	// Position is of the game's own type.
	Position any
	// Moves is the most to play from it.
	Moves int
	// Waits, if there are any, are ways to let time pass, which is then half of the moves.
	Waits []string
}

// Where returns the names of those of some cards that pass a test.
func Where[Card any](pool Pool, test func(Card) bool) (names []string) {
	for _, card := range pool.Cards {
		if test(card.Own.(Card)) {
			names = append(names, card.Name)
		}
	}
	return names
}

// CardOf returns the card of a pool that has a name, or the zero value.
func CardOf[Card any](pool Pool, name string) (card Card) {
	if i := slices.IndexFunc(pool.Cards, func(c undertest.Card) bool { return c.Name == name }); i >= 0 {
		card = pool.Cards[i].Own.(Card)
	}
	return card
}

// Near returns a number or one of its neighbours.
func (d Dice) Near(n int) int { return n + d.Among(0, -1, 1) }

// Some returns up to count different picks from some names.
func (d Dice) Some(count int, from []string) (names []string) {
	for _, name := range d.Names(count, from) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Waits returns ways to let time pass in a turn of some seconds: past its end, up to it, and in parts.
func Waits(seconds int) (waits []string) {
	for _, n := range []int{1, seconds/2 + 1, seconds/2 + 1, seconds - 1, seconds, seconds + 1, 3 * seconds} {
		waits = append(waits, fmt.Sprint("wait ", n))
	}
	return waits
}
