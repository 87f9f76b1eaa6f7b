package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

var income = amountOf(Neutral, 1)

// beginTurn runs the start-of-turn steps for the acting side (WYRD-R8).
func (g *Game) beginTurn() {
	p := g.active
	m := &g.mages[p]
	g.ref.CreditNone()
	g.ref.Tell("WYRD-1.1", "turn", "Turn {n} is {player}'s", facts{Player: p, N: g.turn})
	if g.options.WrathFirst && !g.roundEnding {
		g.wrath()
	}
	if g.ref.Over() {
		return
	}
	if g.abilities.Spend(ability.PlayerRef(p), ability.Skip) {
		g.ref.Tell("WYRD-R34", "miss", "{player} misses the turn", facts{Player: p})
		g.passTurn()
		return
	}
	g.changeEnergy(p, income, "WYRD-2.1")
	g.updateTemporary(p)
	g.fireCreatures(&source{owner: p, rule: "WYRD-2.3"}, g.callRoll(m), atTurnStart)
	g.fireEach(&source{owner: p, rule: "WYRD-2.4"}, m.skills, atTurnStart)
	g.fireEach(&source{owner: p, rule: "WYRD-2.5"}, m.artifacts, atTurnStart)
	g.abilities.NotifyAttached(&ability.Event{When: atTurnStart, Side: p}) // WYRD-R40
	g.abilities.Run()
}

// endTurn follows the scroll, the pass or the skip (WYRD-3.3, R4).
func (g *Game) endTurn() {
	g.attack(g.active)
	if g.ref.Over() || g.strikes != nil { // a preview ends here
		return
	}
	g.abilities.Notify(&ability.Event{When: ability.TurnEnd, Side: g.active})
	g.abilities.Run()
	g.passTurn()
}

// passTurn closes a turn, and begins the next.
func (g *Game) passTurn() {
	if g.ref.Over() {
		return
	}
	g.abilities.EndTurn()
	if g.abilities.Run(); g.ref.Over() { // by what an attachment does as it ends
		return
	}
	numberEnds := g.roundEnding || !g.options.CountRounds // WYRD-R3
	if numberEnds && !g.options.WrathFirst {
		g.wrath()
		if g.ref.Over() {
			return
		}
	}
	for p := range g.mages {
		g.mages[p].arrived = 0
	}
	if numberEnds {
		g.turn++
	}
	g.active = g.active.Opponent()
	g.roundEnding = !numberEnds
	g.runeUsed = false
	g.clock = 0
	g.beginTurn()
}

// wrath strikes both mages once its turn has come, and draws the last turn (WYRD-R7).
func (g *Game) wrath() {
	if g.turn < wrathTurn {
		return
	}
	damage := g.turn - wrathTurn + 1
	g.ref.CreditNone()
	g.ref.Tell("WYRD-7.1", "wrath", "The Wrath of the Gods strikes for {n}", facts{Player: g.active, N: damage})
	for _, p := range referee.Sides(g.active) {
		g.hurt(p, damage, "WYRD-7.1")
	}
	g.checkForWinner("WYRD-7.2", "WYRD-7.3")
	if g.turn == lastTurn {
		g.ref.Draw(g.active, "WYRD-8.3", "Both mages are alive on turn 70")
	}
}

// wait lets time pass in p's turn (WYRD-3.5, 3.6, R18).
func (g *Game) wait(p core.Player, seconds int32) {
	g.clock = min(g.clock+seconds, turnSeconds)
	switch {
	case g.clock < turnSeconds:
		g.ref.Tell("WYRD-3.5", "clock", "{player} has {n} s left", facts{Player: p, N: turnSeconds - g.clock})
	case g.options.TrainingCenter:
		g.ref.Tell("WYRD-3.6", "timeout", "{player} runs out of time, and the turn is skipped", facts{Player: p})
		g.endTurn()
	default:
		g.ref.Lose(p, "WYRD-3.5", "runs out of time")
	}
}
