package zones

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// Seats are a set of North, South and the onlooker.
type Seats uint8

// Everyone is all three.
const Everyone Seats = 1<<(core.Onlooker+1) - 1

// SeatOf returns the set of one.
func SeatOf(p core.Player) Seats { return 1 << p }

// Has reports whether a seat is among them.
func (s Seats) Has(p core.Player) bool { return s&SeatOf(p) != 0 }

// Memory is what the seats know of one side's hand and deck, beyond what its holder sees of the hand.
// It never holds more than a seat can be sure of.
type Memory struct {
	// Shown are the cards of the hand that everyone knows, and Seen those that only the opponent does.
	Shown, Seen Shown
	// deck has, for each seat, the places whose cards it knows.
	deck [core.Onlooker + 1]Indexes
}

// Gain notes a card that has come to a holder's hand, in the sight of some seats.
func (m *Memory) Gain(holder core.Player, card cardset.ID, seats Seats) {
	switch {
	case seats == Everyone:
		m.Shown.Add(card)
	case seats.Has(holder.Opponent()):
		m.Seen.Add(card)
	}
}

// See notes that some seats have seen that a holder's hand has so many copies of a card.
func (m *Memory) See(holder core.Player, card cardset.ID, copies int, seats Seats) {
	known := m.Shown.count(card)
	if seats != Everyone {
		known += m.Seen.count(card)
	}
	for ; known < copies; known++ {
		if seats == Everyone {
			m.Seen.Remove(card)
		}
		m.Gain(holder, card, seats)
	}
}

// Remove notes that a copy of a card has left the hand in the open.
func (m *Memory) Remove(card cardset.ID) {
	if !m.Shown.Remove(card) {
		m.Seen.Remove(card)
	}
}

// Forget notes that a card has left the hand unseen, which may have been any of those that fit.
func (m *Memory) Forget(fits func(cardset.ID) bool) {
	m.Shown.Forget(fits)
	m.Seen.Forget(fits)
}

// Lose notes that a card has left a holder's hand, in the sight of some seats.
func (m *Memory) Lose(holder core.Player, card cardset.ID, seats Seats) {
	m.Remove(card)
	if seats == Everyone {
		return
	}
	for _, shown := range m.Shown.Cards() {
		m.Seen.Add(shown)
	}
	m.Shown = Shown{}
	if !seats.Has(holder.Opponent()) {
		m.Seen = Shown{}
	}
}

// KnowsDeck reports whether anyone knows a card of the deck.
func (m *Memory) KnowsDeck() bool { return m.deck[core.North]|m.deck[core.South] != 0 }

// Deck returns the places of the deck whose cards a seat knows.
func (m *Memory) Deck(viewer core.Player) Indexes { return m.deck[viewer] }

// Knowing returns the seats that know the cards in all of some places of the deck.
func (m *Memory) Knowing(places Indexes) (seats Seats) {
	for p, known := range m.deck {
		if known&places == places {
			seats |= SeatOf(core.Player(p))
		}
	}
	return seats
}

// SeeDeck notes that some seats have seen the cards in some places of the deck.
func (m *Memory) SeeDeck(places Indexes, seats Seats) {
	for p := range m.deck {
		if seats.Has(core.Player(p)) {
			m.deck[p] |= places
		}
	}
}

// ForgetDeck notes that some seats can no longer tell which cards are in some places of the deck.
func (m *Memory) ForgetDeck(places Indexes, seats Seats) {
	for p := range m.deck {
		if seats.Has(core.Player(p)) {
			m.deck[p] &^= places
		}
	}
}

// TakeFromDeck notes that the card in a place has left the deck, and returns the seats that knew it.
func (m *Memory) TakeFromDeck(place int) Seats {
	seats := m.Knowing(Indexes(0).With(place))
	below := FirstIndexes(place)
	for p, known := range m.deck {
		m.deck[p] = known&below | known>>1&^below
	}
	return seats
}

// PutUnderDeck notes that a card has come to the bottom of the deck, in the sight of some seats.
func (m *Memory) PutUnderDeck(seats Seats) {
	for p := range m.deck {
		m.deck[p] <<= 1
	}
	m.SeeDeck(FirstIndexes(1), seats)
}
