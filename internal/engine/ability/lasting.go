package ability

import (
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A lasting is an effect that stays in force on a creature or a player.
type lasting struct {
	holder         Ref
	effect         *effect
	card           cardset.ID
	owner          core.Player
	amount, health int32
	turns, uses    int32 // that are left; 0 is no limit
	spent          bool
}

// modifier takes an attack that has been set for the change that this made.
func (l *lasting) modifier() Modifier {
	if l.effect.Do.Modifies == Base {
		return Bonus
	}
	return l.effect.Do.Modifies
}

// isLasting reports whether the table keeps an effect, rather than the game's own code.
func (e *Draft) isLasting() bool {
	return e.Do.Modifies != 0 && e.When.Moments != Passive && (e.Lasts > 0 || !e.Do.HasCode)
}

// canHold reports whether an effect can be in force on a thing.
func (e *Draft) canHold(r Ref) bool {
	return e.Do.On.Has(r.Sort) || e.Do.HasCode && r.Sort == Creature
}

// impose begins a lasting effect.
func (t *Table) impose(u *Use, e *effect, a Act) {
	if !e.canHold(a.On) {
		return
	}
	if len(t.lasting) == limit.Lasting {
		t.ref.Abort(u.Owner, limit.Lasting, "lasting effects at once")
		return
	}
	if e.Do.Modifies == Control && !t.takeControl(a) {
		return
	}
	on, _ := t.Find(a.On)
	l := lasting{on, e, u.Card, u.Owner, a.Amount, a.Health, int32(e.Lasts), int32(e.Uses), false}
	switch e.Do.Modifies {
	case Stun: // to the end of its controller's next turn
		l.turns = 2
		if on.Side == t.board.Active() {
			l.turns = 3
		}
	case Skip:
		l.uses = 1
	}
	t.lasting = append(t.lasting, l)
	about := facts(on)
	about.Other = u.Card
	t.ref.Tell(t.Rules.Lasting, "lasting", "An effect of {other} is now on "+mention(on), about)
}

// takeControl reports whether the creature has changed sides.
func (t *Table) takeControl(a Act) bool {
	t.board.Do(a)
	now, found := t.Find(a.On)
	return found && now.Side != a.On.Side
}

// spend counts a use of each of some influences, and ends those that have had their last.
func (t *Table) spend(all []influence) {
	for _, in := range all {
		if l := in.lasting; l != nil && l.uses > 0 {
			l.spent = l.uses == 1
			l.uses = max(1, l.uses-1)
		}
	}
	t.endSpent()
}

// EndTurn counts a turn off each lasting effect, and ends those that have had their last.
func (t *Table) EndTurn() {
	for i := range t.lasting {
		if l := &t.lasting[i]; l.turns > 0 {
			l.spent = l.turns == 1
			l.turns = max(1, l.turns-1)
		}
	}
	t.ref.CreditNone()
	t.endSpent()
}

// endSpent goes by holder, as a position does not give the order across them.
func (t *Table) endSpent() {
	for slices.ContainsFunc(t.lasting, func(l lasting) bool { return l.spent }) {
		for holder := range t.everything {
			i := slices.IndexFunc(t.lasting, func(l lasting) bool { return l.spent && l.holder.is(holder) })
			if i >= 0 {
				t.end(i, holder)
				break
			}
		}
	}
}

func (t *Table) end(i int, holder Ref) {
	l := t.lasting[i]
	t.lasting = slices.Delete(t.lasting, i, i+1)
	about := facts(holder)
	about.Other = l.card
	t.ref.Tell(t.Rules.Lasting, "expire", "An effect of {other} on "+mention(holder)+" ends", about)
	if l.effect.Do.Modifies == Control && holder.Side == l.owner {
		formerSide := Dealer{Owner: l.owner.Opponent()}
		t.board.Do(Act{Own: l.effect.Own, Rule: t.Rules.Lasting, By: formerSide, On: holder, Ends: true})
	}
}

// Silence ends, without an event, all that is on a creature but a change of control.
func (t *Table) Silence(r Ref) {
	t.lasting = slices.DeleteFunc(t.lasting, func(l lasting) bool { return l.holder.is(r) && l.modifier() != Control })
}

// Clear ends, without an event, all that is on a creature which leaves play.
func (t *Table) Clear(r Ref) {
	t.lasting = slices.DeleteFunc(t.lasting, func(l lasting) bool { return l.holder.is(r) })
}

// Pass hands all that is on a creature to the one that it has become.
func (t *Table) Pass(from, to Ref) {
	for i := range t.lasting {
		if t.lasting[i].holder.is(from) {
			t.lasting[i].holder = to
		}
	}
}

// Lasting returns what is on a thing, as a position has it. The table may be nil.
func (t *Table) Lasting(on Ref) (saved []parts.Lasting) {
	if t == nil {
		return nil
	}
	for _, l := range t.lasting {
		if l.holder.is(on) {
			saved = append(saved, parts.Lasting{
				Card:   t.names.Name(l.card),
				Effect: int(l.effect.index) + 1,
				Enemy:  l.owner != on.Side,
				Amount: int(l.amount),
				Health: int(l.health),
				Turns:  int(l.turns),
				Uses:   int(l.uses),
			})
		}
	}
	return saved
}

// LoadLasting is the reverse of [Table.Lasting]. A nil table is that of cards without a script.
func (t *Table) LoadLasting(on Ref, saved []parts.Lasting) error {
	if len(saved) == 0 {
		return nil
	}
	if t == nil {
		return mistake.At(errors.New("none of the cards has an effect that lasts"), "lasting")
	}
	for i, from := range saved {
		if err := t.loadLasting(on, from); err != nil {
			return mistake.At(err, "lasting", i)
		}
	}
	return mistake.Most("lasting", len(t.lasting), limit.Lasting)
}

func (t *Table) loadLasting(on Ref, from parts.Lasting) error {
	card, err := t.names.Lookup(from.Card)
	if err != nil {
		return mistake.At(err, "card")
	}
	e := t.effectOf(card, from.Effect)
	if e == nil || !e.isLasting() || !e.canHold(on) {
		const format = `%s has no effect %d that can last here; for attached effects, give the number of the "attach"`
		return mistake.At(fmt.Errorf(format, t.names.Name(card), from.Effect), "effect")
	}
	owner := on.Side
	if from.Enemy {
		owner = owner.Opponent()
	}
	least := 0
	if !e.Do.Modifies.isOfDamage() {
		least = -limit.Stat
	}
	t.lasting = append(t.lasting,
		lasting{on, e, card, owner, int32(from.Amount), int32(from.Health), int32(from.Turns), int32(from.Uses), false})
	return mistake.First(
		mistake.Range("amount", from.Amount, least, limit.Stat),
		mistake.Range("health", from.Health, least, limit.Stat),
		mistake.Range("turns", from.Turns, 0, limit.Stat),
		mistake.Range("uses", from.Uses, 0, limit.Stat),
	)
}

// effectOf returns a scripted card's effect by its number, from 1, or nil.
func (t *Table) effectOf(card cardset.ID, number int) *effect {
	script := t.pages[card].script
	if script == nil || number < 1 || number > len(script.effects) {
		return nil
	}
	return &script.effects[number-1]
}
