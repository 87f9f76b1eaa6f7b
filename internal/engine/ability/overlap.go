package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// Where several effects decide one thing, the latest that is in force holds, in whatever order they end.

// takeControl moves a creature to the side of an effect's owner. The oldest change of control
// that lasts on it is always against the side that it goes back to, so no position need name that.
func (in *Interpreter) takeControl(e *effect, a Act) {
	if e.isLasting && !in.hasRoomToLast(a.By.Owner) {
		return
	}
	wasOurs := a.On.Side() == a.By.Owner
	in.do(a)
	now, found := in.Find(a.On)
	switch {
	case !found || now.Side() != a.By.Owner: // there was no room
	case !e.isLasting:
		in.keepControl(now, a)
	case !wasOurs || in.IsUnder(now, Control):
		in.impose(e, a)
	}
}

// keepControl ends the changes of control that would have sent a creature back.
func (in *Interpreter) keepControl(r Ref, a Act) {
	if in.IsUnder(r, Control) {
		in.dropLasting(func(l lasting) bool { return l.modifiers == Control && l.holder.is(r) })
		in.ref.Tell(in.scripts.Rules.Lasting, "expire", "{player} keeps {card} for good",
			referee.Facts{Player: a.By.Owner, Card: r.Card(), At: r.at()})
	}
}

// endControl returns who controls a creature once the spent changes of control on it are over.
// It also marks as spent those that would be left with nothing to change.
func (in *Interpreter) endControl(r Ref) (controller core.Player) {
	original := in.oldest(r, Control).owner.Opponent()
	controller = original
	isOldest := true
	for i := range in.lasting {
		l := &in.lasting[i]
		switch {
		case l.modifiers != Control || !l.holder.is(r):
		case l.spent || isOldest && l.owner == original:
			l.spent = true
			l.owner = original.Opponent() // so that the next to end finds the same original
		default:
			controller = l.owner
			isOldest = false
		}
	}
	return controller
}

// setAttack changes a creature's attack to an act's amount, passive effects aside.
func (in *Interpreter) setAttack(e *effect, a Act) {
	if a.On.Sort() != Creature || a.On.IsFaceDown() {
		return
	}
	in.board.EndBuffs(a.On)
	if !e.isLasting {
		in.Supersede(a.On, Attack)
	}
	a.Amount = scaled(1, int64(a.Amount)-int64(in.board.Stat(a.On, Attack, Bare)))
	if e.isLasting {
		in.impose(e, a)
	} else {
		in.do(a)
	}
}

// Supersede takes the lasting changes of its attack, or its health, off a creature that is about
// to have that stat set for good.
func (in *Interpreter) Supersede(r Ref, stat Slot) {
	for i := range in.lasting {
		l := &in.lasting[i]
		switch {
		case !l.modifiers.Has(Bonus) || !l.holder.is(r):
		case stat == Attack:
			l.amount = 0
		default:
			l.health = 0
		}
	}
}

// keepLaterSetting hands a change of attack that is ending to the next effect that has set
// that attack since, so that the number which it set stays.
func (in *Interpreter) keepLaterSetting(ending int) {
	l := &in.lasting[ending]
	for i := ending + 1; i < len(in.lasting); i++ {
		if later := &in.lasting[i]; later.effect.modifiers == Base && later.modifiers != tally && later.holder.is(l.holder) {
			later.amount = scaled(1, int64(later.amount)+int64(l.amount))
			return
		}
	}
}
