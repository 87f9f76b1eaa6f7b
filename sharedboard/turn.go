package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// The second player's first and fifth turns.
const firstCheatTurn, secondCheatTurn = 2, 10

// beginTurn runs the stages before the main phase (BOARD-R10).
func (g *Game) beginTurn() {
	p := g.active
	s := &g.players[p]
	g.phase = MainPhase
	for i := range s.board() {
		s.inPlay[i].fever = false // BOARD-R15
	}
	g.ref.CreditNone()
	g.ref.Tell("BOARD-3.1", "turn", "Turn {n} is {player}'s", facts{Player: p, N: g.turn})

	earlierTurns := int64(g.turn-1) / 2
	supply := int64(g.options.energyStart) + earlierTurns*int64(g.options.energyStep)
	s.energy = int32(min(supply, int64(g.options.EnergyCap)))
	g.ref.Tell("BOARD-R4", "energy", "{player} has {n} energy", facts{Player: p, N: s.energy})
	switch {
	case g.turn == firstCheatTurn:
		g.gainCheat(p, 1, "BOARD-4.5")
	case g.turn == secondCheatTurn && !g.options.FirstCheatOnly:
		g.gainCheat(p, 1, "BOARD-4.7")
	}

	for i := range s.board() {
		c := &s.inPlay[i]
		g.mend(p, c, c.damage, "BOARD-3.2")
	}
	g.fireTurn(ability.TurnStart)
	if g.turn > 1 && !g.ref.Over() { // BOARD-2.6
		g.ref.CreditNone()
		g.draw(p, 1, "BOARD-3.3")
		g.checkForWinner()
	}
}

func (g *Game) endTurn() {
	p := g.active
	s := &g.players[p]
	g.fireTurn(ability.TurnEnd)
	if g.options.UnspentEnergyHurts && s.energy > 0 && !g.ref.Over() {
		g.ref.CreditNone()
		g.hurt(p.Opponent(), s.energy, "BOARD-R5")
		g.checkForWinner()
	}
	if !g.ref.Over() {
		g.abilities.EndTurn()
		g.settle()
	}
	if g.ref.Over() {
		return
	}
	for i := range s.board() {
		s.inPlay[i].attacked, s.inPlay[i].used = false, 0
		s.inPlay[i].marks &^= attackedTwice
	}
	g.played = 0
	s.energy = 0 // BOARD-R5
	g.active = p.Opponent()
	g.turn = limit.Add(g.turn, 1)
	g.clock = 0
	g.timeAdded = 0
	g.beginTurn()
}

func (g *Game) checkExtend(s *player) referee.Verdict {
	if int(s.extensionsUsed) >= g.options.extensions {
		return referee.Forbid("BOARD-3.7", "the player has no extension left")
	}
	return referee.Allow()
}

func (g *Game) timeLeft() int32 { return turnSeconds + g.timeAdded - g.clock }

func (g *Game) extend(p core.Player) {
	g.players[p].extensionsUsed++
	g.timeAdded += int32(g.options.ExtensionSeconds)
	g.ref.Tell("BOARD-3.7", "extend", "{player} extends the timer and has {n} s left",
		facts{Player: p, N: g.timeLeft()})
}

// wait lets time pass in p's turn (BOARD-3.6, R21).
func (g *Game) wait(p core.Player, seconds int32) {
	if g.phase != MainPhase || p != g.active {
		return
	}
	g.clock += min(seconds, g.timeLeft())
	if g.timeLeft() > 0 {
		g.ref.Tell("BOARD-3.6", "clock", "{player} has {n} s left", facts{Player: p, N: g.timeLeft()})
		return
	}
	g.trading, g.players[p].picked = false, 0
	g.tellTimeout(p)
	g.dropQuestions()
	if !g.ref.Over() {
		g.endTurn()
	}
}
