package zones

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// A Seen is what a pass over a list of cards has met. Listing skips repeats, so
// that identical choices appear once. It has a bit for each ID modulo 64, which
// spares most cards the search.
type Seen uint64

// Repeats notes card number i, and reports whether an earlier card is a copy of it.
func (s *Seen) Repeats(cards []cardset.ID, i int) bool {
	before := *s
	*s |= 1 << (cards[i] % 64)
	return *s == before && slices.Contains(cards[:i], cards[i])
}

// A Set is a list of cards that is quick to search, in the way of a Seen.
type Set struct {
	cards []cardset.ID
	bits  uint64
}

// SetOf returns a set that shares its list.
func SetOf(cards []cardset.ID) Set {
	s := Set{cards: cards}
	for _, card := range cards {
		s.bits |= 1 << (card % 64)
	}
	return s
}

// Has reports whether a card is in the set.
func (s Set) Has(card cardset.ID) bool {
	return s.bits>>(card%64)&1 != 0 && slices.Contains(s.cards, card)
}

// Shuffle puts a list in a uniformly random order.
func Shuffle[T any](list []T, chance *core.Chance) {
	for i := len(list) - 1; i > 0; i-- {
		j := chance.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// Reversed returns a reversed copy. Positions list a deck top first.
func Reversed(cards []cardset.ID) []cardset.ID {
	cards = slices.Clone(cards)
	slices.Reverse(cards)
	return cards
}

// PutAt extends a list of places with empty ones, so that item lands at an index.
func PutAt[T any](list []T, index int, item T) []T {
	return append(append(list, make([]T, index-len(list))...), item)
}

// AppendSome appends a uniformly random choice of count cards, in their order.
func AppendSome(list, from []cardset.ID, count int, chance *core.Chance) []cardset.ID {
	for i := 0; count > 0 && i < len(from); i++ {
		if chance.IntN(len(from)-i) < count {
			list = append(list, from[i])
			count = count - 1
		}
	}
	return list
}

// Filled returns the cards of a small zone that is filled from the front.
func Filled(zone []cardset.ID) []cardset.ID {
	if n := slices.Index(zone, cardset.None); n >= 0 {
		return zone[:n]
	}
	return zone
}

// Take takes a copy of a card from such a zone, and reports whether there was one.
func Take(zone []cardset.ID, card cardset.ID) bool {
	i := slices.Index(zone, card)
	if i >= 0 {
		_ = slices.Delete(zone, i, i+1) // in place, clearing the last
	}
	return i >= 0
}
