package ability

import "github.com/duelrules/duelrules/internal/engine/cardset"

// A Contribution is what the passive effects of one card give one creature.
type Contribution struct {
	// Source is what has the effects, which are those of the Card.
	Source         Ref
	Card           cardset.ID
	Attack, Health int32
	Keywords       Keywords
}

// HasSourceOf reports whether two come from the same card, in the same hands.
func (c Contribution) HasSourceOf(other Contribution) bool {
	return c.Card == other.Card && c.Source.is(other.Source) && c.Source.Side() == other.Source.Side()
}

// Contributions returns those to a creature whose stats have been worked out, for a log.
func (in *Interpreter) Contributions(r Ref) (all []Contribution) {
	on := only(r.index())
	base := in.script(r.Card()).numbers[Attack]
	var setByEnemy set
	for index := range in.withAttachments(in.passives).from(in.board.Active()) {
		in.eachHolding(in.things[index], func(h holding) {
			c := Contribution{Source: h.holder, Card: h.card}
			none := c
			in.influencesOf(h, healthBonus, on, Bare, func(f influence) { c.Health += f.health })
			in.influencesOf(h, Bonus, on, WithHealth, func(f influence) { c.Attack += f.amount })
			in.influencesOf(h, Grant, on, WithStats, func(f influence) { c.Keywords |= f.keyword })
			in.influencesOf(h, Base, on, WithHealth, func(f influence) {
				if f.prevailsOn(&setByEnemy) != 0 {
					c.Attack += f.amount - base
					base = f.amount
				}
			})
			if c != none {
				all = append(all, c)
			}
		})
	}
	return all
}
