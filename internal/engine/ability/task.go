package ability

import (
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/changes"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// A use that waits between two actions is part of the position, and public.

// markWords go by the bit of the mark.
var markWords = []parts.Word{"told", "lingers", spentWord, "aimed", "failed", "due", "accepted", "stopped"}

const spentWord = "spent"

// The zones of a spot that is no place in play.
const goneZone, looseZone = "gone", "card"

// pileZones are those of a card that an effect has left in a pile.
var pileZones = []string{looseZone, "hand", "deck", "discards", "side-deck", "out"}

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
	if pile := slices.Index(pileZones, spot.Zone); pile >= 0 {
		return CardRef(side, Pile(pile), card), card != cardset.None && (pile == 0 || !l.HasLanes)
	}
	switch spot.Zone {
	case "":
		return PlayerRef(side), spot.Place == 0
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
		Achieved: int(in.achieved(u.record)),
		Top:      int(u.top),
		Above:    int(u.above),
	}
	in.eachReached(u.record, func(r Ref) bool {
		spot := in.SpotOf(r)
		if r.Sort() == Loose {
			spot.Zone = pileZones[r.Pile()]
		}
		task.Reached = append(task.Reached, spot)
		return true
	})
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
	u.top, u.above = uint8(task.Top), uint8(task.Above)
	valid := min(task.Top, task.Above, task.Achieved) >= 0 && max(task.Top, task.Above) <= zones.PileCapacity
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
	u.record = in.newRecord()
	in.results = append(in.results, result{record: u.record, amount: limit.Clamp(int64(task.Achieved))})
	for _, spot := range task.Reached {
		in.results = append(in.results, result{record: u.record, thing: refAt(spot)})
	}
	if !valid {
		return errTask
	}
	in.queue = slices.Insert(in.queue, 0, u)
	return nil
}

// IsSpent reports whether a task's card is in no zone until it is done.
func IsSpent(task parts.Task) bool { return slices.Contains(task.Marks, spentWord) }
