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
	defer func() { t.rest = nil }()
	for side := range Side(2) {
		var room [64]line
		d := dealer{names: t.rest.Names, from: t.rest.Ranges[side], dice: dice, bag: room[:0]}
		d.fill(&t.rest.sides[side])
		for zone := range Public { // the set cards first, as any card will do for the others
			t.Zones.Replace(side, zone, d.replace)
		}
		if d.isShort {
			return ErrNoDeal
		}
	}
	return nil
}

// A dealer deals the cards of one side.
type dealer struct {
	names *cardset.Index
	from  *Range
	dice  Dice
	// bag has an entry for each copy that is left of a list.
	bag []line
	// shuffled has a card for each Shuffled stand-in, or the stand-in Any.
	shuffled []cardset.ID
	isShort  bool
}

func (d *dealer) fill(u *unseen) {
	for i, copies := range u.left {
		for range copies {
			d.bag = append(d.bag, d.from.lines[i])
		}
	}
	d.shuffled = slices.Clone(u.shuffled)
	for len(d.shuffled) < u.standIns[Shuffled] {
		d.shuffled = append(d.shuffled, Any.Of(d.names))
	}
}

func (d *dealer) replace(_ uint8, card cardset.ID) cardset.ID {
	if card == Shuffled.Of(d.names) {
		card, d.shuffled = takeAt(d.shuffled, d.dice.IntN(len(d.shuffled)))
	}
	if !d.names.IsStandIn(card) {
		return card
	}
	class := classOf(d.names, card)
	if i := d.pick(d.bag, class); i >= 0 {
		var taken line
		taken, d.bag = takeAt(d.bag, i)
		return taken.card
	}
	if i := d.pick(d.from.lines, class); i >= 0 { // a set, or a list that has run out
		return d.from.lines[i].card
	}
	d.isShort = true
	return card
}

// pick returns one of the lines that a class takes, each alike, or -1.
func (d *dealer) pick(lines []line, class Class) int {
	if len(lines) == 0 {
		return -1
	}
	if i := d.dice.IntN(len(lines)); class.takes(lines[i].class) { // as most do
		return i
	}
	picked, fitting := -1, 0
	for i, l := range lines {
		if !class.takes(l.class) {
			continue
		}
		if fitting++; d.dice.IntN(fitting) == 0 {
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
