package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// A Hit is damage that is about to be dealt.
type Hit struct {
	By      Dealer
	Victim  Ref
	Amount  int32
	InFight bool
	// Lost is the health that it has really taken, once it has landed.
	Lost int32
}

// onHits are the moments that a hit can be.
const onHits = Damaged | DealtDamage | Killed | AnyDamaged

// Strike deals a creature's hit in a fight, and returns what its victim has taken.
func (in *Interpreter) Strike(by, victim Ref, amount int32, rule core.RuleID) int32 {
	if !in.BearsOnHits() {
		return in.board.Harm(victim, amount, rule)
	}
	return in.deal(&Hit{By: by.AsDealer(), Victim: victim, Amount: amount, InFight: true}, rule)
}

// Damage deals the hit of the act that the game is doing.
func (in *Interpreter) Damage(victim Ref, amount int32, rule core.RuleID) {
	if !in.BearsOnHits() {
		in.board.Harm(victim, amount, rule)
		return
	}
	in.deal(&Hit{By: in.act.By, Victim: victim, Amount: amount}, rule)
}

// Afflict deals a hit that has no dealer, such as a poison's.
func (in *Interpreter) Afflict(victim Ref, amount int32, rule core.RuleID) {
	in.deal(&Hit{Victim: victim, Amount: amount}, rule)
}

// BearsOnHits reports whether an effect in force can change a hit, or answer one.
func (in *Interpreter) BearsOnHits() bool {
	return in.inForce.alters != 0 || in.Awaits(onHits)
}

// alters returns the causes of the hits that an effect changes while it is in force.
func (e *effect) alters() causes {
	if e.modifiers.Has(ofDamage) {
		return e.causes
	}
	return 0
}

// deal deals a hit as effects change it, and notes what it triggers. It returns what the
// hit's own victim has taken.
func (in *Interpreter) deal(h *Hit, rule core.RuleID) int32 {
	if h.Amount <= 0 {
		return in.board.Harm(h.Victim, h.Amount, rule)
	}
	meant := h.Victim
	in.Alter(h)
	if h.Amount == 0 {
		return 0
	}
	had := in.board.Stat(h.Victim, Health, Whole)
	h.Amount = in.board.Harm(h.Victim, h.Amount, rule)
	h.Lost = min(h.Amount, had)
	in.Landed(h, h.Victim.Sort() == Creature && had > 0 && !in.hasHealth(h.Victim))
	if !meant.is(h.Victim) {
		return 0
	}
	return h.Amount
}

func (in *Interpreter) hasHealth(r Ref) bool {
	return r.Sort() == Creature && in.board.Stat(r, Health, Whole) > 0
}

// Alter has a hit raised by its dealer, redirected once, raised on its victim, lowered and
// capped, in that order. It spends the uses of the effects that change it.
func (in *Interpreter) Alter(h *Hit) {
	if in.inForce.alters&in.cause(h) == 0 {
		return
	}
	if h.By.Card != cardset.None {
		in.change(h, Amplify, PlayerRef(h.By.Owner), in.dealer(h.By))
	}
	in.redirect(h)
	for _, modifier := range [...]Modifiers{Expose, Prevent, Cap} {
		in.change(h, modifier, h.Victim)
	}
}

// dealer returns the creature that deals a hit, or nothing.
func (in *Interpreter) dealer(by Dealer) Ref {
	r, found := in.Find(refOf(Creature, indexOf(by.Owner, 0), by.Card, by.Serial))
	if !found || r.Sort() != Creature {
		return Nothing
	}
	return r
}

// cardOf returns the card that deals a hit, as a filter reads it, or nothing.
func (in *Interpreter) cardOf(by Dealer) Ref {
	r, found := in.Find(refOf(Creature, indexOf(by.Owner, 0), by.Card, by.Serial))
	switch {
	case found && r.Card() == by.Card:
		return r
	case by.Card == cardset.None:
		return Nothing
	}
	return CardRef(by.Owner, 0, by.Card)
}

// isBy reports whether a card is among those that an influence is about.
func (in *Interpreter) isBy(f influence, card Ref) bool {
	return in.passes(&Use{Owner: f.owner, Self: f.source}, f.by, card)
}

func (in *Interpreter) cause(h *Hit) causes {
	switch {
	case h.InFight:
		return byFight
	case in.script(h.By.Card).kind == spellKind && !h.By.Given:
		return bySpell
	}
	return byAbility
}

// bearing visits the influences of a modifier on a thing, if any, that are about a hit's cause and dealer.
func (in *Interpreter) bearing(h *Hit, modifier Modifiers, on Ref, visit func(influence)) {
	if on.Sort() == 0 || !in.inForce.modifiers.Has(modifier) {
		return
	}
	in.influences(modifier, only(on.index()), Whole, func(f influence) {
		if f.causes&in.cause(h) != 0 && (f.by == nil || in.isBy(f, in.cardOf(h.By))) {
			visit(f)
		}
	})
}

// change applies a modifier of some things to a hit: the amounts first, and then the shares.
func (in *Interpreter) change(h *Hit, modifier Modifiers, things ...Ref) {
	if !in.inForce.modifiers.Has(modifier) {
		return
	}
	hasShares := false
	for _, isShare := range [...]bool{false, true} {
		for _, on := range things {
			in.bearing(h, modifier, on, func(f influence) {
				hasShares = hasShares || f.percent > 0
				changed := f.changed(h.Amount)
				if (f.percent > 0) == isShare && h.Amount > 0 && changed != h.Amount {
					in.tellChanged(h, f.card, changed)
					h.Amount = changed
					f.use()
				}
			})
		}
		if !hasShares {
			break
		}
	}
	in.endSpent()
}

// changed returns what an influence makes of some damage. A share is rounded down.
func (f *influence) changed(damage int32) int32 {
	step := int64(f.amount) + int64(damage)*int64(f.percent)/100
	switch {
	case f.modifiers == Cap:
		return min(damage, f.amount)
	case f.modifiers != Prevent:
		return limit.Clamp(int64(damage) + step)
	case f.effect.amount == 0 && f.percent == 0:
		return 0
	}
	return int32(max(0, int64(damage)-step))
}

func (in *Interpreter) redirect(h *Hit) {
	var taker Ref
	in.bearing(h, Redirect, h.Victim, func(f influence) {
		if taker.Sort() == 0 && !f.source.is(h.Victim) && in.hasHealth(f.source) {
			taker = f.source
		}
	})
	if taker.Sort() == 0 {
		return
	}
	in.tellRedirected(h, taker)
	h.Victim = taker
}

// Landed notes the triggers of a hit that has been taken. Kills says that it took a creature's last health.
func (in *Interpreter) Landed(h *Hit, kills bool) {
	if h.Amount <= 0 || !in.Awaits(onHits) {
		return
	}
	dealer := in.dealer(h.By)
	ev := Event{When: Damaged, Subject: dealer, Amount: h.Amount, cause: in.cause(h), by: h.By, lost: h.Lost}
	if h.Victim.Sort() == Creature {
		in.Trigger(h.Victim, &ev)
	}
	ev.Subject = h.Victim
	if dealer.Sort() != 0 {
		ev.When = DealtDamage
		in.Trigger(dealer, &ev)
	}
	if dealer.Sort() != 0 && kills {
		ev.When = Killed
		in.Trigger(dealer, &ev)
	}
	ev.When = AnyDamaged
	in.Notify(&ev)
}
