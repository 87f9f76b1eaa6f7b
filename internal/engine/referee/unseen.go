package referee

import (
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A DeckList is cards that a player is assumed to have brought. It never changes.
type DeckList struct {
	cards []cardset.ID
	// lines numbers its different cards from 1, by ID, so that a deal need not search for them.
	lines  []uint8
	copies byLine
}

type byLine [zones.PileCapacity + 1]uint8

// NewDeckList returns the list of some cards, which must fit a pile.
func NewDeckList(cards []cardset.ID) *DeckList {
	highest := cardset.None
	for _, card := range cards {
		highest = max(highest, card)
	}
	l := &DeckList{cards: cards, lines: make([]uint8, int(highest)+1)}
	for i, copies := range cardset.Tally(cards) {
		l.lines[copies.Card] = uint8(i + 1)
		l.copies[i+1] = uint8(copies.Count)
	}
	return l
}

// Translate returns the list for another set of cards, which has them all.
func (l *DeckList) Translate(from, to *cardset.Index) *DeckList {
	return NewDeckList(to.Translate(l.cards, from))
}

// Unseen is the cards of a list that a view does not show.
type Unseen struct {
	list *DeckList
	left zones.Pile // the next to be taken is at the bottom
	// seen counts the copies that have yet to be dropped from left.
	seen   byLine
	chance *core.Chance
	short  bool
}

// Shuffle makes u a whole list, in a random order.
func (u *Unseen) Shuffle(list *DeckList, chance *core.Chance) {
	u.list = list
	u.chance = chance
	u.left = zones.PileOf(list.cards)
	zones.Shuffle(u.left.Cards(), chance)
}

// Saw takes a copy of a card out, and reports whether there was one. It comes before any Take.
func (u *Unseen) Saw(card cardset.ID) bool {
	if int(card) >= len(u.list.lines) {
		return false
	}
	line := u.list.lines[card]
	isListed := u.seen[line] < u.list.copies[line]
	u.seen[line] += uint8(zones.OneIf(isListed))
	return isListed
}

// dropSeen drops the first copies of what has been seen.
func (u *Unseen) dropSeen() {
	if u.seen == (byLine{}) {
		return
	}
	left, kept := u.left.Cards(), 0
	for _, card := range left {
		seen := &u.seen[u.list.lines[card]]
		dropped := zones.OneIf(*seen > 0)
		*seen -= uint8(dropped)
		left[kept] = card
		kept += 1 - dropped
	}
	u.left = zones.PileOf(left[:kept])
}

// Take appends count cards. When they run out, as the list may be wrong, it repeats some, up
// to one more than a pile holds.
func (u *Unseen) Take(list []cardset.ID, count int) []cardset.ID {
	if count <= 0 {
		return list
	}
	u.dropSeen()
	taken := min(count, u.left.Len())
	list = append(list, u.left.Cards()[:taken]...)
	u.left.RemoveBottom(taken)
	for range min(count, zones.PileCapacity+1) - taken {
		if card := u.repeat(u.list.cards); card != cardset.None {
			list = append(list, card)
		}
	}
	return list
}

// TakeOne is Take for one card that fits. It returns None if the list has no such card.
func (u *Unseen) TakeOne(fits func(cardset.ID) bool) cardset.ID {
	u.dropSeen()
	if i := slices.IndexFunc(u.left.Cards(), fits); i >= 0 {
		card := u.left.Cards()[i]
		u.left.Remove(card)
		return card
	}
	return u.repeat(slices.DeleteFunc(slices.Clone(u.list.cards), func(card cardset.ID) bool { return !fits(card) }))
}

func (u *Unseen) repeat(spare []cardset.ID) cardset.ID {
	if len(spare) == 0 {
		u.short = true
		return cardset.None
	}
	return spare[u.chance.IntN(len(spare))]
}

// ErrNoDeal says that no game fits both a view and the assumed decks.
var ErrNoDeal = errors.New("the assumed decks have no cards that fit what the view hides")

// Err returns ErrNoDeal if a card was to be taken, and none at all fitted.
func (u *Unseen) Err() error {
	if u.short {
		return ErrNoDeal
	}
	return nil
}
