package unknown

import (
	"errors"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// ErrNoDeal says that a range has no card for one of the stand-ins.
var ErrNoDeal = errors.New("the assumed decks have no cards that fit what the view hides")

// Deal names every stand-in at random. The game is then a real one, and no longer open.
func (t Table) Deal(dice Dice) error {
	d := &dealer{names: t.rest.Names, dice: dice}
	replace := d.replace
	for side := range Side(2) {
		if t.rest.sides[side].standIns == [Never]int{} {
			continue
		}
		d.fill(t.rest.Ranges[side], &t.rest.sides[side])
		for zone := range Public { // the set cards first, as any card will do for the others
			if zone < Hand || t.HasStandIn(side, zone) {
				t.Zones.Replace(side, zone, replace)
			}
		}
	}
	t.rest = nil
	if d.isShort {
		return ErrNoDeal
	}
	return nil
}

// A dealer deals the cards of one side.
type dealer struct {
	names *cardset.Index
	from  *Range
	dice  Dice
	// bag has an entry for each copy that is left of a list, and room spares most an allocation.
	bag  []entry
	room [64]entry
	// shuffled has a card for each Shuffled stand-in, or the stand-in Any.
	shuffled []cardset.ID
	isShort  bool
}

func (d *dealer) fill(from *Range, u *unseen) {
	d.from, d.bag = from, d.room[:0]
	for i, copies := range u.left {
		if l := from.lines[i]; u.standIns[l.class]+u.standIns[Any]+u.standIns[Shuffled] > 0 {
			for range copies {
				d.bag = append(d.bag, l.entry)
			}
		}
	}
	d.shuffled = Any.Pad(d.names, slices.Clone(u.shuffled), u.standIns[Shuffled])
}

func (d *dealer) replace(_ uint8, card cardset.ID) cardset.ID {
	if card == Shuffled.Of(d.names) {
		card, d.shuffled = takeAt(d.shuffled, d.dice.IntN(len(d.shuffled)))
	}
	if !d.names.IsStandIn(card) {
		return card
	}
	class := classOf(d.names, card)
	if i := pickOf(d.dice, d.bag, class); i >= 0 {
		var taken entry
		taken, d.bag = takeAt(d.bag, i)
		return taken.card
	}
	if i := pickOf(d.dice, d.from.entries, class); i >= 0 { // a set, or a list that has run out
		return d.from.entries[i].card
	}
	d.isShort = true
	return card
}

// pickOf returns one of some entries that a class takes, each alike, or -1.
func pickOf(dice Dice, entries []entry, class Class) int {
	const tries = 4 // which find one most often
	for range min(tries, len(entries)) {
		if i := dice.IntN(len(entries)); class.takes(entries[i].class) {
			return i
		}
	}
	picked, fitting := -1, 0
	for i, e := range entries {
		if !class.takes(e.class) {
			continue
		}
		if fitting++; dice.IntN(fitting) == 0 {
			picked = i
		}
	}
	return picked
}

// takeAt takes an entry out of a list whose order does not matter.
func takeAt[T any](list []T, i int) (taken T, rest []T) {
	last := len(list) - 1
	taken, list[i] = list[i], list[last]
	return taken, list[:last]
}
