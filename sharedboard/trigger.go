package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A source is a card whose effects are happening.
type source struct {
	rule   core.RuleID // by which they happen
	serial serial      // while it is on the board
	chosen serial      // a card on the board that it is aimed at
	card   cardset.ID
	named  cardset.ID // a card of the Afterlife that it is aimed at
	owner  core.Player
}

// A trigger waits for the running card to finish (BOARD-R25).
type trigger struct {
	serial serial
	card   cardset.ID
	owner  core.Player
	when   moment
}

func (g *Game) queue(t trigger) {
	if len(g.def(t.card).on[t.when]) > 0 {
		g.triggers = append(g.triggers, t)
	}
}

// fireSide triggers p's hero and then p's board, oldest first (BOARD-R20).
func (g *Game) fireSide(p core.Player, when moment) {
	s := &g.players[p]
	if g.abilities != nil {
		g.fireSideUnderScripts(p, when)
		return
	}
	g.queue(trigger{owner: p, card: s.hero, when: when})
	for i := range s.board() {
		g.queue(trigger{s.inPlay[i].serial, s.inPlay[i].text(), p, when})
	}
	g.runTriggers()
}

func (g *Game) runTriggers() {
	for i := 0; i < len(g.triggers) && !g.ref.Over(); i++ {
		t := g.triggers[i]
		if t.when == whenScripted {
			g.performNext()
			continue
		}
		from := source{rule: "BOARD-R20", owner: t.owner, card: t.card, serial: t.serial}
		if !g.hasLeft(&from) && g.ref.CountTrigger(t.owner) {
			g.credit(&from)
			g.ref.Tell(from.rule, "trigger", "{player}'s {card} triggers", facts{Player: t.owner, Card: t.card})
			g.fire(&from, g.def(t.card).on[t.when])
		}
	}
	g.triggers = g.triggers[:0]
	if g.abilities != nil {
		g.abilities.Queue = nil
	}
}

func (g *Game) hasLeft(from *source) bool {
	return from.serial != 0 && !g.players[from.owner].holds(from.serial)
}

// fire does effects in order, checking for deaths after each (BOARD-R20, R25).
func (g *Game) fire(from *source, effects []effect) {
	for i := 0; i < len(effects) && !g.ref.Over() && !g.hasLeft(from); i++ {
		g.resolve(from, &effects[i])
		g.checkDeaths()
	}
}

// noteHealth follows whatever may have taken the last health of a card of p's.
func (g *Game) noteHealth(p core.Player, c *permanent) {
	if c.healthLeft() == 0 {
		g.dying[p] = true
	}
}

// checkDeaths destroys what has no health left, and again if that takes away a
// bonus that kept another alive (BOARD-R11). Then it checks for a winner.
func (g *Game) checkDeaths() {
	if g.abilities != nil { // a script's passive can depend on anything
		g.applyPassives()
	}
	for g.dying != [2]bool{} {
		bonusLost := false
		for _, p := range referee.Sides(g.active) {
			if g.dying[p] {
				bonusLost = g.destroyDead(p) || bonusLost
			}
		}
		if bonusLost {
			g.applyPassives()
		}
	}
	g.checkForWinner()
}

// destroyDead destroys p's dead together, and reports whether any of them bore on others.
func (g *Game) destroyDead(p core.Player) (bonusLost bool) {
	s := &g.players[p]
	g.dying[p] = false
	deadBeings := 0
	for i := range s.board() {
		if c := &s.inPlay[i]; c.healthLeft() == 0 && c.being {
			deadBeings++
		}
	}
	fallen := g.fallen(p)
	mourn := func(card cardset.ID, s serial) {
		for range deadBeings {
			g.queue(trigger{s, card, p, whenAllyDestroyed})
		}
		for _, ev := range fallen {
			g.abilities.Rouse(g.refOf(p, s), ev)
		}
	}
	mourn(s.hero, 0)
	for place := 0; place < len(s.board()); {
		c := s.inPlay[place]
		if c.healthLeft() > 0 {
			mourn(c.text(), c.serial)
			place++
			continue
		}
		bonusLost = bonusLost || g.bearsOnOthers(&c)
		g.noteDeath(p, place)
		s.leave(place)
		g.ref.Tell("BOARD-5.6", "destroy", "{player}'s {card} is destroyed", facts{Player: p, Card: c.card})
		if !g.isToken(&c) {
			g.lay(c.owner(p), c.card, "BOARD-5.6")
		}
		g.queue(trigger{owner: p, card: c.text(), when: whenDestroyed})
	}
	for _, ev := range fallen {
		g.abilities.RouseSide(p.Opponent(), ev)
	}
	return bonusLost
}
