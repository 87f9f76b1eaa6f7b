package generate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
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
	// Script, if it has any lines, is played in place of random moves. A line is an action or
	// its first words. One that is illegal is tried all the same.
	Script []string
}

// ByTheOpponent begins a line of a script that the player who is not to act tries.
const ByTheOpponent = "opponent: "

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

// Copies returns some of a name, and none of "".
func Copies(name string, count int) []string {
	if name == "" {
		return nil
	}
	return slices.Repeat([]string{name}, max(0, count))
}

// Named returns a card's name as a line of a script has it.
func Named(name string) string { return strconv.Quote(name) }

// Best returns the first of some cards that scores most, or "".
func Best[Card any](pool Pool, names []string, score func(Card) int) string {
	if len(names) == 0 {
		return ""
	}
	return slices.MaxFunc(names, func(a, b string) int { return score(CardOf[Card](pool, a)) - score(CardOf[Card](pool, b)) })
}

// OneForEachDeed returns a plain card, and those of some others that are the first to have a deed.
func OneForEachDeed(pool Pool, names []string, plain string) []string {
	picked := Copies(plain, 1)
	met := map[string]bool{}
	for _, card := range pool.Cards {
		isNew := func(word string) bool { return strings.HasPrefix(word, vocabulary.Deed) && !met[word] }
		if slices.Contains(names, card.Name) && slices.ContainsFunc(card.Words, isNew) {
			picked = append(picked, card.Name)
			for _, word := range card.Words {
				met[word] = true
			}
		}
	}
	return picked
}
