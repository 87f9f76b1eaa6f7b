package ability

import (
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/ledger"
	"github.com/duelrules/duelrules/internal/limit"
)

// A use that waits between two actions is part of the position, and public.

// markWords go by the bit of the mark.
var markWords = []parts.Word{"told", "lingers", spentWord, "aimed", "failed", "due", "accepted", "stopped"}

const spentWord = "spent"

// The zones of a spot that is no place in play.
const goneZone, looseZone = "gone", "card"

// Refresh leaves the queue with just what its saved form holds, so that a game which is
// loaded goes on alike. A use that no longer stands is dropped.
func (t *Table) Refresh() {
	t.Queue = slices.DeleteFunc(t.Queue, func(u Use) bool { return !t.stands(&u) })
	for i := range t.Queue {
		u := &t.Queue[i]
		u.picked = slices.Clone(u.picked)
		for _, r := range append([]*Ref{&u.Self, &u.Chosen, &u.Subject}, pointers(u.picked)...) {
			*r, _ = t.RefAt(t.SpotOf(*r))
		}
	}
}

func pointers(refs []Ref) (all []*Ref) {
	for i := range refs {
		all = append(all, &refs[i])
	}
	return all
}

// SpotOf returns a thing as plain data. It never names a face-down card.
func (t *Table) SpotOf(r Ref) core.Spot {
	r, found := t.Find(r)
	spot := core.Spot{Side: ledger.SideKey(r.Side)}
	switch {
	case r.Sort == 0, !found && (r.Hidden || r.Sort != Creature):
		return core.Spot{}
	case r.Sort == Player:
	case r.Sort == Loose:
		spot.Zone, spot.Card = looseZone, t.names.Name(r.Card)
	case !found:
		spot.Zone, spot.Card = goneZone, t.names.Name(r.Card)
	case r.Sort == Fixture && t.TrapZone != "":
		spot.Zone, spot.Place = t.TrapZone, int(r.Place)-t.FirstTrap+1
	default:
		spot.Zone, spot.Place = t.Zone, int(r.Place)+1
	}
	return spot
}

// RefAt is the reverse of [Table.SpotOf]. It reports whether the spot names anything that can be.
func (t *Table) RefAt(spot core.Spot) (r Ref, valid bool) {
	var side core.Player
	if side.UnmarshalText([]byte(spot.Side)) != nil {
		return Ref{}, spot == core.Spot{}
	}
	card := t.names.Find(spot.Card)
	switch spot.Zone {
	case "":
		return PlayerRef(side), spot.Place == 0
	case looseZone:
		return CardRef(side, card), card != cardset.None
	case goneZone:
		return Ref{Sort: Creature, Side: side, Card: card}, t.pages[card].isCreature
	}
	if spot.Zone == t.TrapZone && spot.Place > 0 {
		spot.Zone, spot.Place = t.Zone, spot.Place+t.FirstTrap
	}
	if spot.Zone != t.Zone || spot.Place < 1 || spot.Place > t.board.Places(side) {
		return Ref{}, false
	}
	r = t.board.At(side, spot.Place-1)
	return r, r.Sort != 0
}

// Task returns a use as a position has it.
func (t *Table) Task(u *Use) parts.Task {
	task := parts.Task{
		Card:     t.names.Name(u.Card),
		Rule:     u.Rule,
		Self:     t.SpotOf(u.Self),
		Chosen:   t.SpotOf(u.Chosen),
		Subject:  t.SpotOf(u.Subject),
		Amount:   int(u.Amount),
		Affected: int(u.affected),
	}
	for i := range u.Effects.All {
		task.Effects = append(task.Effects, int(i)+1)
	}
	for _, r := range u.picked {
		task.Picked = append(task.Picked, t.SpotOf(r))
	}
	for bit, word := range markWords {
		if u.Marks.Has(1 << bit) {
			task.Marks = append(task.Marks, word)
		}
	}
	return task
}

var errTask = errors.New("no card can have left this to do")

// LoadTask returns the use that a task of a player's is. The table may be nil.
func (t *Table) LoadTask(owner core.Player, task parts.Task) (Use, error) {
	if t == nil || len(task.Effects) == 0 || owner > core.South || len(task.Picked) > mostPicks {
		return Use{}, errTask
	}
	u := Use{Card: t.names.Find(task.Card), Owner: owner, Rule: task.Rule}
	u.Amount = limit.Clamp(int64(task.Amount))
	u.affected = limit.Clamp(int64(task.Affected))
	valid := true
	for _, number := range task.Effects {
		e := t.effectOf(u.Card, number)
		valid = valid && e != nil && e.When.Moments != Passive
		u.Effects = u.Effects.With(uint8(number - 1))
	}
	for _, word := range task.Marks {
		bit := slices.Index(markWords, word)
		valid = valid && bit >= 0
		u.Marks |= 1 << max(0, bit)
	}
	u.picked = make([]Ref, len(task.Picked))
	spots := append([]core.Spot{task.Self, task.Chosen, task.Subject}, task.Picked...)
	for i, r := range append([]*Ref{&u.Self, &u.Chosen, &u.Subject}, pointers(u.picked)...) {
		var isThere bool
		*r, isThere = t.RefAt(spots[i])
		valid = valid && isThere
	}
	if !valid {
		return Use{}, errTask
	}
	return u, nil
}

// IsSpent reports whether a task's card is in no zone until it is done.
func IsSpent(task parts.Task) bool { return slices.Contains(task.Marks, spentWord) }
