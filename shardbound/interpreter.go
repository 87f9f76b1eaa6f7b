package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// The duel as the interpreter of its cards reads and changes it.

// A board implements ability.Board. Its places are those of the field, and then of the traps.
type board struct{ *Game }

func (b board) Active() core.Player { return b.active }
func (b board) Settle()             { b.checkForWinner() }

// UsedUp finds none, as no keyword has just one use.
func (b board) UsedUp(ability.Ref) ability.Keywords { return 0 }

func (b board) Pile(p core.Player, pile ability.Pile) *zones.Pile { return b.binders[p].pile(pile) }
func (b board) Memory(p core.Player) *zones.Memory                { return &b.binders[p].memory }

func (b board) Owner(r ability.Ref) core.Player {
	if r.Sort() == ability.Creature {
		return b.creature(r).owner(r.Side())
	}
	return r.Side()
}

// Spend sends a spell or trap that has resolved to the Dust.
func (b board) Spend(p core.Player, card cardset.ID, _ ability.Ref) {
	if b.def(card).spell {
		b.spend(p, card, "SHARD-6.2")
	} else {
		b.spend(p, card, "SHARD-8.1")
	}
}

func (b board) Stat(r ability.Ref, slot ability.Slot, sight ability.Sight) int32 {
	switch {
	case r.Sort() == ability.Player && slot == ability.Health:
		return max(0, b.binders[r.Side()].core)
	case r.Sort() == ability.Creature && slot == ability.Attack:
		return b.unflooredPower(b.creature(r), sight)
	}
	return 0
}

func (b board) Keywords(r ability.Ref, sight ability.Sight) ability.Keywords {
	return b.def(r.Card()).keywords | b.abilities.Granted(r.Side(), r.Place(), sight)
}

var stanceStates = [...]ability.States{
	AttackPosition:  inAttack | isFaceUp,
	DefensePosition: inDefense | isFaceUp,
	FaceDown:        inDefense,
}

func (b board) States(r ability.Ref) (states ability.States) {
	if r.Side() == b.active {
		states |= isActive
	}
	if r.Sort() != ability.Creature {
		return states
	}
	if b.def(r.Card()).Kind == FusionCard {
		states |= isFused
	}
	if b.creature(r).attacked {
		states |= hasAttacked
	}
	return states | stanceStates[b.creature(r).stance]
}

func (b board) Do(a *ability.Act) {
	e := a.Own.(*effect)
	if do := e.deed.does.For(a.On.Sort()); do != nil {
		do(b.Game, act{
			effect: e,
			rule:   a.Rule,
			by:     a.By,
			on:     a.On,
			side:   a.On.Side(),
			place:  uint8(a.On.Place()) % maxPlaces,
			Amount: int(a.Amount),
			brings: a.Brings,
			ends:   a.Ends,
			record: a.Record,
		})
	}
}

func (b board) EndBuffs(r ability.Ref) { b.creature(r).turnChange = 0 } // SHARD-R35

func (b board) Harm(victim ability.Ref, amount int32, rule core.RuleID) int32 {
	b.hurt(victim.Side(), amount, rule)
	return amount
}
