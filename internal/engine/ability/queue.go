package ability

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// The uses that wait their turn.

// Waiting returns the queue, with the next use first.
func (in *Interpreter) Waiting() []Use { return in.queue[in.next:] }

// Enqueue adds a use to the queue, within the limit on triggers.
func (in *Interpreter) Enqueue(u *Use) {
	if len(in.Waiting()) == limit.Triggers {
		in.ref.Abort(u.Owner, limit.Triggers, "triggers from one action")
		return
	}
	if in.queue == nil {
		in.queue = make([]Use, 0, 4) // enough for most games, in one allocation
	}
	in.queue = append(in.queue, *u)
}

// Suspend puts a use that has a question at the front of the queue, which is not running.
func (in *Interpreter) Suspend(u Use) {
	in.queue = slices.Insert(in.queue, in.next, u)
}

// IsIdle reports whether the queue is empty.
func (in *Interpreter) IsIdle() bool { return len(in.queue) == 0 }

// Run performs the uses of the queue, and those that these add, until one has a question. It
// reports whether the queue is empty. A call from within one does nothing.
func (in *Interpreter) Run() (done bool) { return in.IsIdle() || in.run() }

func (in *Interpreter) run() (done bool) {
	if in.running {
		return false
	}
	in.running = true
	for in.next < len(in.queue) {
		u := in.queue[in.next] // a copy, as the queue may grow
		if !in.Perform(&u) {
			in.queue[in.next] = u
			break
		}
		in.next++
		in.picked = in.picked[:0]
		if u.Marks.Has(Spent) {
			in.board.Spend(u.Owner, u.Card, u.Self)
		}
	}
	in.running = false
	in.Refresh()
	return len(in.queue) == 0
}

// Refresh leaves the queue with just what its saved form holds, so that a game which is
// loaded goes on alike. A use that no longer stands is dropped.
func (in *Interpreter) Refresh() {
	waiting := in.Waiting()
	in.queue = in.queue[:0]
	in.next = 0
	for i := range waiting {
		if u := waiting[i]; in.stands(&u) {
			u.Self = in.asSaved(u.Self)
			u.Chosen = in.asSaved(u.Chosen)
			u.Subject = in.asSaved(u.Subject)
			in.queue = append(in.queue, u)
		}
	}
	for i, r := range in.picked {
		in.picked[i] = in.asSaved(r)
	}
}

// asSaved returns what a position keeps of a thing. It never names a face-down card that has left.
func (in *Interpreter) asSaved(r Ref) Ref {
	r, found := in.Find(r)
	switch {
	case r.Sort() == Loose:
		return CardRef(r.Side(), 0, r.Card())
	case found:
		return r
	case r.Sort() == 0 || r.IsFaceDown():
		return Nothing
	case r.Sort() == Creature:
		return goneRef(r.Side(), r.Card())
	}
	return CardRef(r.Side(), 0, r.Card())
}

// goneRef returns a creature of p's that has left play.
func goneRef(p core.Player, card cardset.ID) Ref { return PlaceRef(Creature, p, -1, card, 0) }
