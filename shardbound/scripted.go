package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// Fights and triggers, as scripts change them.

// has reports whether a creature has a keyword, in a duel with scripts.
func (g *Game) has(c *creature, keyword ability.Keywords) bool {
	return g.abilities != nil && g.hasByScript(c, keyword)
}

func (g *Game) hasByScript(c *creature, keyword ability.Keywords) bool {
	return g.abilities.Has(g.refOf(c), keyword)
}

// checkLure checks that the creature in a place of p's may be attacked (SHARD-R34).
func (g *Game) checkLure(p core.Player, place uint8) referee.Verdict {
	if g.abilities != nil && g.isLuredAway(p, place) {
		return referee.Forbid("SHARD-R34", "a creature with Lure must be attacked")
	}
	return referee.Allow()
}

func (g *Game) isLuredAway(p core.Player, place uint8) bool {
	var luring places
	for _, other := range g.binders[p].occupied.List() {
		if g.has(&g.binders[p].field[other], lure) {
			luring = luring.With(other)
		}
	}
	return luring != 0 && !luring.Has(place)
}

func (g *Game) combatants(s step) (attacker, victim ability.Ref) {
	if s.target == direct {
		return g.refAt(s.player, s.place), ability.PlayerRef(s.player.Opponent())
	}
	return g.refAt(s.player, s.place), g.refAt(s.player.Opponent(), s.target)
}

// spare keeps an Unyielding creature from falling (SHARD-R34).
func (g *Game) spare(f Fight, attacker, target *creature) Fight {
	f.AttackerFalls = f.AttackerFalls && g.yields(attacker)
	f.TargetFalls = f.TargetFalls && g.yields(target)
	return f
}

func (g *Game) yields(c *creature) bool {
	if !g.has(c, unyielding) {
		return true
	}
	r := g.refOf(c)
	g.ref.Tell("SHARD-R34", "hold", "{player}'s {card} is Unyielding", facts{Player: r.Side, Card: c.card})
	return false
}

// hits returns the damage of a fight to the target's owner, and to the attacker's (SHARD-R31).
func (g *Game) hits(s step, f Fight) [2]ability.Hit {
	attacker, victim := g.combatants(s)
	hit := func(by ability.Ref, amount int) ability.Hit {
		to := ability.PlayerRef(by.Side.Opponent())
		return ability.Hit{By: by.AsDealer(), InFight: true, Victim: to, Amount: int32(amount), Rule: f.Rule}
	}
	return [...]ability.Hit{hit(attacker, f.TargetOwnerDamage), hit(victim, f.AttackerOwnerDamage)}
}

// dealFightDamage deals it while both creatures stand, notes the fight's triggers, and returns
// what is left to do.
func (g *Game) dealFightDamage(s step, f Fight) Fight {
	for _, hit := range g.hits(s, f) {
		g.abilities.Deal(hit)
	}
	if attacker, victim := g.combatants(s); victim.Sort == ability.Creature {
		g.noteFought(attacker, victim, f.TargetFalls)
		g.noteFought(victim, attacker, f.AttackerFalls)
	}
	f.TargetOwnerDamage, f.AttackerOwnerDamage = 0, 0
	return f
}

func (g *Game) noteFought(own, other ability.Ref, otherFalls bool) {
	g.abilities.Rouse(own, ability.Event{When: ability.Fought, Subject: other})
	if otherFalls {
		g.abilities.Felled(own, other)
	}
}

// asScripted returns what the scripts would make of a fight. It spends their uses, so it is for a copy.
func (g *Game) asScripted(f Fight, s step) Fight {
	if s.target != direct {
		f = g.spare(f, &g.binders[s.player].field[s.place], &g.binders[s.player.Opponent()].field[s.target])
	}
	hits := g.hits(s, f)
	f.TargetOwnerDamage = int(g.abilities.Alter(hits[0]).Amount)
	f.AttackerOwnerDamage = int(g.abilities.Alter(hits[1]).Amount)
	return f
}

// dealerOf returns the card behind effects that need no script.
func (g *Game) dealerOf(u use) ability.Dealer {
	if r := g.refAt(u.owner, u.cause); r.Card == u.card {
		return r.AsDealer()
	}
	return ability.Dealer{Card: u.card, Owner: u.owner}
}

func (g *Game) rouse(p core.Player, place uint8, when ability.Moments) {
	if g.abilities != nil {
		g.abilities.Rouse(g.refAt(p, place), ability.Event{When: when})
	}
}

func (g *Game) noteTurn(when ability.Moments) {
	if g.abilities != nil {
		g.abilities.Notify(ability.Event{When: when, Side: g.active})
	}
}

// noteLeaving comes just before a creature leaves the field. How are the moments that this also
// is. A set creature shows its card only if that goes to the Dust.
func (g *Game) noteLeaving(p core.Player, place uint8, how ability.Moments) {
	if g.abilities != nil {
		g.tellScriptsOfLeaving(p, place, how)
	}
}

func (g *Game) tellScriptsOfLeaving(p core.Player, place uint8, how ability.Moments) {
	if c := &g.binders[p].field[place]; c.stance == FaceDown && how.Has(ability.Discarded) {
		c.stance = DefensePosition
	}
	r := g.refAt(p, place)
	g.abilities.Rouse(r, ability.Event{When: ability.Left | how})
	if how.Has(ability.Died) {
		g.abilities.Notify(ability.Event{When: ability.AllyDied, Side: p, Subject: r})
	}
	g.abilities.Clear(r)
}
