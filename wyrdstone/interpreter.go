package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// The battle as the interpreter of its cards reads and changes it.

// A board implements ability.Board.
type board struct{ *Game }

func (b board) Active() core.Player { return b.active }
func (b board) Settle()             { b.checkDeaths() }

func (b board) Owner(r ability.Ref) core.Player { return r.Side() }

// A battle has no piles, no set card, no keyword with one use, and no card that waits to be spent.

func (b board) Pile(core.Player, ability.Pile) *zones.Pile { return nil }
func (b board) Memory(core.Player) *zones.Memory           { return nil }
func (b board) Learn(ability.Ref)                          {}
func (b board) UsedUp(ability.Ref) ability.Keywords        { return 0 }
func (b board) Spend(core.Player, cardset.ID, ability.Ref) {}

func (b board) Stat(r ability.Ref, slot ability.Slot, sight ability.Sight) int32 {
	m := &b.mages[r.Side()]
	switch {
	case r.Sort() == ability.Player:
		return m.stat(slot)
	case slot == ability.Attack:
		return limit.Clamp(b.buffedAttack(r.Side(), r.Place(), sight))
	case slot == ability.Health:
		return b.healthLeft(&m.lanes[r.Place()])
	}
	return m.lanes[r.Place()].wounds
}

func (m *mage) stat(slot ability.Slot) int32 {
	switch {
	case slot == ability.Health:
		return max(0, m.health)
	case slot == highestSlot:
		return slices.Max(m.energy[:])
	case slot >= ability.OwnSlots:
		return m.energy[slot-ability.OwnSlots]
	}
	return 0
}

func (b board) Keywords(r ability.Ref, sight ability.Sight) ability.Keywords {
	return b.def(r.Card()).keywords | b.abilities.Granted(r.Side(), r.Place(), sight)
}

var temporaryStates = [...]ability.States{poisoned: isPoisoned, stunned: isStunned, buffed: 0}

func (b board) States(r ability.Ref) (states ability.States) {
	p, lane := r.Side(), r.Place()
	for _, t := range b.temporary {
		if t.isOn(p, lane) && t.turns > 0 {
			states |= temporaryStates[t.kind]
		}
	}
	if lane != onMage && b.mages[p].lanes[lane].wounds > 0 {
		states |= isDamaged
	}
	if lane != onMage && b.mages[p.Opponent()].occupied.Has(uint8(lane)) {
		states |= isOpposed
	}
	return states
}

func (b board) Do(a *ability.Act) {
	e := a.Own.(*effect)
	if do := e.deed.does.For(a.On.Sort()); do != nil {
		do(b.Game, act{
			effect: e,
			rule:   a.Rule,
			side:   a.On.Side(),
			lane:   a.On.Place(),
			Amount: int(a.Amount),
			brings: a.Brings,
			record: a.Record,
		})
	}
}

func (b board) EndBuffs(r ability.Ref) { // WYRD-R30
	b.temporary = slices.DeleteFunc(b.temporary, func(t temporary) bool {
		return t.kind == buffed && t.isOn(r.Side(), r.Place())
	})
}

func (b board) Harm(victim ability.Ref, amount int32, rule core.RuleID) int32 {
	if p := victim.Side(); victim.Sort() == ability.Player {
		b.hurt(p, amount, rule)
	} else {
		b.wound(p, &b.mages[p].lanes[victim.Place()], amount, rule)
	}
	return amount
}
