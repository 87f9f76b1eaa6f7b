package generate

import (
	"fmt"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
)

// Nameable is the number of plain cards, from the first, that a bred card may name.
const Nameable = 3

// PlainName returns the name of the plain card that has an index.
func PlainName(i int) string { return fmt.Sprintf("Plain %d", i+1) }

// Breed adds up to count cards to some plain ones. Vary returns a new card with a
// name; Breed keeps those that are valid, and that the engine knows.
func Breed[Card, Position any](
	game undertest.Definition[Card, Position], bounds Bounds, cards []Card, count int, vary func(name string) Card,
) []Card {
	plain := len(cards)
	for tries := 3 * count; tries > 0 && len(cards) < plain+count; tries-- {
		card := vary(fmt.Sprintf("Card %c", 'A'+len(cards)-plain))
		tidied, err := game.Tidy(append([]Card{card}, cards[:Nameable]...))
		if err == nil && bounds.Knows(game.Card(tidied[0])) == nil {
			cards = append(cards, card)
		}
	}
	cards, _ = game.Tidy(cards) // each has passed
	return cards
}

var models sync.Map // by game

// Models returns the cards that a generator varies, which are the samples and must not be changed.
func Models[Card any](game *undertest.Game) []Card {
	known, found := models.Load(game)
	if !found {
		known, _ = models.LoadOrStore(game, undertest.OwnCards[Card](game.Samples()))
	}
	return known.([]Card)
}
