package wyrdstone

import (
	_ "embed"
	"sync"

	"github.com/duelrules/duelrules/internal/cardset"
)

var (
	//go:embed samples/cards.json
	sampleCardFile []byte
	//go:embed samples/pyromancer.txt
	pyromancerDeckFile []byte
	//go:embed samples/lich.txt
	lichDeckFile []byte
)

var sampleCards = sync.OnceValue(func() *Cards {
	none := cardset.Must(NewCards())
	cards, _, err := none.Parse(sampleCardFile)
	return cardset.Must(none.With(cardset.Must(cards, err)...))
})

// SampleCards returns this project's own cards, which use the whole vocabulary
// of effects. The rulebook gives some of their names and none of their numbers.
func SampleCards() *Cards { return sampleCards() }

// SampleDecks returns two legal decks of sample cards.
func SampleDecks() (north, south Deck) {
	read := func(file []byte) Deck {
		d, _, err := SampleCards().ParseDeck(file)
		return cardset.Must(d, err)
	}
	return read(pyromancerDeckFile), read(lichDeckFile)
}

func orSamples(cards *Cards) *Cards {
	if cards == nil || cards.set == nil {
		return SampleCards()
	}
	return cards
}
