package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// applyPassives works out each being's health, then its attack and then its keywords afresh, if
// what is in force may have changed them (BOARD-6.4, R32).
func (g *Game) applyPassives() {
	if g.abilities.Unsettled() {
		g.reappraise()
	}
}

func (g *Game) reappraise() {
	if g.ref.Listening() {
		g.tellPassives()
	} else {
		g.appraiseUnsettled()
	}
}

// applyPassivesTo is applyPassives for when a card has entered a board, or become another.
func (g *Game) applyPassivesTo(newcomer ability.Ref) {
	switch {
	case g.ref.Listening():
		g.tellPassives()
	case g.abilities.Unsettled():
		g.appraiseAll()
	case g.abilities.IsInForce() && newcomer.Sort() == ability.Creature:
		g.appraise(newcomer)
	}
}

func (g *Game) appraiseAll() {
	g.appraiseHealth()
	g.appraiseAttack()
	g.appraiseKeywords()
	g.abilities.Settled()
}

// appraiseUnsettled is appraiseAll without the stages that cannot have changed.
func (g *Game) appraiseUnsettled() {
	if g.abilities.UnsettledIn(ability.HealthStage) {
		g.appraiseHealth()
	}
	if g.abilities.UnsettledIn(ability.AttackStage) {
		g.appraiseAttack()
	}
	if g.abilities.UnsettledIn(ability.KeywordStage) {
		g.appraiseKeywords()
	}
	g.abilities.Settled()
}

func (g *Game) appraiseHealth() {
	var health ability.Sums
	g.abilities.SumHealth(&health)
	g.eachBeing(func(p core.Player, place int, c *permanent) { g.setHealthBonus(p, c, health.At(p, place)) })
}

func (g *Game) appraiseAttack() {
	var attack ability.Sums
	g.abilities.SumAttack(&attack)
	g.eachBeing(func(p core.Player, place int, c *permanent) { c.attack = max(0, g.attackWith(c, attack.At(p, place))) })
}

func (g *Game) appraiseKeywords() {
	var granted ability.Sums
	g.abilities.SumKeywords(&granted)
	g.eachBeing(func(p core.Player, place int, c *permanent) {
		g.setGranted(c.ref(p, place), keywords(granted.At(p, place)))
	})
}

// eachBeing goes through the acting side's beings, and then the other's.
func (g *Game) eachBeing(visit func(p core.Player, place int, c *permanent)) {
	for _, p := range referee.Sides(g.active) {
		board := g.players[p].board()
		for place := range board {
			if c := &board[place]; c.being {
				visit(p, place, c)
			}
		}
	}
}

// appraise is appraiseAll for one being, which an effect has changed.
func (g *Game) appraise(r ability.Ref) {
	p, place, c := r.Side(), r.Place(), g.permanent(r)
	g.setHealthBonus(p, c, g.abilities.HealthBonus(p, place, ability.Whole))
	c.attack = max(0, g.attackWith(c, g.abilities.AttackBonus(p, place, ability.Whole)))
	g.setGranted(r, keywords(g.abilities.Granted(p, place, ability.Whole)))
}

// attackWith, healthWith and keywordsWith return what a being has with what effects in force
// give it, before any floor.

func (g *Game) attackWith(c *permanent, bonus int32) int32 {
	return limit.Clamp(int64(g.def(c.card).Attack) + int64(c.attackChange) + int64(bonus))
}

func (g *Game) healthWith(c *permanent, bonus int32) int32 {
	return limit.Clamp(int64(g.def(c.card).Health) + int64(c.healthChange) + int64(bonus))
}

func (g *Game) keywordsWith(c *permanent, granted keywords) keywords {
	return g.def(c.text()).keywords.with(c.granted).with(granted)
}

func (g *Game) setHealthBonus(p core.Player, c *permanent, bonus int32) {
	c.health = max(0, g.healthWith(c, bonus))
	if c.marks.has(doomed) {
		c.damage = c.health
	}
	g.noteHealth(p, c)
}

// setGranted has a keyword that the being lacked begin anew (BOARD-R14, R36).
func (g *Game) setGranted(r ability.Ref, granted keywords) {
	c := g.permanent(r)
	given := g.keywordsWith(c, granted)
	c.renew(given &^ c.given)
	g.settleKeywords(r, c, given)
}

// settleKeywords takes a Shield that is used up off some keywords, and adds a stun (BOARD-R34).
func (g *Game) settleKeywords(r ability.Ref, c *permanent, given keywords) {
	c.given = given
	c.renewed = keywords(g.abilities.Renewed(r))
	c.keywords = given
	if c.marks.has(unshielded) && !c.renewed.has(shield) {
		c.keywords &^= shield
	}
	if g.abilities.IsUnder(r, ability.Stun) {
		c.keywords = c.with(noAttack)
	}
}

// usedUp returns the keywords of which a being has had its one use.
func (c *permanent) usedUp() (used keywords) {
	if c.marks.has(unshielded) {
		used = used.with(shield)
	}
	if c.surfaced {
		used = used.with(burrow)
	}
	return used
}

// renew gives a being its use of some keywords again.
func (c *permanent) renew(some keywords) {
	if some.has(shield) {
		c.marks &^= unshielded
	}
	if some.has(burrow) {
		c.surfaced = false
	}
}

// useUp ends what lasting effects have renewed of a keyword.
func (g *Game) useUp(r ability.Ref, keyword keywords) {
	if c := g.permanent(r); c.renewed.has(keyword) {
		c.renewed &^= keyword
		g.abilities.UseUp(r, ability.Keywords(keyword))
	}
}
