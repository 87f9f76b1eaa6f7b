package generate

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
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

// Models returns the cards that a generator varies, which must not be changed. They
// are the samples and, for each of the first words that no sample has, samples reworded to have it.
func Models[Card any](game *undertest.Game) []Card {
	known, found := models.Load(game)
	if !found {
		known, _ = models.LoadOrStore(game, undertest.OwnCards[Card](withEveryWord(game, game.Samples())))
	}
	return known.([]Card)
}

func withEveryWord(game *undertest.Game, samples []undertest.Card) []undertest.Card {
	const most = 3 // for one word
	cards := slices.Clone(samples)
	for _, word := range game.FirstWords() {
		if !slices.ContainsFunc(samples, func(c undertest.Card) bool { return slices.Contains(c.Words, word) }) {
			reworded := reword(game, samples, word)
			cards = append(cards, reworded[:min(len(reworded), most)]...)
		}
	}
	return cards
}

// reword returns each valid card that a sample becomes with a word in place of its like.
func reword(game *undertest.Game, samples []undertest.Card, word string) (cards []undertest.Card) {
	prefix, wanted, _ := strings.Cut(word, ":")
	for i, sample := range samples {
		for _, had := range sample.Words {
			old, alike := strings.CutPrefix(had, prefix+":")
			if !alike {
				continue
			}
			value := regexp.MustCompile(`"` + regexp.QuoteMeta(old) + `"([,}\]])`)
			list := slices.Clone(samples)
			list[i].Own = json.RawMessage(value.ReplaceAll(strictjson.Encode(sample), []byte(`"`+wanted+`"$1`)))
			if tidied, err := game.Tidy(strictjson.Encode(list)); err == nil {
				cards = append(cards, tidied[i])
			}
		}
	}
	return cards
}
