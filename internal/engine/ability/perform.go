package ability

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A Use is some of a card's effects, as they happen or wait to.
type Use struct {
	Card cardset.ID
	// Effects have yet to happen.
	Effects zones.Numbers
	Owner   core.Player
	Rule    core.RuleID // by which they happen
	// Self is what has the effects. For a spell it is nothing.
	Self, Chosen, Subject Ref
	Amount                int32 // of the trigger's event
	Marks                 Marks

	affected int32 // by the last effect
	picked   []Ref // for the first effect; never changed in place, as clones share it
	each     Ref
	sight    Sight
}

// Marks say how far a use has come, and what kind it is.
type Marks uint8

// The marks.
const (
	// Told says that it needs no event to begin with, or has had it.
	Told Marks = 1 << iota
	// Lingers has it go on though Self has left play.
	Lingers
	// Spent is for the game: the card is in no zone until it is done.
	Spent
	aimed    // its target has been chosen
	failed   // the last condition has
	due      // the first effect's condition has been met
	accepted // and its owner has agreed to it
	stopped  // or has stopped picking
)

// Has reports whether a mark is among them.
func (m Marks) Has(mark Marks) bool { return m&mark != 0 }

// Aim gives a use its chosen target, which may be nothing.
func (t *Table) Aim(u *Use, chosen Ref) {
	u.Chosen = t.Remember(chosen)
	u.Marks |= aimed
}

func (t *Table) script(u *Use) *Script { return t.pages[u.Card].script }

// first returns the effect that is next, of a use that has one.
func (t *Table) first(u *Use) *effect {
	for i := range u.Effects.All {
		return &t.script(u).effects[i]
	}
	return nil
}

// Perform does a use's effects in order, until the game ends or the card has left play. It
// reports whether it is done; if not, it has a [Table.Question].
func (t *Table) Perform(u *Use) (done bool) {
	for u.Effects != 0 && !t.ref.Over() && t.stands(u) {
		if t.Asks && !t.aimUnasked(u) {
			return false
		}
		e := t.first(u)
		if e == nil {
			break
		}
		if !u.Marks.Has(due) && !t.begin(u, e) {
			u.finish(e, 0)
			continue
		}
		if t.Question(u) != NoQuestion {
			return false
		}
		t.resolve(u, e)
	}
	return true
}

// stands reports whether what has the effects is still there, as it was.
func (t *Table) stands(u *Use) bool {
	if u.Self.Serial == 0 || u.Marks.Has(Lingers) {
		return true
	}
	now, found := t.Find(u.Self)
	return found && now.Side == u.Self.Side && (now.Card == u.Self.Card || u.Self.Hidden)
}

// begin reports whether an effect is to happen. The first that is announces its card.
func (t *Table) begin(u *Use, e *effect) bool {
	if e.Else && !u.Marks.Has(failed) {
		return false
	}
	t.credit(u)
	if e.condition != nil {
		u.Marks &^= failed
		if !t.holds(u, e) {
			u.Marks |= failed
			return false
		}
	}
	if !u.Marks.Has(Told) {
		if !t.ref.CountTrigger(u.Owner) {
			return false
		}
		t.ref.Tell(u.Rule, "trigger", "{player}'s {card} triggers", referee.Facts{Player: u.Owner, Card: u.Card})
	}
	u.Marks |= Told | due
	t.tellSearch(u, e)
	if t.Asks {
		u.Marks |= Lingers
	}
	return true
}

// SearchEvent is the kind of event that tells that what follows depends on hidden cards which
// no action names.
const SearchEvent = "search"

func (t *Table) tellSearch(u *Use, e *effect) {
	isPlainPick := e.Target.Pile == Hand && e.Picks > 0 && e.filter == nil && !e.Target.Sorts.Has(Creature)
	if !e.Target.Pile.isHidden() || isPlainPick {
		return
	}
	for _, side := range referee.Sides(u.Owner) {
		if e.Target.Sides.Has(side == u.Owner) {
			sentence := "{other} reaches into {player}'s " + [...]string{Hand: "hand", Deck: "deck"}[e.Target.Pile]
			t.ref.Tell(u.Rule, SearchEvent, sentence, referee.Facts{Player: side, Other: u.Card})
		}
	}
}

func (u *Use) finish(e *effect, affected int) {
	u.Effects &^= 1 << e.index
	u.Marks &^= due | accepted | stopped
	u.affected = int32(affected)
	u.picked = nil
}

