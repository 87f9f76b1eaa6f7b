package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// mayBuild reports whether it is p's Build or End (SHARD-2.6, 2.10).
func (g *Game) mayBuild(p core.Player) bool { return p == g.active && g.phase != BattlePhase }

// checkPlay checks the timing of a creature or trap, and that p holds it.
func (g *Game) checkPlay(p core.Player, card cardset.ID) referee.Verdict {
	switch {
	case p != g.active:
		return referee.Forbid("SHARD-2.6", "cards are played in their owner's turn")
	case !g.mayBuild(p):
		return referee.Forbid("SHARD-2.8", "no card can be played during Battle")
	case !g.binders[p].hand.Has(card):
		return referee.Forbid("SHARD-2.6", "that card is not in the hand")
	}
	return g.checkBar(p, card)
}

func (g *Game) checkBar(p core.Player, card cardset.ID) referee.Verdict {
	if g.abilities.Bars(p, card) {
		return referee.Forbid("SHARD-R41", "an effect bars the card")
	}
	return referee.Allow()
}

var exitsOf = [...][]verb{BuildPhase: {beginBattle, endTurn}, BattlePhase: {endBattle, endTurn}, EndPhase: {endTurn}}

// exits returns the ways to leave the phase.
func (g *Game) exits() []verb { return exitsOf[g.phase] }

func (g *Game) checkAdvance(p core.Player, v verb) referee.Verdict {
	switch {
	case p != g.active:
		return referee.Forbid("SHARD-2.3", "it is the opponent's turn")
	case !slices.Contains(g.exits(), v):
		return referee.Forbid("SHARD-2.3", "Battle comes once a turn, between Build and End")
	}
	return referee.Allow()
}

// advance moves to a later phase. Ending the turn passes those that remain.
func (g *Game) advance(v verb) {
	about := facts{Player: g.active}
	switch v {
	case beginBattle:
		g.phase = BattlePhase
		g.ref.Tell("SHARD-2.3", "phase", "{player}'s Battle phase begins", about)
	case endBattle:
		g.phase = EndPhase
		g.ref.Tell("SHARD-2.3", "phase", "{player}'s End phase begins", about)
	default:
		g.phase = EndPhase
		g.pending.push(step{kind: discarding, player: g.active})
		g.abilities.Notify(&ability.Event{When: ability.TurnEnd, Side: g.active})
	}
}

func (g *Game) discard(p core.Player, card cardset.ID) {
	b := &g.binders[p]
	b.takeFromHand(card)
	g.push(p, &b.dust, card)
	g.ref.Tell("SHARD-2.11", "discard", "{player} discards {card}", facts{Player: p, Card: card})
}

func (g *Game) passTurn() {
	g.abilities.EndTurn()
	g.endTurnFor(g.active)
	g.endTurnFor(g.active.Opponent())
	g.active = g.active.Opponent()
	g.turn = limit.Add(g.turn, 1)
	g.beginTurn()
}

// endTurnFor clears what lasts for a turn on p's side, and arms p's traps (SHARD-6.5).
func (g *Game) endTurnFor(p core.Player) {
	b := &g.binders[p]
	for _, place := range b.occupied.List() {
		c := &b.field[place]
		c.arrived = false
		c.attacked = false
		c.changed = false
		c.marks &^= attackedTwice | activated
		if c.turnChange != 0 {
			c.turnChange = 0
			g.tellPower(p, c, "SHARD-R10")
		}
	}
	for i := range b.traps {
		b.traps[i].unarmed = false
	}
}

func (g *Game) beginTurn() {
	g.phase, g.allowanceSpent = BuildPhase, false
	g.ref.Tell("SHARD-2.3", "turn", "Turn {n} is {player}'s", facts{Player: g.active, N: g.turn})
	if g.turn > 1 { // SHARD-2.5
		g.draw(g.active, 1, "SHARD-2.4")
	}
	g.abilities.Notify(&ability.Event{When: ability.TurnStart, Side: g.active})
}

func (g *Game) draw(p core.Player, count int, rule core.RuleID) {
	b := &g.binders[p]
	for range count {
		if b.deck.Len() == 0 {
			g.ref.Lose(p, "SHARD-1.3", "must draw from an empty deck")
			return
		}
		card := b.deck.Pop()
		g.push(p, &b.hand, card)
		if b.memory.KnowsDeck() {
			b.memory.Gain(p, card, b.memory.TakeFromDeck(b.deck.Len()))
		}
		g.ref.Confide(rule, "draw", "{player} draws {card}", "{player} draws a card", facts{Player: p, Card: card})
	}
}
