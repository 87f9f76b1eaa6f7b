package unknown

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Class is what is known of a stand-in, or what a named card can stand in for.
type Class uint8

// The classes. Each has a stand-in of its own in every card set.
const (
	// Any is a card of a hand or a deck. Such a stand-in can also be a Creature or a Trap.
	Any Class = iota
	Creature
	Trap
	// Reserve is a card that is kept apart from the deck, such as a Fusion creature or a rune.
	Reserve
	// Shuffled is a stand-in of a deck that known cards have been shuffled into.
	Shuffled

	// Never is a card that is never hidden, such as a hero or a token.
	Never
)

// Of returns the class's stand-in.
func (c Class) Of(names *cardset.Index) cardset.ID { return names.StandIn(uint8(c)) }

// Pad appends the class's stand-in to some cards until they have a size, or more than any zone holds.
func (c Class) Pad(names *cardset.Index, cards []cardset.ID, size int) []cardset.ID {
	const tooMany = 256
	for len(cards) < min(size, tooMany) {
		cards = append(cards, c.Of(names))
	}
	return cards
}

// classOf returns the class of a stand-in.
func classOf(names *cardset.Index, standIn cardset.ID) Class { return Class(standIn - Any.Of(names)) }

// takes reports whether a stand-in of the class can be a card of another.
func (c Class) takes(card Class) bool { return c == card || c == Any && card < Reserve }

// A Range is the cards that a side's unknown ones can be. It never changes.
type Range struct {
	lines []line
	// entries has one for each copy.
	entries []entry
	// isList says that a card can be there only so often. Otherwise each is as likely every time.
	isList bool
	// lineOf has the place of each card of a list among the lines, from 1, by ID.
	lineOf []uint16
	// Source words it, as in "their deck list".
	Source string
	// IsDeck says that it has just the cards that its player has brought.
	IsDeck bool
	// Common are the side's cards that can turn up on either side, and are in no deck.
	Common []cardset.ID
}

type entry struct {
	card  cardset.ID
	class Class
}

type line struct {
	entry
	copies int
}

// DeckList returns the range of a player's deck, which has an entry for each copy.
func DeckList(cards []cardset.ID, class func(cardset.ID) Class) *Range {
	r := List(cards, class)
	r.Source, r.IsDeck = "their deck list", true
	return r
}

// List returns the range in which each of some cards can be there once.
func List(cards []cardset.ID, class func(cardset.ID) Class) *Range {
	r := Set(cards, class)
	r.isList = true
	for i, l := range r.lines {
		if int(l.card) >= len(r.lineOf) {
			r.lineOf = append(r.lineOf, make([]uint16, int(l.card)+1-len(r.lineOf))...)
		}
		r.lineOf[l.card] = uint16(i + 1)
	}
	return r
}

// Set returns the range in which every unknown card can be any of some, each alike.
func Set(cards []cardset.ID, class func(cardset.ID) Class) *Range {
	r := new(Range)
	for _, copies := range cardset.Tally(cards) {
		if c := class(copies.Card); c != Never {
			e := entry{copies.Card, c}
			r.lines = append(r.lines, line{e, copies.Count})
			r.entries = append(r.entries, slices.Repeat([]entry{e}, copies.Count)...)
		}
	}
	r.Source = "the card set (" + prose.Count(len(r.lines), "card") + ")"
	return r
}

// Translate returns two deck lists for another set of cards, which has all of theirs.
func Translate(lists [2]*Range, from, to *cardset.Index) [2]*Range {
	if from == to {
		return lists
	}
	for side, r := range lists {
		var cards []cardset.ID
		classes := map[cardset.ID]Class{}
		for _, l := range r.lines {
			card := to.Find(from.Name(l.card))
			cards = append(cards, slices.Repeat([]cardset.ID{card}, l.copies)...)
			classes[card] = l.class
		}
		lists[side] = List(cards, func(card cardset.ID) Class { return classes[card] })
		lists[side].Source, lists[side].IsDeck = r.Source, r.IsDeck
		lists[side].Common = to.Translate(r.Common, from)
	}
	return lists
}

// Count returns how many of its cards a stand-in of a class can be, counting each copy.
func (r *Range) Count(class Class) (count int) {
	for _, l := range r.lines {
		if class.takes(l.class) {
			count += l.copies
		}
	}
	return count
}

// find returns the line of a list's card, or -1.
func (r *Range) find(card cardset.ID) int {
	if int(card) >= len(r.lineOf) {
		return -1
	}
	return int(r.lineOf[card]) - 1
}