// credit makes a use's card the source of the events that follow.
func (t *Table) credit(u *Use) {
	if !t.ref.Listening() {
		return
	}
	at := referee.AtPlayer(u.Owner)
	if self, found := t.Find(u.Self); found && self.Card == u.Card {
		at = self.at()
	}
	t.ref.Credit(u.Card, at)
}

// resolve does the rest of an effect, and settles the board after each time that it happens.
func (t *Table) resolve(u *Use, e *effect) {
	affected := len(u.picked)
	for range cmp.Or(e.Repeat, 1) {
		if t.ref.Over() || !t.stands(u) {
			break
		}
		if e.Picks == 0 {
			affected += t.apply(u, e, t.targets(u, e))
		}
		t.shuffleSearched(u, e)
		t.board.Settle()
	}
	u.finish(e, affected)
}

// targets returns what an effect acts on, with chance's picks made.
func (t *Table) targets(u *Use, e *effect) []Ref {
	if e.Target.Chosen {
		return []Ref{u.Chosen} // which was judged when it was chosen
	}
	refs := t.changeable(u, e, e.filter)
	if len(refs) == 0 && e.Target.Sorts == Vacancy {
		t.ref.Tell(u.Rule, "no-room", "{card} finds no empty lane", referee.Facts{Player: u.Owner, Card: u.Card})
	}
	if e.Random == 0 || len(refs) <= e.Random {
		return refs
	}
	t.credit(u)
	var picked []Ref
	for range e.Random {
		i := t.rollAmong(u.Owner, refs)
		picked = append(picked, refs[i])
		refs = slices.Delete(refs, i, i+1)
	}
	return picked
}

// apply does an effect to those of some things that are there, and returns their number.
// Every amount is worked out before the first is affected.
func (t *Table) apply(u *Use, e *effect, refs []Ref) (affected int) {
	t.credit(u)
	times := make([]int64, len(refs))
	for i, r := range refs {
		u.each = r
		if i == 0 || e.count.isPerTarget() {
			times[i] = t.times(u, e.count)
		} else {
			times[i] = times[0]
		}
	}
	u.each = Ref{}
	for i, r := range refs {
		r, found := t.Find(r)
		if found && t.changes(e, r) && !t.ref.Over() {
			t.credit(u)
			t.act(u, e, r, times[i])
			affected++
		}
	}
	return affected
}

func (t *Table) act(u *Use, e *effect, on Ref, times int64) {
	a := Act{
		Own:    e.Own,
		Rule:   u.Rule,
		By:     Dealer{Card: u.Card, Owner: u.Owner, Given: e.Attached, Serial: u.Self.Serial},
		On:     on,
		Amount: scaled(e.Amount, times),
		Health: scaled(e.Health, times),
	}
	switch {
	case e.Do.Custom != nil:
		t.call(u, e, a)
		return
	case e.Do.Modifies == Base:
		if on.Hidden {
			return
		}
		bare := t.look(on, Bare)
		a.Amount = scaled(1, int64(a.Amount)-int64(bare.Numbers[Attack]-bare.Deficit))
	case times == 0 && !e.Do.Sets:
		return
	}
	if e.Do.Brings {
		a.Brings = e.candidates[t.Roll(u.Owner, len(e.candidates))]
	}
	if e.isLasting() {
		t.impose(u, e, a)
		return
	}
	t.Credit(a.By)
	t.board.Do(a)
}

// shuffleSearched shuffles a deck that an effect has looked through.
func (t *Table) shuffleSearched(u *Use, e *effect) {
	looks := e.Random+e.Picks > 0 || e.filter != nil && *e.filter.Filter != topOf(e.Filter.Limit)
	if e.Target.Pile != Deck || !looks || t.ref.Over() {
		return
	}
	for _, side := range referee.Sides(u.Owner) {
		if e.Target.Sides.Has(side == u.Owner) {
			zones.Shuffle(t.board.Pile(side, Deck), &t.ref.Chance)
			t.ref.Tell(t.Rules.Shuffle, "shuffle", "{player} shuffles the deck", referee.Facts{Player: side})
		}
	}
}

// Run performs the uses of the queue, and those that these add, until one has a question. It
// reports whether the queue is empty. A call from within one does nothing.
func (t *Table) Run() (done bool) {
	if t.running {
		return false
	}
	t.running = true
	for len(t.Queue) > 0 {
		u := t.Queue[0]
		if !t.Perform(&u) {
			t.Queue[0] = u
			break
		}
		t.Queue = t.Queue[1:]
		t.board.Done(u)
	}
	t.running = false
	t.Refresh()
	return len(t.Queue) == 0
}
