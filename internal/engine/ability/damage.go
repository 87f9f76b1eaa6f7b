package ability

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// A Hit is damage that is about to be dealt.
type Hit struct {
	By      Dealer
	InFight bool
	Victim  Ref
	Amount  int32
	Rule    core.RuleID
}

// Credit makes a card the dealer of the [Table.Damage] that follows.
func (t *Table) Credit(by Dealer) { t.by = by }

// Damage is Deal for an effect of the credited card.
func (t *Table) Damage(victim Ref, amount int32, rule core.RuleID) {
	t.Deal(Hit{By: t.by, Victim: victim, Amount: amount, Rule: rule})
}

// Deal deals a hit as the scripts change it, and notes what it triggers. It returns what the
// hit's own victim has taken.
func (t *Table) Deal(h Hit) int32 {
	if h.Amount <= 0 {
		return t.board.Harm(h.Victim, h.Amount, h.Rule)
	}
	meant := h.Victim
	h = t.Alter(h)
	if h.Amount == 0 {
		return 0
	}
	stood := t.look(h.Victim, Whole).Numbers[Health] > 0
	h.Amount = t.board.Harm(h.Victim, h.Amount, h.Rule)
	if h.Amount > 0 {
		t.landed(h, stood)
	}
	if !meant.is(h.Victim) {
		return 0
	}
	return h.Amount
}

// Alter returns a hit after it has been raised by its dealer, redirected once, raised on its
// victim, lowered and capped, in that order.
func (t *Table) Alter(h Hit) Hit {
	if h.By.Card != cardset.None {
		raising := t.bearing(&h, PlayerRef(h.By.Owner), Amplify)
		t.change(&h, append(raising, t.bearing(&h, t.dealer(h.By), Amplify)...))
	}
	t.redirect(&h)
	for _, modifier := range [...]Modifier{Expose, Prevent, Cap} {
		t.change(&h, t.bearing(&h, h.Victim, modifier))
	}
	return h
}

// dealer returns the creature that deals a hit, or nothing.
func (t *Table) dealer(by Dealer) Ref {
	r, found := t.Find(Ref{Serial: by.Serial})
	if !found || r.Sort != Creature {
		return Ref{}
	}
	return r
}

func (t *Table) cause(h *Hit) parts.Word {
	switch {
	case h.InFight:
		return fromFight
	case t.pages[h.By.Card].kind == spellKind && !h.By.Given:
		return fromSpell
	}
	return fromAbility
}

// bearing returns the influences of a modifier on a thing that are about a hit's cause.
func (t *Table) bearing(h *Hit, on Ref, modifier Modifier) []influence {
	all := t.influences(on, modifier, Whole, Whole)
	return slices.DeleteFunc(all, func(in influence) bool { return !covers(in.From, t.cause(h)) })
}

// change applies some influences to a hit: those with an amount first, then those with a share.
func (t *Table) change(h *Hit, all []influence) {
	var applied []influence
	for _, isShare := range [...]bool{false, true} {
		for _, in := range all {
			changed := in.changed(h.Amount)
			if (in.Percent > 0) != isShare || h.Amount == 0 || changed == h.Amount {
				continue
			}
			about := facts(h.Victim)
			about.Other, about.N, about.M = in.card, changed, h.Amount
			sentence := "{other} changes the damage to " + mention(h.Victim) + " from {m} to {n}"
			t.ref.Tell(t.Rules.Damage, "alter", sentence, about)
			h.Amount = changed
			applied = append(applied, in)
		}
	}
	t.spend(applied)
}

// changed returns what an influence makes of some damage. A share is rounded down.
func (in *influence) changed(damage int32) int32 {
	step := int64(in.amount) + int64(damage)*int64(in.Percent)/100
	switch {
	case in.Do.Modifies == Cap:
		return min(damage, in.amount)
	case in.Do.Modifies != Prevent:
		return limit.Clamp(int64(damage) + step)
	case in.preventsAll():
		return 0
	}
	return int32(max(0, int64(damage)-step))
}

func (e *Draft) preventsAll() bool { return e.Amount == 0 && e.Percent == 0 }

func (t *Table) redirect(h *Hit) {
	for _, in := range t.bearing(h, h.Victim, Redirect) {
		if in.source.Sort == Creature && !in.source.is(h.Victim) && t.look(in.source, Whole).Numbers[Health] > 0 {
			about := facts(h.Victim)
			about.Other, about.N = in.source.Card, h.Amount
			t.ref.Tell(t.Rules.Damage, "alter", "{other} takes the {n} that is meant for "+mention(h.Victim), about)
			h.Victim = in.source
			return
		}
	}
}

// landed notes the triggers of a hit. Stood says that its victim had health before it.
func (t *Table) landed(h Hit, stood bool) {
	dealer := t.dealer(h.By)
	ev := Event{When: Damaged, Subject: dealer, Amount: h.Amount, cause: t.cause(&h)}
	if h.Victim.Sort == Creature {
		t.Rouse(h.Victim, ev)
	}
	ev.Subject = h.Victim
	if dealer.Sort != 0 {
		ev.When = DealtDamage
		t.Rouse(dealer, ev)
		if stood && h.Victim.Sort == Creature && t.look(h.Victim, Whole).Numbers[Health] == 0 {
			ev.When = Killed
			t.Rouse(dealer, ev)
		}
	}
	ev.When = AnyDamaged
	t.Notify(ev)
}
