// Package zones has the containers of a game's state. They hold no pointer, so
// assignment copies them, and they never allocate in play.
package zones

import (
	"math/bits"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// PileCapacity exceeds the number of cards that one player brings to any game, or can gain
// from another. Games check that number when they load a position; one in which cards can be
// created checks each pile that grows.
const PileCapacity = 55

// A Pile is an ordered zone without pointers, so that assignment copies it.
// Its last card is its top.
type Pile struct {
	cards [PileCapacity]cardset.ID
	size  uint16
}

// PileOf returns a pile of at most PileCapacity cards.
func PileOf(cards []cardset.ID) Pile {
	var p Pile
	p.size = uint16(copy(p.cards[:], cards))
	return p
}

// DeckOf is PileOf for a list that has the top card first, as a position's deck does.
func DeckOf(cards []cardset.ID) Pile {
	p := PileOf(cards)
	slices.Reverse(p.Cards())
	return p
}

// Cards returns the pile's own cards, bottom first.
func (p *Pile) Cards() []cardset.ID { return p.cards[:p.size] }

// Len returns the number of cards.
func (p *Pile) Len() int { return int(p.size) }

// Has reports whether the pile holds a copy of the card.
func (p *Pile) Has(card cardset.ID) bool { return slices.Contains(p.Cards(), card) }

// Count returns the number of copies of a card.
func (p *Pile) Count(card cardset.ID) int {
	count := 0
	for _, c := range p.Cards() {
		if c == card {
			count++
		}
	}
	return count
}

// Push puts a card on top.
func (p *Pile) Push(card cardset.ID) {
	p.cards[p.size] = card
	p.size++
}

// PushUnder puts a card at the bottom.
func (p *Pile) PushUnder(card cardset.ID) {
	copy(p.cards[1:], p.Cards())
	p.cards[0] = card
	p.size++
}

// Pop takes the top card from a pile that is not empty.
func (p *Pile) Pop() cardset.ID {
	p.size--
	return p.cards[p.size]
}

// Remove takes out the first copy of a card, and reports whether there was one.
func (p *Pile) Remove(card cardset.ID) bool {
	i := slices.Index(p.Cards(), card)
	if i >= 0 {
		copy(p.cards[i:], p.cards[i+1:p.size])
		p.size--
	}
	return i >= 0
}

// RemoveAt takes out the card in a place, from the bottom.
func (p *Pile) RemoveAt(i int) {
	copy(p.cards[i:], p.cards[i+1:p.size])
	p.size--
}

// RemoveBottom takes out the lowest cards.
func (p *Pile) RemoveBottom(count int) { p.size = uint16(copy(p.cards[:], p.cards[count:p.size])) }

// RemoveTopmost is Remove for the last copy.
func (p *Pile) RemoveTopmost(card cardset.ID) bool {
	for i, held := range slices.Backward(p.Cards()) {
		if held == card {
			copy(p.cards[i:], p.cards[i+1:p.size])
			p.size--
			return true
		}
	}
	return false
}

// Indexes is a set of the places in a pile, from its bottom.
type Indexes uint64

// FirstIndexes returns the places from 0 to count-1.
func FirstIndexes(count int) Indexes { return 1<<count - 1 }

// Lowest returns the first place of a set that has one.
func (s Indexes) Lowest() int { return bits.TrailingZeros64(uint64(s)) }

// Highest returns the last.
func (s Indexes) Highest() int { return bits.Len64(uint64(s)) - 1 }

// Without returns the set but for a place.
func (s Indexes) Without(i int) Indexes { return s &^ (1 << i) }

// Has reports whether a place is in the set.
func (s Indexes) Has(i int) bool { return s&(1<<i) != 0 }

// With returns the set and a place.
func (s Indexes) With(i int) Indexes { return s | 1<<i }
