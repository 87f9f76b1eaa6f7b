package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// A passive is a card in play that has passive abilities.
type passive struct {
	serial serial
	card   cardset.ID
	owner  core.Player
}

// applyPassives works out each being's attack, health and keywords afresh. It
// follows every change to a board (BOARD-6.4).
func (g *Game) applyPassives() {
	if g.ref.Listening() {
		g.tellPassives()
	}
	if g.abilities != nil {
		g.applyScripts()
	} else {
		g.appraiseAll()
	}
}

// applyPassivesAfter is applyPassives for when all that has happened is that a card has entered
// p's board. Unless it has a passive ability, no other card has changed.
func (g *Game) applyPassivesAfter(p core.Player, newcomer *permanent) {
	if g.bearsOnOthers(newcomer) {
		g.applyPassives()
		return
	}
	var room passiveRoom
	g.appraise(p, newcomer, g.passives(room[:0]))
}

// bearsOnOthers reports whether a card's coming or going calls for applyPassives. A script can
// depend on any card, and a listener's books follow them all.
func (g *Game) bearsOnOthers(c *permanent) bool {
	return len(g.def(c.card).on[whileInPlay]) > 0 || g.abilities != nil || g.ref.Listening()
}

// passiveRoom holds every source without an allocation.
type passiveRoom [2 * (1 + maxBeings + maxAuras)]passive

func (g *Game) appraiseAll() {
	var room passiveRoom
	sources := g.passives(room[:0])
	for _, p := range referee.Sides(g.active) {
		for i := range g.players[p].board() {
			g.appraise(p, &g.players[p].inPlay[i], sources)
		}
	}
}

// passives appends the cards in play that have passive abilities.
func (g *Game) passives(sources []passive) []passive {
	for _, p := range referee.Sides(g.active) {
		s := &g.players[p]
		if len(g.def(s.hero).on[whileInPlay]) > 0 {
			sources = append(sources, passive{owner: p, card: s.hero})
		}
		for i := range s.board() {
			if c := &s.inPlay[i]; len(g.def(c.text()).on[whileInPlay]) > 0 {
				sources = append(sources, passive{c.serial, c.card, p})
			}
		}
	}
	return sources
}

// isUnder reports whether a passive ability reaches a being of p's.
func (g *Game) isUnder(p core.Player, c *permanent, from passive, e *effect) bool {
	return e.target.sides.Has(p == from.owner) && e.target.includes(&g.players[p], c, from.serial)
}

// An appraisal is what a being has, as its passive bonuses are added up.
type appraisal struct {
	attack, health int64
	keywords       keywords
}

func boosted(a appraisal, e *effect) appraisal {
	a.attack += int64(e.Attack)
	a.health += int64(e.Health)
	return a
}

func granted(a appraisal, e *effect) appraisal {
	a.keywords = a.keywords.with(e.grants)
	return a
}

func (g *Game) appraise(p core.Player, c *permanent, sources []passive) {
	if !c.being {
		c.health = 1
		g.noteHealth(p, c)
		return
	}
	d := g.def(c.card)
	sum := appraisal{
		attack:   int64(d.Attack) + int64(c.attackChange),
		health:   int64(d.Health) + int64(c.healthChange),
		keywords: g.def(c.text()).keywords.with(c.granted),
	}
	if g.abilities != nil {
		sum = g.scriptedAppraisal(g.refOf(p, c.serial), ability.Whole)
	}
	for _, from := range sources {
		passives := g.def(from.card).on[whileInPlay]
		for i := range passives {
			e := &passives[i]
			if g.isUnder(p, c, from, e) {
				sum = e.deed.passive(sum, e)
			}
		}
	}
	c.attack = max(0, limit.Clamp(sum.attack))
	c.health = max(0, limit.Clamp(sum.health))
	g.noteHealth(p, c)
	c.keywords = sum.keywords
	if c.marks.has(unshielded) {
		c.keywords &^= shield
	}
}
