package ability

import (
	"cmp"

	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// An attachment is what the "attach" of another card has put on a creature or a player.

func (l *lasting) isAttachment() bool { return l.modifiers == Attach && l.card != l.holder.Card() }

func (in *Interpreter) countAttachments(r Ref) (count int32) {
	for i := range in.lasting {
		l := &in.lasting[i]
		count += int32(zones.OneIf(l.isAttachment() && l.holder.is(r)))
	}
	return count
}

// detach ends the attachments of an act's thing: with an amount, only so many of the newest.
func (in *Interpreter) detach(u *Use, e *effect, a Act) {
	left := cmp.Or(a.Amount, limit.Lasting)
	for i := len(in.lasting) - 1; i >= 0 && left > 0; i-- {
		l := &in.lasting[i]
		if l.isAttachment() && l.holder.is(a.On) && in.passes(u, e.cards, CardRef(l.owner, 0, l.card)) {
			l.spent = true
			left--
		}
	}
	in.endSpent()
}

// noteDetached comes before a lasting effect ends.
func (in *Interpreter) noteDetached(l *lasting) {
	if l.modifiers == Attach {
		holder, _ := in.Find(l.holder)
		ev := Event{When: Detached, Side: l.owner, Rule: in.scripts.Rules.Attachments}
		in.triggerHolding(holding{holder, l.card, l.owner, true}, &ev)
	}
}
