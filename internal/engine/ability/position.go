package ability

import (
	"fmt"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// What lasts on a thing is part of the position, and public.

// Lasting returns what is on a thing, as a position has it.
func (in *Interpreter) Lasting(on Ref) (saved []parts.Lasting) {
	for i := range in.lasting {
		if l := &in.lasting[i]; l.holder.is(on) {
			saved = append(saved, in.saveLasting(l, on))
		}
	}
	return saved
}

func (in *Interpreter) saveLasting(l *lasting, on Ref) parts.Lasting {
	saved := parts.Lasting{
		Card:   in.scripts.names.Name(l.card),
		Effect: int(l.effect.index) + 1,
		Enemy:  l.owner != on.Side(),
	}
	if l.modifiers == tally {
		saved.Times = int(l.amount)
		return saved
	}
	saved.Amount, saved.Health = int(l.amount), int(l.health)
	saved.Turns, saved.Uses = int(l.turns), int(l.uses)
	saved.Renewed = l.renewed
	return saved
}

// LoadLasting is the reverse of [Interpreter.Lasting].
func (in *Interpreter) LoadLasting(on Ref, saved []parts.Lasting) error {
	for i, from := range saved {
		if err := in.loadLasting(on, from); err != nil {
			return mistake.At(err, "lasting", i)
		}
	}
	return mistake.Most("lasting", len(in.lasting), limit.Lasting)
}

func (in *Interpreter) loadLasting(on Ref, from parts.Lasting) error {
	card, err := in.scripts.names.Lookup(from.Card)
	if err != nil {
		return mistake.At(err, "card")
	}
	e := in.effectOf(card, from.Effect)
	owner := on.Side()
	if from.Enemy {
		owner = owner.Opponent()
	}
	if e != nil && from.Times != 0 {
		return in.loadTally(lasting{effect: e, holder: on, card: card, owner: owner}, from)
	}
	if e == nil || !e.isLasting || !e.canHold(on) {
		const format = `%s has no effect %d that can last here; for attached effects, give the number of the "attach"`
		return mistake.At(fmt.Errorf(format, in.scripts.names.Name(card), from.Effect), "effect")
	}
	l := newLasting(e, on, card, owner)
	l.amount, l.health = int32(from.Amount), int32(from.Health)
	l.turns, l.uses = int32(from.Turns), int32(from.Uses)
	l.renewed = from.Renewed
	in.addLasting(l)
	least := 0
	if !e.modifiers.Has(ofDamage) {
		least = -limit.Stat
	}
	return mistake.First(
		mistake.Range("amount", from.Amount, least, limit.Stat),
		mistake.Range("health", from.Health, least, limit.Stat),
		mistake.Range("turns", from.Turns, 0, limit.Stat),
		mistake.Range("uses", from.Uses, 0, limit.Stat),
		fieldcheck.Unused("renewed", "an effect that gives no keyword", from.Renewed && e.modifiers != Grant),
	)
}

// effectOf returns a card's effect by its number, from 1, or nil.
func (in *Interpreter) effectOf(card cardset.ID, number int) *effect {
	effects := in.script(card).effects
	if number < 1 || number > len(effects) {
		return nil
	}
	return &effects[number-1]
}
