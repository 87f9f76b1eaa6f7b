package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

func (g *Game) checkCast(p core.Player, a Action) referee.Verdict {
	d := g.def(a.card)
	switch {
	case d.Kind != SpellCard:
		return referee.Forbid("SHARD-6.1", "only a spell can be cast")
	case !g.mayBuild(p):
		return referee.Forbid("SHARD-6.1", "a spell is cast in its owner's Build or End")
	case d.script != nil && g.abilities != nil: // without a table, it is no card of this duel
		return g.checkPlay(p, a.card).And(checkAim(g.spellAims(p, a.card), a.target))
	}
	v := g.checkPlay(p, a.card).And(g.checkSomethingToAffect(p, d)).And(g.checkTarget(p, d, a.target))
	if v == wrongTarget && g.countTargets(p, d) == 0 {
		return idleSpell
	}
	return v
}

var idleSpell = referee.Forbid("SHARD-6.3", "the spell has nothing to affect")

// checkSomethingToAffect judges a spell that has no chosen target; checkTarget
// does the same for the others. Both read only what the caster sees (SHARD-R12).
// A Binder is always there to affect (SHARD-R24).
func (g *Game) checkSomethingToAffect(p core.Player, d *definition) referee.Verdict {
	if d.choice != nil {
		return referee.Allow()
	}
	u := use{owner: p}
	for i := range d.effects {
		e := &d.effects[i]
		if e.target.thing != aCreature || g.reached(u, e, p) != 0 || g.reached(u, e, p.Opponent()) != 0 {
			return referee.Allow()
		}
	}
	return idleSpell
}

func (g *Game) cast(p core.Player, a Action) {
	u := use{rule: "SHARD-6.2", owner: p, card: a.card, chosen: a.target}
	if g.def(a.card).fuses() { // it stays in the hand until the last material is picked
		g.tellCast(p, a.card)
		g.resolve(u)
		return
	}
	g.binders[p].hand.Remove(a.card)
	g.tellCast(p, a.card)
	if g.def(a.card).script != nil {
		g.begin(g.useOf(p, a.card, u.rule), a.target)
		return
	}
	g.resolve(u)
	g.spend(p, a.card, "SHARD-6.2")
}

// spend puts a spell or trap that has resolved in the Dust.
func (g *Game) spend(p core.Player, card cardset.ID, rule core.RuleID) {
	g.binders[p].dust.Push(card)
	g.ref.Tell(rule, "dust", "{card} goes to {player}'s Dust", facts{Player: p, Card: card})
}
