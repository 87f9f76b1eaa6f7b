package zones

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// Shown are cards that have come to a hidden zone in the open, and are sure to be there still. They are
// in order of ID, which tells nothing of the zone's.
type Shown [10]cardset.ID

// Cards returns its own list.
func (s *Shown) Cards() []cardset.ID { return Filled(s[:]) }

// Add notes a card, if there is room.
func (s *Shown) Add(card cardset.ID) {
	if n := len(s.Cards()); n < len(s) {
		s[n] = card
		slices.Sort(s[:n+1])
	}
}

// Remove notes that a copy of a card has left in the open, and reports whether it was among them.
func (s *Shown) Remove(card cardset.ID) bool { return s[0] != cardset.None && Take(s[:], card) }

func (s *Shown) count(card cardset.ID) (copies int) {
	for _, shown := range s {
		copies += OneIf(shown == card)
	}
	return copies
}

// Forget notes that a card has left unseen, which may have been any of those that fit.
func (s *Shown) Forget(fits func(cardset.ID) bool) {
	_ = slices.DeleteFunc(s.Cards(), fits) // in place, clearing the rest
}
