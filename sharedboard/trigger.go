package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A trigger waits in the interpreter's queue for the running card to finish (BOARD-R25).

// settle follows whatever has hurt nobody. It runs what comes of the passive abilities, and what waits.
func (g *Game) settle() {
	g.checkPassives()
	g.abilities.Run()
}

// checkPassives is checkDeaths for when only passive abilities can have changed a being.
func (g *Game) checkPassives() {
	if g.abilities.Unsettled() {
		g.checkDeaths()
	}
}

// fireTurn triggers the acting player's hero and board, oldest first, and then the opponent's
// (BOARD-R20).
func (g *Game) fireTurn(when ability.Moments) {
	g.checkPassives()
	g.abilities.Notify(&ability.Event{When: when, Side: g.active, Rule: "BOARD-R20"})
	g.abilities.Run()
}

// welcome follows the entry of a card.
func (g *Game) welcome(newest ability.Ref) {
	g.applyPassivesTo(newest)
	g.announce(newest)
}

// announce queues what a card's arrival triggers.
func (g *Game) announce(newest ability.Ref) {
	g.abilities.Trigger(newest, &ability.Event{When: ability.Summoned})
	if newest.Sort() == ability.Creature {
		g.abilities.Notify(&ability.Event{When: ability.AnySummoned, Subject: newest})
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
	g.applyPassives()
	for g.dying[core.North] || g.dying[core.South] {
		for _, p := range referee.Sides(g.active) {
			if g.dying[p] {
				g.destroyDead(p)
			}
		}
		g.applyPassives()
	}
	g.checkForWinner()
}

// destroyDead destroys p's dead together. Each card, from the hero on, is triggered in its turn:
// by its own death, or by those of the beings.
func (g *Game) destroyDead(p core.Player) {
	s := &g.players[p]
	g.dying[p] = false
	var room [maxBeings]ability.Ref
	fallen := g.appendFallen(room[:0], p)
	g.mourn(ability.PlayerRef(p), fallen)
	for place := 0; place < len(s.board()); {
		if r := g.abilities.At(p, place); s.inPlay[place].healthLeft() > 0 {
			g.mourn(r, fallen)
			place++
		} else {
			g.bury(r)
		}
	}
	for _, dead := range fallen {
		g.abilities.TriggerSide(p.Opponent(), deathOf(dead))
	}
}

// appendFallen appends p's beings without health, which effects then read as they are now (BOARD-R29).
func (g *Game) appendFallen(fallen []ability.Ref, p core.Player) []ability.Ref {
	board := g.players[p].board()
	for place := range board {
		if c := &board[place]; c.healthLeft() == 0 && c.being {
			dead := g.abilities.At(p, place)
			g.abilities.Remember(dead)
			fallen = append(fallen, dead)
		}
	}
	return fallen
}

func deathOf(being ability.Ref) *ability.Event {
	return &ability.Event{When: ability.AllyDied, Side: being.Side(), Subject: being, Rule: "BOARD-R20"}
}

// mourn triggers a card that stays, once for each being of its side that is destroyed.
func (g *Game) mourn(r ability.Ref, fallen []ability.Ref) {
	for _, dead := range fallen {
		g.abilities.Trigger(r, deathOf(dead))
	}
}

// bury takes a destroyed card off the board (BOARD-5.6).
func (g *Game) bury(r ability.Ref) {
	p, c := r.Side(), *g.permanent(r)
	g.abilities.Trigger(r, &ability.Event{When: ability.Died, Side: p, Rule: "BOARD-R20"})
	if c.being {
		g.abilities.Note(ability.TurnDeaths, p, c.card)
	}
	g.leave(r)
	g.ref.Tell("BOARD-5.6", "destroy", "{player}'s {card} is destroyed", facts{Player: p, Card: c.card})
	if !g.isToken(&c) {
		g.lay(c.owner(p), c.card, "BOARD-5.6")
	}
}
