package ability

import (
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/changes"
	"github.com/duelrules/duelrules/internal/limit"
)

// A use that waits between two actions is part of the position, and public.

// markWords go by the bit of the mark.
var markWords = []parts.Word{"told", "lingers", spentWord, "aimed", "failed", "due", "accepted", "stopped"}

const spentWord = "spent"

// The zones of a spot that is no place in play.
const goneZone, looseZone = "gone", "card"

// SpotOf returns a thing as plain data. It never names a face-down card.
func (in *Interpreter) SpotOf(r Ref) core.Spot {
	l := in.scripts
	r = in.asSaved(r)
	spot := core.Spot{Side: changes.SideKey(r.Side())}
	switch {
	case r.Sort() == 0:
		return core.Spot{}
	case r.Sort() == Player:
	case r.Sort() == Loose:
		spot.Zone, spot.Card = looseZone, l.names.Name(r.Card())
	case r.Sort() == Creature && r.Serial() == 0:
		spot.Zone, spot.Card = goneZone, l.names.Name(r.Card())
	case r.Sort() == Fixture && l.TrapZone != "":
		spot.Zone, spot.Place = l.TrapZone, r.Place()-l.FirstTrap+1
	default:
		spot.Zone, spot.Place = l.Zone, r.Place()+1
	}
	return spot
}

// RefAt is the reverse of [Interpreter.SpotOf]. It reports whether the spot names anything that can be.
func (in *Interpreter) RefAt(spot core.Spot) (r Ref, valid bool) {
	l := in.scripts
	var side core.Player
	if side.UnmarshalText([]byte(spot.Side)) != nil {
		return Nothing, spot == core.Spot{}
	}
	card := l.names.Find(spot.Card)
	switch spot.Zone {
	case "":
		return PlayerRef(side), spot.Place == 0
	case looseZone:
		return CardRef(side, 0, card), card != cardset.None
	case goneZone:
		return goneRef(side, card), in.script(card).isCreature
	}
	if spot.Zone == l.TrapZone && spot.Place > 0 {
		spot.Zone, spot.Place = l.Zone, spot.Place+l.FirstTrap
	}
	if spot.Zone != l.Zone || spot.Place < 1 || spot.Place >= perSide {
		return Nothing, false
	}
	index := indexOf(side, spot.Place-1)
	return in.thing(index), (in.creatures | in.fixtures | in.lanes).has(index)
}

// Task returns a use that waits, by its place in the queue, as a position has it.
func (in *Interpreter) Task(place int) parts.Task {
	u := &in.Waiting()[place]
	task := parts.Task{
		Card:     in.scripts.names.Name(u.Card),
		Rule:     u.Rule,
		Self:     in.SpotOf(u.Self),
		Chosen:   in.SpotOf(u.Chosen),
		Subject:  in.SpotOf(u.Subject),
		Amount:   int(u.Amount),
		Affected: int(u.affected),
	}
	for i := range u.Effects.All {
		task.Effects = append(task.Effects, int(i)+1)
	}
	if place == 0 {
		for _, r := range in.picked {
			task.Picked = append(task.Picked, in.SpotOf(r))
		}
	}
	for bit, word := range markWords {
		if u.Marks.Has(1 << bit) {
			task.Marks = append(task.Marks, word)
		}
	}
	return task
}

var errTask = errors.New("no card can have left this to do")

// LoadTask puts a task of a player's at the front of the queue. Only the last can have picks.
func (in *Interpreter) LoadTask(owner core.Player, task parts.Task) error {
	isFull := len(in.queue) == limit.Triggers || len(in.picked) > 0
	if isFull || len(task.Effects) == 0 || owner > core.South || len(task.Picked) > mostPicks {
		return errTask
	}
	u := Use{Card: in.scripts.names.Find(task.Card), Owner: owner, Rule: task.Rule}
	u.Amount = limit.Clamp(int64(task.Amount))
	u.affected = limit.Clamp(int64(task.Affected))
	valid := true
	for _, number := range task.Effects {
		e := in.effectOf(u.Card, number)
		valid = valid && e != nil && e.moments != Passive
		u.Effects = u.Effects.With(uint8(number - 1))
	}
	for _, word := range task.Marks {
		bit := slices.Index(markWords, word)
		valid = valid && bit >= 0
		u.Marks |= 1 << max(0, bit)
	}
	refAt := func(spot core.Spot) Ref {
		r, isThere := in.RefAt(spot)
		valid = valid && isThere
		return r
	}
	u.Self, u.Chosen, u.Subject = refAt(task.Self), refAt(task.Chosen), refAt(task.Subject)
	for _, spot := range task.Picked {
		in.picked = append(in.picked, refAt(spot))
	}
	if !valid {
		return errTask
	}
	in.queue = slices.Insert(in.queue, 0, u)
	return nil
}

// IsSpent reports whether a task's card is in no zone until it is done.
func IsSpent(task parts.Task) bool { return slices.Contains(task.Marks, spentWord) }
