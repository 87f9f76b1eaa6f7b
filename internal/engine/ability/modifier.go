package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// An influence is a passive or lasting effect that is in force on a thing.
type influence struct {
	*effect
	card           cardset.ID
	owner          core.Player
	source         Ref // of a passive one
	amount, health int32
	lasting        *lasting
}

// influences returns those of one modifier on a thing: the passive ones, which a bare look
// leaves out, and then the lasting ones. A passive one reads the game by the sight reads.
func (t *Table) influences(on Ref, modifier Modifier, sight, reads Sight) (all []influence) {
	if sight == Whole && t.passive>>modifier&1 != 0 {
		for holder := range t.everything {
			t.eachHolding(holder, func(h holding) {
				u := Use{Card: h.card, Owner: h.owner, Self: holder, sight: reads}
				all = t.appendPassives(all, u, h.attached, on, modifier)
			})
		}
	}
	for i := range t.lasting {
		if l := &t.lasting[i]; l.holder.is(on) && l.modifier() == modifier {
			all = append(all, influence{l.effect, l.card, l.owner, Ref{}, l.amount, l.health, l})
		}
	}
	return all
}

func (t *Table) appendPassives(all []influence, u Use, attached bool, on Ref, modifier Modifier) []influence {
	script := t.script(&u)
	if script.passive>>modifier&1 == 0 {
		return all
	}
	u.each = on
	for i := range script.effects {
		e := &script.effects[i]
		isOfKind := e.When.Moments == Passive && e.Do.Modifies == modifier && e.Attached == attached
		if isOfKind && t.reaches(&u, e, on) && t.holds(&u, e) {
			all = append(all, t.influenceOf(&u, e))
		}
	}
	return all
}

func (t *Table) influenceOf(u *Use, e *effect) influence {
	times := t.times(u, e.count)
	return influence{e, u.Card, u.Owner, u.Self, scaled(e.Amount, times), scaled(e.Health, times), nil}
}

// Attack returns what stands for a creature's printed attack, with the bonuses of the scripts.
// Of several passive effects that set it, the last holds.
func (t *Table) Attack(r Ref, printed int, sight Sight) int64 {
	if sight == WithStats {
		sight = Whole
	}
	attack := int64(printed)
	for _, in := range t.influences(r, Base, sight, WithHealth) {
		attack = int64(in.amount)
	}
	for _, in := range t.influences(r, Bonus, sight, WithHealth) {
		attack += int64(in.amount)
	}
	return attack
}

// HealthBonus returns what the scripts add to a creature's health.
func (t *Table) HealthBonus(r Ref, sight Sight) (bonus int64) {
	for _, in := range t.influences(r, Bonus, sight, Bare) {
		bonus += int64(in.health)
	}
	return bonus
}

// Granted returns the keywords that the scripts give a creature.
func (t *Table) Granted(r Ref, sight Sight) (keywords Keywords) {
	for _, in := range t.influences(r, Grant, sight, WithStats) {
		keywords |= in.Keyword
	}
	return keywords
}

// Has reports whether a creature has one of some keywords, given or, if it is face-up, printed.
func (t *Table) Has(r Ref, keywords Keywords) bool {
	return !r.Hidden && t.pages[r.Card].printed.Keywords&keywords != 0 || t.Granted(r, Whole)&keywords != 0
}

// IsUnder reports whether a modifier is in force on a thing.
func (t *Table) IsUnder(r Ref, modifier Modifier) bool {
	return len(t.influences(r, modifier, Whole, Whole)) > 0
}

// Spend uses up one effect of a modifier on a thing, and reports whether there was one.
func (t *Table) Spend(r Ref, modifier Modifier) bool {
	all := t.influences(r, modifier, Whole, Whole)
	t.spend(all[:min(1, len(all))])
	return len(all) > 0
}

// onCard returns the influences of one modifier on a card that p would play.
func (t *Table) onCard(p core.Player, card cardset.ID, modifier Modifier) (all []influence) {
	for _, in := range t.influences(PlayerRef(p), modifier, Whole, Whole) {
		if t.passes(&Use{Owner: in.owner}, in.cards, CardRef(p, card)) {
			all = append(all, in)
		}
	}
	return all
}

// CostChange returns what the scripts add to the cost of a card that p would play.
func (t *Table) CostChange(p core.Player, card cardset.ID) int32 {
	var change int64
	for _, in := range t.onCard(p, card, Cost) {
		change += int64(in.amount)
	}
	if script := t.pages[card].script; script != nil {
		u := Use{Card: card, Owner: p, Self: CardRef(p, card)}
		for i := range script.effects {
			if e := &script.effects[i]; e.pricesItself() && t.holds(&u, e) {
				change += int64(t.influenceOf(&u, e).amount)
			}
		}
	}
	return limit.Clamp(change)
}

func (e *Draft) pricesItself() bool { return e.Do.Modifies == Cost && e.Target.Anchor == Self }

// Paid spends a use of each change of cost that a card of p's has had.
func (t *Table) Paid(p core.Player, card cardset.ID) { t.spend(t.onCard(p, card, Cost)) }

// Bars reports whether an effect keeps p from playing a card.
func (t *Table) Bars(p core.Player, card cardset.ID) bool { return len(t.onCard(p, card, Bar)) > 0 }
