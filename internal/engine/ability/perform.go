package ability

import (
	"cmp"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A Use is some of a card's effects, as they happen or wait to.
type Use struct {
	Rule core.RuleID // by which they happen
	// Self is what has the effects. For a spell it is nothing, or its player.
	Self, Chosen, Subject Ref
	Amount                int32 // of the trigger's event
	Card                  cardset.ID
	// Effects have yet to happen.
	Effects zones.Numbers
	Owner   core.Player
	Marks   Marks

	// top is how many cards of a deck it still has before it, and above how many it has put back on them.
	top, above uint8
	sight      Sight
	isHeld     bool
	affected   int32 // by the last effect
	each       Ref
	// record has the results that its next effect may read, and recording those of the one that is happening.
	record, recording Record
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
func (u *Use) Aim(chosen Ref) {
	u.Chosen = chosen
	u.Marks |= aimed
}

// first returns the effect that is next, of a use that has one.
func (in *Interpreter) first(u *Use) *effect {
	return &in.script(u.Card).effects[u.Effects.First()]
}

// Perform does a use's effects in order, until the game ends or the card has left play. It
// reports whether it is done; if not, it has a [Interpreter.Question].
func (in *Interpreter) Perform(u *Use) (done bool) {
	for in.goesOn(u) {
		if in.scripts.Asks && !in.aimUnasked(u) {
			return false
		}
		if u.Effects == 0 {
			break
		}
		e := in.first(u)
		if e.isSimple && !in.ref.Listening() {
			in.performSimple(u, e)
			continue
		}
		if !u.Marks.Has(due) && !in.begin(u, e) {
			u.finish(e, 0)
			continue
		}
		if e.picks > 0 && in.ref.Unknown.CanLearn() && (!e.isOptional || u.Marks.Has(accepted)) {
			in.lookThrough(u, e)
		}
		if (e.isOptional || e.picks > 0) && in.Question(u) != NoQuestion {
			in.offer(u)
			return false
		}
		in.resolve(u, e)
	}
	return true
}

func (in *Interpreter) goesOn(u *Use) bool { return u.Effects != 0 && !in.ref.Over() && in.stands(u) }

// stands reports whether what has the effects is still there, as it was.
func (in *Interpreter) stands(u *Use) bool {
	if u.Self.Serial() == 0 || u.Marks.Has(Lingers) {
		return true
	}
	now, found := in.Find(u.Self)
	return found && now.Side() == u.Self.Side() && (now.Card() == u.Self.Card() || u.Self.IsFaceDown())
}

// begin reports whether an effect is to happen. The first that is announces its card.
func (in *Interpreter) begin(u *Use, e *effect) bool {
	if e.isElse && !u.Marks.Has(failed) {
		return false
	}
	in.credit(u)
	if e.condition != nil {
		u.Marks &^= failed
		if !in.holds(u, e) {
			u.Marks |= failed
			return false
		}
	}
	if e.perTurn > 0 && e.moments != Activated && !in.countTime(u, e) {
		u.Effects = 0
		return false
	}
	if !u.Marks.Has(Told) {
		if !in.ref.CountTrigger(u.Owner) {
			return false
		}
		in.tellTrigger(u, e)
	}
	u.Marks |= Told | due
	in.tellSearch(u, e)
	in.openDeck(u, e)
	if in.scripts.Asks {
		u.Marks |= Lingers
	}
	return true
}

func (u *Use) finish(e *effect, affected int) {
	u.Effects = u.Effects.Without(e.index)
	u.Marks &^= due | accepted | stopped
	u.affected = int32(affected)
}

// resolve does the rest of an effect, and settles the board after each time that it happens.
func (in *Interpreter) resolve(u *Use, e *effect) {
	affected := 0
	if e.picks > 0 { // which were affected as they were picked
		affected = len(in.picked)
		in.picked = in.picked[:0]
	}
	u.recording = 0
	if e.records && affected == 0 {
		u.recording = in.newRecord()
	}
	for round := range e.repeat {
		if round > 0 && !in.goesOn(u) {
			break
		}
		if round > 0 {
			in.openDeck(u, e)
		}
		if e.picks == 0 {
			affected += in.affect(u, e)
		}
		if e.target.Pile == Deck {
			in.shuffleSearched(u, e)
		}
		in.board.Settle()
	}
	u.record, u.recording = cmp.Or(u.recording, u.record), 0
	u.finish(e, affected)
}

// affect does an effect once, and returns the number of things that it has affected.
func (in *Interpreter) affect(u *Use, e *effect) int {
	switch {
	case e.target.Chosen: // which was judged when it was chosen
		chosen := u.Chosen
		if chosen.Sort() == Loose {
			chosen = CardRef(chosen.Side(), e.target.Pile, chosen.Card())
		}
		return in.apply(u, e, []Ref{chosen})
	case e.form == ofPile || e.form == ofResults:
		return in.affectPile(u, e)
	case e.form == ofPlay:
		if things := in.selected(u, &e.selection); things.isOne() {
			return in.apply(u, e, []Ref{in.thing(things.lowest())})
		}
	}
	var room room
	return in.apply(u, e, in.targets(room[:0], u, e))
}

func (in *Interpreter) affectPile(u *Use, e *effect) int {
	if in.ref.Unknown.CanLearn() {
		in.lookThrough(u, e)
	}
	var room pileRoom
	return in.apply(u, e, in.targets(room[:0], u, e))
}

// targets returns what an effect acts on, with chance's picks made, given an empty list to use.
func (in *Interpreter) targets(refs []Ref, u *Use, e *effect) []Ref {
	refs = in.appendChangeable(refs, u, e)
	in.tellNoLane(u, e, refs)
	if e.random == 0 || len(refs) <= int(e.random) {
		return refs
	}
	in.credit(u)
	return in.pickAtRandom(u.Owner, refs, int(e.random))
}

// apply does an effect to those of some things that are there, and returns their number.
// Every amount is worked out before the first is affected.
func (in *Interpreter) apply(u *Use, e *effect, refs []Ref) (affected int) {
	if len(refs) == 0 {
		return 0
	}
	in.credit(u)
	if e.deed.task == looking || e.deed.task == showing {
		return in.reveal(u, e, refs)
	}
	if e.count != nil && e.count.isPerTarget {
		return in.applyPerTarget(u, e, refs)
	}
	times := in.times(u, e.count)
	for _, r := range refs {
		affected += in.applyTo(u, e, r, times)
	}
	return affected
}

func (in *Interpreter) applyPerTarget(u *Use, e *effect, refs []Ref) (affected int) {
	var times [len(pileRoom{})]int64
	for i, r := range refs {
		u.each = r
		times[i] = in.times(u, e.count)
	}
	u.each = Nothing
	for i, r := range refs {
		affected += in.applyTo(u, e, r, times[i])
	}
	return affected
}

// applyTo returns 1 if the thing is there to be affected, and otherwise 0.
func (in *Interpreter) applyTo(u *Use, e *effect, r Ref, times int64) (affected int) {
	if e.route != nil {
		return in.move(u, e, r)
	}
	r, found := in.Find(r)
	if !found || !in.changes(e, r) || in.ref.Over() {
		return 0
	}
	in.credit(u)
	in.prepareAct(u, e, r, scaled(e.amount, times), scaled(e.health, times))
	switch {
	case u.recording != 0:
		in.doAndRecord(u, e, times)
	case e.isDirect && times > 0:
		in.board.Do(&in.act)
	default:
		in.doOtherwise(u, e, times)
	}
	return 1
}

// prepareAct sets each field in place, which is far quicker than copying a new act there.
func (in *Interpreter) prepareAct(u *Use, e *effect, on Ref, amount, health int32) {
	in.countWork()
	a := &in.act
	a.Own = e.own
	a.Rule = u.Rule
	a.By = Dealer{Card: u.Card, Owner: u.Owner, Given: e.isAttached, Serial: u.Self.Serial()}
	a.On = on
	a.Amount, a.Health = amount, health
	a.Brings, a.Ends = cardset.None, false
	a.Record = u.recording
}

// doOtherwise does the act of an effect that is not direct, or whose count is 0.
func (in *Interpreter) doOtherwise(u *Use, e *effect, times int64) {
	switch a := in.act; {
	case e.deed.Custom != nil:
		in.call(u, e, a)
	case e.modifiers == Base:
		in.setAttack(e, a)
	case times == 0 && !e.deed.Sets, e.deed.task == choosing:
	case e.deed.task == striking:
		in.strikeNow(u, e, a.On)
	case e.deed.task == losing:
		in.board.Harm(a.On, a.Amount, a.Rule)
	case e.deed.task == detaching:
		in.detach(u, e, a)
	case e.modifiers == Control:
		in.takeControl(e, a)
	case e.isLasting:
		in.impose(e, a)
	default:
		if e.brings != nil {
			a.Brings = e.brings.cards[in.Roll(u.Owner, len(e.brings.cards))]
		}
		in.do(a)
	}
}

func (in *Interpreter) do(a Act) {
	in.act = a
	in.board.Do(&in.act)
}
