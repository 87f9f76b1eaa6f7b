package ability

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// A lasting is an effect that stays in force on a creature or a player.
type lasting struct {
	effect *effect
	holder Ref
	card   cardset.ID
	owner  core.Player
	// modifiers take an attack that has been set for the change that this made.
	modifiers      Modifiers
	amount, health int32
	turns, uses    int32 // that are left; 0 is no limit
	// renewed says that it gives anew a keyword of which its holder has had its one use.
	renewed bool
	spent   bool // only until it is ended
}

func newLasting(e *effect, holder Ref, card cardset.ID, owner core.Player) lasting {
	l := lasting{effect: e, holder: holder, card: card, owner: owner, modifiers: e.modifiers}
	if e.deed.Modifies.Has(Base | Bonus) {
		l.modifiers = Bonus | healthBonus
	}
	return l
}

// isLasting reports whether the interpreter keeps an effect, rather than the game's own code.
func (e *Effect) isLasting() bool {
	return e.Do.Modifies != 0 && e.When.Moments != Passive && (e.Lasts > 0 || !e.Do.hasCode())
}

// canHold reports whether an effect can be in force on a thing.
func (e *effect) canHold(r Ref) bool {
	return e.deed.On.Has(r.Sort()) || e.deed.hasCode() && r.Sort() == Creature
}

func (in *Interpreter) concernsOf(l *lasting) concerns {
	if l.modifiers == tally {
		return concerns{modifiers: tally}
	}
	c := concerns{modifiers: l.modifiers, grants: l.effect.keyword, alters: l.effect.alters(), weight: 1}
	if l.modifiers == Attach {
		return c.with(in.script(l.card).attached)
	}
	return c
}

func (in *Interpreter) addLasting(l lasting) {
	in.lasting = append(in.lasting, l)
	in.inForce = in.inForce.with(in.concernsOf(&l))
	in.unsettled = allStages
}

// dropLasting ends some effects without an event.
func (in *Interpreter) dropLasting(drops func(lasting) bool) {
	before := len(in.lasting)
	for i := 0; in.Awaits(Detached) && i < before; i++ {
		if drops(in.lasting[i]) {
			in.noteDetached(&in.lasting[i])
		}
	}
	in.lasting = slices.DeleteFunc(in.lasting, drops)
	if len(in.lasting) < before {
		in.survey()
		in.unsettled = allStages
	}
}

// oldest returns the oldest lasting effect of a modifier on a thing, or nil.
func (in *Interpreter) oldest(r Ref, modifier Modifiers) *lasting {
	for i := range in.lasting {
		if l := &in.lasting[i]; l.modifiers.Has(modifier) && l.holder.is(r) {
			return l
		}
	}
	return nil
}

// hasRoomToLast aborts the game if another lasting effect would pass their limit.
func (in *Interpreter) hasRoomToLast(p core.Player) bool {
	if len(in.lasting) == limit.Lasting {
		in.ref.Abort(p, limit.Lasting, "lasting effects at once")
		return false
	}
	return true
}

// impose begins a lasting effect.
func (in *Interpreter) impose(e *effect, a Act) {
	if !e.canHold(a.On) || !in.hasRoomToLast(a.By.Owner) {
		return
	}
	on, _ := in.Find(a.On)
	l := newLasting(e, on, a.By.Card, a.By.Owner)
	l.amount, l.health = a.Amount, a.Health
	l.turns, l.uses = e.lasts, e.uses
	switch e.modifiers {
	case Stun: // to the end of its controller's next turn
		l.turns = 2
		if on.Side() == in.board.Active() {
			l.turns = 3
		}
	case Skip:
		l.uses = 1
	case Grant:
		l.renewed = in.board.UsedUp(on).Has(e.keyword)
	}
	in.addLasting(l)
	in.tellBegun(l.card, on)
	if l.isAttachment() && on.Sort() == Creature {
		in.Trigger(on, &Event{When: Equipped, Subject: CardRef(l.owner, 0, l.card)})
	}
}

