package sharedboard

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
// The rulebook gives no card.
func SampleCards() *Cards { return sampleCards() }

// SampleDecks returns two legal decks of sample cards.
func SampleDecks() (north, south Deck) {
	parse := SampleCards().ParseDeck
	north = cardset.SampleDeck(sampleFiles, "warden.txt", parse)
	south = cardset.SampleDeck(sampleFiles, "gravecaller.txt", parse)
	return north, south
}

func orSamples(cards *Cards) *Cards {
	if cards == nil || cards.set == nil {
		return SampleCards()
	}
	return cards
}
