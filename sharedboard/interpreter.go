package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// The game as the interpreter of its cards reads and changes it.

// A board implements ability.Board.
type board struct{ *Game }

func (b board) Active() core.Player { return b.active }

func (b board) Settle() {
	if b.isSilencing {
		b.endSilencing()
	}
	b.checkDeaths()
}

// The game has no timed change of its own, and no set card.

func (b board) EndBuffs(ability.Ref) {}
func (b board) Learn(ability.Ref)    {}

func (b board) Spend(p core.Player, card cardset.ID, self ability.Ref) { b.finishPlay(p, card, self) }

func (b board) Pile(p core.Player, pile ability.Pile) *zones.Pile { return b.players[p].pile(pile) }
func (b board) Memory(p core.Player) *zones.Memory                { return &b.players[p].memory }
func (b board) Owner(r ability.Ref) core.Player                   { return b.permanent(r).owner(r.Side()) }

func (b board) Stat(r ability.Ref, slot ability.Slot, sight ability.Sight) int32 {
	if r.Sort() == ability.Player {
		return b.statOfPlayer(r.Side(), slot)
	}
	c := b.permanent(r)
	if slot == ability.Attack && sight >= ability.WithHealth {
		return b.attackWith(c, b.abilities.AttackBonus(r.Side(), r.Place(), ability.Bare))
	}
	health := c.health
	if sight == ability.Bare {
		health = max(0, b.healthWith(c, b.abilities.HealthBonus(r.Side(), r.Place(), ability.Bare)))
	}
	switch slot {
	case ability.Attack:
		return c.attack
	case ability.Health:
		return max(0, health-c.damage)
	}
	return min(c.damage, max(1, health))
}

func (g *Game) statOfPlayer(p core.Player, slot ability.Slot) int32 {
	switch s := &g.players[p]; {
	case slot == ability.Health:
		return max(0, s.life)
	case slot == ability.Wounds:
		return max(0, limit.Add(g.fullLife(s), -s.life))
	case slot == energySlot:
		return s.energy
	case slot == playedSlot && p == g.active:
		return g.played
	}
	return 0
}

func (b board) Keywords(r ability.Ref, sight ability.Sight) ability.Keywords {
	c := *b.permanent(r)
	if sight != ability.Whole {
		b.settleKeywords(r, &c, b.keywordsWith(&c, keywords(b.abilities.Granted(r.Side(), r.Place(), sight))))
	}
	return ability.Keywords(c.keywords)
}

func (b board) UsedUp(r ability.Ref) ability.Keywords {
	return ability.Keywords(b.permanent(r).usedUp())
}

func (b board) States(r ability.Ref) (states ability.States) {
	s := &b.players[r.Side()]
	if r.Side() == b.active {
		states |= isActive
	}
	if r.Sort() == ability.Player && s.life < b.fullLife(s) || r.Sort() == ability.Creature && b.permanent(r).damage > 0 {
		states |= isDamaged
	}
	if r.Sort() == ability.Creature && r.Card() == s.heroic {
		states |= isHeroicBeing
	}
	if r.Sort() == ability.Creature && b.permanent(r).attacked {
		states |= hasAttacked
	}
	if b.abilities.IsUnder(r, ability.Stun) {
		states |= isStunned
	}
	return states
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
			Amount: a.Amount,
			Health: a.Health,
			brings: a.Brings,
			ends:   a.Ends,
			record: a.Record,
		})
	}
}

func (b board) Harm(victim ability.Ref, amount int32, rule core.RuleID) int32 {
	if victim.Sort() == ability.Player {
		b.hurt(victim.Side(), amount, rule)
		return amount
	}
	if c := b.permanent(victim); c.has(shield) && amount > 0 {
		b.breakShield(victim)
		return 0
	}
	b.wound(victim.Side(), b.permanent(victim), amount, rule)
	return amount
}
