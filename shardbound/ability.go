package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// abilityOf returns the activated ability of a creature. A set one has none.
func (g *Game) abilityOf(c *creature) ability.Use {
	u := ability.Use{Card: c.card, Owner: c.side, Rule: "SHARD-R36", Self: c.ref(), Marks: ability.Told}
	if c.stance != FaceDown {
		u.Effects = g.def(c.card).activated
	}
	return u
}

func (g *Game) checkActivate(p core.Player, place uint8) referee.Verdict {
	b := &g.binders[p]
	switch {
	case !g.mayBuild(p):
		return referee.Forbid("SHARD-R36", "an ability is used in its controller's Build or End")
	case !b.occupied.Has(place) || g.abilityOf(&b.field[place]).Effects == 0:
		return referee.Forbid("SHARD-R36", "there is no face-up creature with an ability in that place")
	}
	u := g.abilityOf(&b.field[place])
	switch {
	case b.field[place].marks.has(activated) && !g.abilities.HasUseLeft(&u):
		return referee.Forbid("SHARD-R36", "the ability has been used this turn already")
	case !g.hasSomethingToAffect(u):
		return referee.Forbid("SHARD-R36", "the ability has nothing to affect")
	}
	return g.checkRequirements(&u)
}

func (g *Game) hasSomethingToAffect(u ability.Use) bool {
	if g.def(u.Card).script.Choice(u.Effects) != nil {
		return g.abilities.CountCandidates(&u) > 0
	}
	return g.abilities.WouldAffect(&u)
}

func (g *Game) activate(p core.Player, place uint8) {
	c := &g.binders[p].field[place]
	u := g.abilityOf(c)
	c.marks |= activated
	g.abilities.CountUse(&u)
	g.ref.Credit(c.card, referee.At(p, int(place)))
	g.ref.Tell("SHARD-R36", "activate", "{player} activates {card}", facts{Player: p, Card: c.card})
	g.abilities.Enqueue(&u)
}
