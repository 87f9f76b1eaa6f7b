package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// What passive and lasting effects do to stats and keywords.

// An influence is a passive or lasting effect that is in force on some things.
type influence struct {
	*effect
	source         Ref // of a passive one, and otherwise its holder
	on             set
	amount, health int32
	card           cardset.ID
	owner          core.Player
	lasting        *lasting
}

// influences visits those of one modifier on some things: the passive ones, and then the lasting.
// A passive one reads the game by a sight.
func (in *Interpreter) influences(modifier Modifiers, among set, reads Sight, visit func(influence)) {
	in.passiveInfluences(modifier, among, reads, visit)
	in.lastingInfluences(modifier, among, visit)
}

func (in *Interpreter) passiveInfluences(modifier Modifiers, among set, reads Sight, visit func(influence)) {
	if !in.inForce.modifiers.Has(modifier) {
		return
	}
	for index := range in.sourcesOf(modifier).from(in.board.Active()) {
		in.eachHolding(in.things[index], func(h holding) { in.influencesOf(h, modifier, among, reads, visit) })
	}
}

// sourcesOf returns the things that may have a passive effect of a modifier.
func (in *Interpreter) sourcesOf(modifier Modifiers) (sources set) {
	for index := range in.passives.all {
		sources |= only(index) * set(zones.OneIf(in.concernsAt(index).modifiers.Has(modifier)))
	}
	return in.withAttachments(sources)
}

func (in *Interpreter) influencesOf(h holding, modifier Modifiers, among set, reads Sight, visit func(influence)) {
	var u Use
	u.Card, u.Owner, u.Self, u.sight = h.card, h.owner, h.holder, reads
	effects := in.script(h.card).effects
	for i := range effects {
		e := &effects[i]
		if e.moments != Passive || !e.modifiers.Has(modifier) || e.isAttached != h.attached {
			continue
		}
		on := in.covered(&u, e, among)
		if on == 0 || !in.holds(&u, e) {
			continue
		}
		if e.count == nil || !e.count.isPerTarget {
			visit(in.influenceOf(&u, e, on))
			continue
		}
		for index := range on.all {
			u.each = in.things[index]
			visit(in.influenceOf(&u, e, only(index)))
		}
	}
}

func (in *Interpreter) influenceOf(u *Use, e *effect, on set) influence {
	times := in.times(u, e.count)
	return influence{e, u.Self, on, scaled(e.amount, times), scaled(e.health, times), u.Card, u.Owner, nil}
}

func (in *Interpreter) lastingInfluences(modifier Modifiers, among set, visit func(influence)) {
	for i := range in.lasting {
		l := &in.lasting[i]
		if !l.modifiers.Has(modifier) {
			continue
		}
		if holder, _ := in.Find(l.holder); among.has(holder.index()) {
			visit(influence{l.effect, holder, only(holder.index()), l.amount, l.health, l.card, l.owner, l})
		}
	}
}

// Sums have a number for each card in play. All that can be in force at once fits them.
type Sums [indexes]int32

// At returns that of a place of p's.
func (s *Sums) At(p core.Player, place int) int32 { return s[indexOf(p, place)] }

// SumHealth adds up what effects add to each creature's health.
func (in *Interpreter) SumHealth(sums *Sums) {
	in.influences(healthBonus, in.creatures, Bare, func(f influence) {
		for index := range f.on.all {
			sums[index] += f.health
		}
	})
}

// SumAttack adds up what effects add to each creature's printed attack, once its health is known.
func (in *Interpreter) SumAttack(sums *Sums) { in.sumAttack(sums, in.creatures, Whole) }

func (in *Interpreter) sumAttack(sums *Sums, among set, sight Sight) {
	add := func(f influence) {
		for index := range f.on.all {
			sums[index] += f.amount
		}
	}
	if sight <= WithStats {
		var setByEnemy set
		in.passiveInfluences(Base, among, WithHealth, func(f influence) {
			for index := range f.prevailsOn(&setByEnemy).all {
				sums[index] = f.amount - in.script(in.things[index].Card()).numbers[Attack]
			}
		})
		in.passiveInfluences(Bonus, among, WithHealth, add)
	}
	in.lastingInfluences(Bonus, among, add)
}

// prevailsOn returns the creatures on which a passive setting replaces those that came before it.
// One of a creature's own side does not replace an enemy's, so that whose turn it is decides nothing.
func (f *influence) prevailsOn(setByEnemy *set) set {
	own := sideOf(f.owner)
	*setByEnemy |= f.on &^ own
	return f.on &^ (*setByEnemy & own)
}

// SumKeywords gathers the keywords that effects give each creature, once its stats are known.
func (in *Interpreter) SumKeywords(sums *Sums) {
	in.influences(Grant, in.creatures, WithStats, func(f influence) {
		for index := range f.on.all {
			sums[index] |= int32(f.keyword)
		}
	})
}

// AttackBonus is SumAttack for the creature in a place of p's, at any sight.
func (in *Interpreter) AttackBonus(p core.Player, place int, sight Sight) int32 {
	if !in.inForce.modifiers.Has(Bonus | Base) {
		return 0
	}
	return in.attackBonus(p, place, sight)
}

func (in *Interpreter) attackBonus(p core.Player, place int, sight Sight) int32 {
	var sums Sums
	in.sumAttack(&sums, only(indexOf(p, place)), sight)
	return sums.At(p, place)
}

// HealthBonus is SumHealth for the creature in a place of p's, at any sight.
func (in *Interpreter) HealthBonus(p core.Player, place int, sight Sight) (bonus int32) {
	add := func(f influence) { bonus += f.health }
	if sight != Bare {
		in.passiveInfluences(healthBonus, only(indexOf(p, place)), Bare, add)
	}
	in.lastingInfluences(healthBonus, only(indexOf(p, place)), add)
	return bonus
}

// Granted is SumKeywords for the creature in a place of p's, at any sight.
func (in *Interpreter) Granted(p core.Player, place int, sight Sight) (keywords Keywords) {
	add := func(f influence) { keywords |= f.keyword }
	if sight == Whole {
		in.passiveInfluences(Grant, only(indexOf(p, place)), WithStats, add)
	}
	in.lastingInfluences(Grant, only(indexOf(p, place)), add)
	return keywords
}

// Has reports whether the creature in a place of p's has one of some keywords: given or, if it
// is face-up, printed.
func (in *Interpreter) Has(p core.Player, place int, keywords Keywords) bool {
	return (in.printed|in.inForce.grants)&keywords != 0 && in.has(p, place, keywords)
}

func (in *Interpreter) has(p core.Player, place int, keywords Keywords) bool {
	if r := in.things[indexOf(p, place)]; r.hasAbilities() && in.script(r.Card()).keywords.Has(keywords) {
		return true
	}
	return in.inForce.grants.Has(keywords) && in.Granted(p, place, Whole).Has(keywords)
}

// MayHave reports whether any creature in play may have one of some keywords.
func (in *Interpreter) MayHave(keywords Keywords) bool {
	return (in.printed|in.inForce.grants)&keywords != 0
}

// IsUnder reports whether a lasting effect of a modifier is on a thing.
func (in *Interpreter) IsUnder(r Ref, modifier Modifiers) bool {
	return in.inForce.modifiers.Has(modifier) && in.oldest(r, modifier) != nil
}
