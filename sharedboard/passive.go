package sharedboard

import (
	"github.com/duelrules/duelrules/core"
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
	sources := make([]passive, 0, 2*(1+maxBeings+maxAuras))
	for _, p := range referee.Sides(g.active) {
		s := &g.players[p]
		if len(g.def(s.hero).on[whileInPlay]) > 0 {
			sources = append(sources, passive{owner: p, card: s.hero})
		}
		for i := range s.board() {
			if c := &s.inPlay[i]; len(g.def(c.card).on[whileInPlay]) > 0 {
				sources = append(sources, passive{c.serial, c.card, p})
			}
		}
	}
	for _, p := range referee.Sides(g.active) {
		for i := range g.players[p].board() {
			g.appraise(p, &g.players[p].inPlay[i], sources)
		}
	}
}

func (g *Game) appraise(p core.Player, c *permanent, sources []passive) {
	if !c.being {
		c.health = 1
		return
	}
	d := g.def(c.card)
	attack, health := int64(d.Attack)+int64(c.attackChange), int64(d.Health)+int64(c.healthChange)
	c.keywords = d.keywords.with(c.granted)
	for _, from := range sources {
		passives := g.def(from.card).on[whileInPlay]
		for j := range passives {
			if e := &passives[j]; g.reaches(&source{owner: from.owner, serial: from.serial}, e.Target, p, c) {
				attack, health, c.keywords = attack+int64(e.Attack), health+int64(e.Health), c.with(e.grants)
			}
		}
	}
	c.attack, c.health = max(0, limit.Clamp(attack)), max(0, limit.Clamp(health))
}
