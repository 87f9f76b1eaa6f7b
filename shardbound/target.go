package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// usualUse returns the usual effects of a card of p's: a creature's On summon, or those of a spell or trap.
func (g *Game) usualUse(p core.Player, card cardset.ID, rule core.RuleID) ability.Use {
	return ability.Use{Card: card, Effects: g.def(card).usual, Owner: p, Rule: rule}
}

// checkTarget checks the target that has been chosen for a card's usual effects.
func (g *Game) checkTarget(u *ability.Use, t target) referee.Verdict {
	choice := g.def(u.Card).choice
	if choice == nil {
		if t.zone != nowhere {
			return referee.Forbid("SHARD-R21", "the card takes no target")
		}
		return referee.Allow()
	}
	v := referee.Allow()
	switch word := Target(choice.Name); word {
	case Strongest:
		v = g.checkRevival(&g.binders[u.Owner], t.card)
	case HandOrField, OwnDust:
		v = g.checkFusion(&g.binders[u.Owner], word, t.card).And(g.checkBar(u.Owner, t.card))
	}
	if v.Allowed() && !g.isCandidate(u, t) {
		return wrongTarget
	}
	return v
}

var wrongTarget = referee.Forbid("SHARD-R21", "the card must name a target that it can affect")

func (g *Game) isCandidate(u *ability.Use, t target) (found bool) {
	g.abilities.Candidates(u, func(r ability.Ref) bool {
		found = targetOf(u.Owner, r) == t
		return !found
	})
	return found
}

// targetOf returns a thing as p's target.
func targetOf(p core.Player, r ability.Ref) target {
	own, enemy := target{zone: ownField, place: uint8(r.Place())}, enemyField
	switch r.Sort() {
	case ability.Fixture:
		own, enemy = target{zone: ownTraps, place: uint8(r.Place()) - maxPlaces}, enemyTraps
	case ability.Loose:
		own, enemy = target{zone: byName, card: r.Card()}, enemyByName
	}
	if r.Side() != p {
		own.zone = enemy
	}
	return own
}

// aim gives a use the target that its owner has chosen, if any.
func (g *Game) aim(u *ability.Use, t target) {
	switch p := u.Owner; t.zone {
	case ownField:
		u.Aim(g.abilities.At(p, int(t.place)))
	case enemyField:
		u.Aim(g.abilities.At(p.Opponent(), int(t.place)))
	case enemyTraps:
		u.Aim(g.abilities.At(p.Opponent(), maxPlaces+int(t.place)))
	case byName:
		u.Aim(ability.CardRef(p, 0, t.card))
	}
}

// begin queues a spell or trap, which is in no zone until it has resolved.
func (g *Game) begin(u ability.Use, t target) {
	u.Marks = ability.Told | ability.Spent
	g.aim(&u, t)
	g.abilities.Enqueue(&u)
}
