package cardset

import (
	"slices"

	"github.com/duelrules/duelrules/core"
)

// PileCapacity exceeds the number of cards that one player can hold in any
// game. Games check that number when they load a position.
const PileCapacity = 55

// A Pile is an ordered zone without pointers, so that assignment copies it.
// Its last card is its top.
type Pile struct {
	cards [PileCapacity]ID
	size  uint16
}

// PileOf returns a pile of at most PileCapacity cards.
func PileOf(cards []ID) Pile {
	var p Pile
	p.size = uint16(copy(p.cards[:], cards))
	return p
}

// Cards returns the pile's own cards, bottom first.
func (p *Pile) Cards() []ID { return p.cards[:p.size] }

// Len returns the number of cards.
func (p *Pile) Len() int { return int(p.size) }

// Has reports whether the pile holds a copy of the card.
func (p *Pile) Has(card ID) bool { return slices.Contains(p.Cards(), card) }

// Count returns the number of copies of a card.
func (p *Pile) Count(card ID) int {
	count := 0
	for _, c := range p.Cards() {
		if c == card {
			count++
		}
	}
	return count
}

// A Seen is what a pass over a list of cards has met. Listing skips repeats, so
// that identical choices appear once. It has a bit for each ID modulo 64, which
// spares most cards the search.
type Seen uint64

// Repeats notes card number i, and reports whether an earlier card is a copy of it.
func (s *Seen) Repeats(cards []ID, i int) bool {
	before := *s
	*s |= 1 << (cards[i] % 64)
	return *s == before && slices.Contains(cards[:i], cards[i])
}

// Push puts a card on top.
func (p *Pile) Push(card ID) {
	p.cards[p.size] = card
	p.size++
}

// PushUnder puts a card at the bottom.
func (p *Pile) PushUnder(card ID) {
	copy(p.cards[1:], p.Cards())
	p.cards[0] = card
	p.size++
}

// Pop takes the top card from a pile that is not empty.
func (p *Pile) Pop() ID {
	p.size--
	return p.cards[p.size]
}

// Remove takes out the first copy of a card, and reports whether there was one.
func (p *Pile) Remove(card ID) bool {
	i := slices.Index(p.Cards(), card)
	if i >= 0 {
		copy(p.cards[i:], p.cards[i+1:p.size])
		p.size--
	}
	return i >= 0
}

// Shuffle puts a list in a uniformly random order.
func Shuffle[T any](list []T, chance *core.Chance) {
	for i := len(list) - 1; i > 0; i-- {
		j := chance.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// Reversed returns a reversed copy. Positions list a deck top first.
func Reversed(cards []ID) []ID {
	cards = slices.Clone(cards)
	slices.Reverse(cards)
	return cards
}

// PutAt extends a list of places with empty ones, so that item lands at an index.
func PutAt[T any](list []T, index int, item T) []T {
	return append(append(list, make([]T, index-len(list))...), item)
}

// AppendSome appends a uniformly random choice of count cards, in their order.
func AppendSome(list, from []ID, count int, chance *core.Chance) []ID {
	for i := 0; count > 0 && i < len(from); i++ {
		if chance.IntN(len(from)-i) < count {
			list, count = append(list, from[i]), count-1
		}
	}
	return list
}

// Filled returns the cards of a small zone that is filled from the front.
func Filled(zone []ID) []ID {
	if n := slices.Index(zone, None); n >= 0 {
		return zone[:n]
	}
	return zone
}

// Take takes a copy of a card from such a zone, and reports whether there was one.
func Take(zone []ID, card ID) bool {
	i := slices.Index(zone, card)
	if i >= 0 {
		_ = slices.Delete(zone, i, i+1) // in place, clearing the last
	}
	return i >= 0
}
