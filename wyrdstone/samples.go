package wyrdstone

import (
	"embed"
	"sync"

	"github.com/duelrules/duelrules/internal/engine/cardset"
)

//go:embed samples
var sampleFiles embed.FS

var sampleCards = sync.OnceValue(func() *Cards {
	cards := cardset.SampleCards(sampleFiles, NewCards)
	cards.set.MarkSamples()
	return cards
})

// SampleCards returns this project's own cards.
// The rulebook gives some of their names and none of their numbers.
func SampleCards() *Cards { return sampleCards() }

// SampleDecks returns two legal decks of sample cards.
func SampleDecks() (north, south Deck) {
	parse := SampleCards().ParseDeck
	return cardset.SampleDeck(sampleFiles, "pyromancer.txt", parse), cardset.SampleDeck(sampleFiles, "lich.txt", parse)
}

func orSamples(cards *Cards) *Cards {
	if cards == nil || cards.set == nil {
		return SampleCards()
	}
	return cards
}
