package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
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
	}
	u := g.usualUse(p, a.card, "SHARD-6.2")
	v := g.checkPlay(p, a.card).And(g.checkSomethingToAffect(&u)).And(g.checkTarget(&u, a.target))
	if v == wrongTarget && g.abilities.CountCandidates(&u) == 0 {
		return idleSpell
	}
	return v
}

var idleSpell = referee.Forbid("SHARD-6.3", "the spell has nothing to affect")

// checkSomethingToAffect judges a spell that has no chosen target; checkTarget
// does the same for the others. Both read only what the caster sees (SHARD-R12).
// A Binder is always there to affect (SHARD-R24).
func (g *Game) checkSomethingToAffect(u *ability.Use) referee.Verdict {
	u.FromHand()
	if v := g.checkRequirements(u); v.Forbidden() || g.def(u.Card).choice != nil || g.abilities.WouldAffect(u) {
		return v
	}
	return idleSpell
}

func (g *Game) checkRequirements(u *ability.Use) referee.Verdict {
	if g.def(u.Card).requires && !g.abilities.MeetsRequirements(u) {
		return referee.Forbid("SHARD-R44", "an effect that the card requires cannot happen in full")
	}
	return referee.Allow()
}

func (g *Game) cast(p core.Player, a Action) {
	u := g.usualUse(p, a.card, "SHARD-6.2")
	g.abilities.Note(ability.TurnPlays, p, a.card)
	if g.def(a.card).fuses() {
		g.castFusion(u, a.target)
		return
	}
	g.binders[p].takeFromHand(a.card)
	g.tellCast(p, a.card)
	g.begin(u, a.target)
}

// castFusion leaves the spell in the hand until the last material is picked, unless its condition fails.
func (g *Game) castFusion(u ability.Use, creature target) {
	g.tellCast(u.Owner, u.Card)
	u.Marks = ability.Told
	g.aim(&u, creature)
	g.abilities.Perform(&u)
	if !g.isOnTop(fusing) {
		g.binders[u.Owner].takeFromHand(u.Card)
		g.spend(u.Owner, u.Card, "SHARD-6.2")
	}
}

// spend puts a spell or trap that has resolved in the Dust.
func (g *Game) spend(p core.Player, card cardset.ID, rule core.RuleID) {
	g.push(p, &g.binders[p].dust, card)
	g.ref.Tell(rule, "dust", "{card} goes to {player}'s Dust", facts{Player: p, Card: card})
}