// Renewed returns the keywords that lasting effects have given a creature since it used them up.
func (in *Interpreter) Renewed(r Ref) (keywords Keywords) {
	for i := range in.lasting {
		if l := &in.lasting[i]; l.renewed && l.holder.is(r) {
			keywords |= l.effect.keyword
		}
	}
	return keywords
}

// UseUp notes that a creature has had its one use of a keyword, from whatever gives it.
func (in *Interpreter) UseUp(r Ref, keyword Keywords) {
	for i := range in.lasting {
		if l := &in.lasting[i]; l.effect.keyword == keyword && l.holder.is(r) {
			l.renewed = false
		}
	}
}

// use counts a use of an influence that has only so many. [Interpreter.endSpent] must follow.
func (f influence) use() {
	if f.lasting != nil {
		f.lasting.countDown(&f.lasting.uses)
	}
}

// countDown leaves the last turn or use in place, so that a log does not take it for no limit.
func (l *lasting) countDown(left *int32) {
	if *left == 1 {
		l.spent = true
	} else if *left > 1 {
		*left--
	}
}

// Spend uses up one lasting effect of a modifier on a thing, and reports whether there was one.
func (in *Interpreter) Spend(r Ref, modifier Modifiers) bool {
	if !in.IsUnder(r, modifier) {
		return false
	}
	l := in.oldest(r, modifier)
	l.countDown(&l.uses)
	in.endSpent()
	return true
}

// EndTurn counts a turn off each lasting effect, ends those that have had their last, and forgets what
// has happened in the turn.
func (in *Interpreter) EndTurn() {
	in.history = in.history[:0]
	if len(in.lasting) > 0 {
		in.endTurn()
	}
}

func (in *Interpreter) endTurn() {
	in.dropLasting(func(l lasting) bool { return l.modifiers == tally })
	for i := range in.lasting {
		in.lasting[i].countDown(&in.lasting[i].turns)
	}
	in.ref.CreditNone()
	in.endSpent()
}

// endSpent goes by holder, the acting side's first, as a position does not give the order across them.
func (in *Interpreter) endSpent() {
	for {
		next, nextPlace := -1, uint8(indexes)
		for i := range in.lasting {
			if !in.lasting[i].spent {
				continue
			}
			holder, _ := in.Find(in.lasting[i].holder)
			if place := holder.index() ^ indexOf(in.board.Active(), -1); place < nextPlace {
				next, nextPlace = i, place
			}
		}
		if next < 0 {
			return
		}
		in.end(next)
	}
}

func (in *Interpreter) end(i int) {
	l := in.lasting[i]
	holder, _ := in.Find(l.holder)
	controller := holder.Side()
	switch {
	case l.modifiers == Control:
		controller = in.endControl(holder)
	case l.modifiers.Has(Bonus):
		in.keepLaterSetting(i)
	}
	in.noteDetached(&l)
	in.lasting = slices.Delete(in.lasting, i, i+1)
	in.survey()
	in.unsettled = allStages
	in.tellEnded(l.card, holder)
	if controller != holder.Side() {
		in.do(Act{Own: l.effect.own, Rule: in.scripts.Rules.Lasting, By: Dealer{Owner: controller}, On: holder, Ends: true})
	}
}

// Silence ends, without an event, all that is on a creature but a change of control.
func (in *Interpreter) Silence(r Ref) {
	in.dropLasting(func(l lasting) bool { return l.holder.is(r) && l.modifiers != Control })
	in.Change(r.Silenced())
}

// Clear ends, without an event, all that is on a creature.
func (in *Interpreter) Clear(r Ref) {
	if len(in.lasting) > 0 {
		in.dropLasting(func(l lasting) bool { return l.holder.is(r) })
	}
}

// Pass hands all that is on a creature to the one that it has become.
func (in *Interpreter) Pass(from, to Ref) {
	for i := range in.lasting {
		if in.lasting[i].holder.is(from) {
			in.lasting[i].holder = to
		}
	}
}
