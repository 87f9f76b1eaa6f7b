package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// Apply plays an action for a player, and runs the game on to its next choice.
// If the rules forbid the action, Apply changes nothing and returns a
// *core.Refusal. An action of a game with other cards is read by its text.
func (g *Game) Apply(p core.Player, a Action) (err error) {
	if a.names != g.ref.Names || g.cards == nil {
		if a, err = g.ParseAction(a.String()); err != nil {
			return err
		}
	}
	if v := g.check(p, a); v.Forbidden() {
		return v.Err()
	}
	g.carryOut(p, a)
	return nil
}

// carryOut plays a legal action, and runs the game on to its next choice.
func (g *Game) carryOut(p core.Player, a Action) {
	g.asking, g.asksOpponent = false, false
	g.play(p, a)
	g.settle()
	if !g.abilities.IsIdle() {
		g.ask(p)
	}
	g.abilities.Forget()
	g.ref.CountAction(p)
}

func (g *Game) check(p core.Player, a Action) referee.Verdict {
	switch v := g.ref.Admit(p); {
	case v.Forbidden() || a.verb == concede || a.verb == wait && p == g.ToAct():
		return v
	case g.phase != MainPhase:
		return g.checkSetup(p, a)
	case g.asking && (a.verb != extend || p != g.active || g.asksOpponent):
		return g.checkAnswer(p, a)
	case p != g.active:
		return referee.Forbid("BOARD-3.1", "it is the opponent's turn")
	case a.verb == extend:
		return g.checkExtend(&g.players[p])
	case g.trading && a.verb == discard:
		return g.players[p].checkPick(a.card, "BOARD-3.4")
	case g.trading:
		return referee.Forbid("BOARD-3.4", "a trade is waiting for its 3 discards")
	}
	return g.checkMain(p, a)
}

func (g *Game) checkMain(p core.Player, a Action) referee.Verdict {
	switch a.verb {
	case play, playShared:
		return g.checkPlay(p, a)
	case activate:
		return g.checkActivate(p, a)
	case attack:
		return g.checkAttack(p, a)
	case trade:
		return g.players[p].checkTrade()
	case discard:
		return referee.Forbid("BOARD-3.4", "cards are discarded only in a trade")
	case replace, keep:
		return referee.Forbid("BOARD-2.5", "a player replaces cards once only, before the first turn")
	case choose, accept, decline:
		return referee.Forbid("BOARD-R47", "no effect is waiting for an answer")
	case ban:
		return referee.Forbid("BOARD-2.2", "the bans have been made")
	case goFirst, goSecond:
		return referee.Forbid("BOARD-2.1", "the starting player has been chosen")
	}
	return referee.Allow()
}

func (g *Game) play(p core.Player, a Action) {
	switch a.verb {
	case goFirst:
		g.chooseStarter(p, "BOARD-2.1")
	case goSecond:
		g.chooseStarter(p.Opponent(), "BOARD-2.1")
	case ban:
		g.banCard(p, a.card)
	case replace:
		g.replace(p, a.card)
	case keep:
		g.keep(p)
	case play, playShared:
		g.playCard(p, a)
	case activate:
		g.activate(p, a)
	case attack:
		g.attack(p, a)
	case trade:
		g.beginTrade(p)
	case discard:
		g.discard(p, a.card)
	case choose, accept, decline:
		g.answer(p, a)
	case extend:
		g.extend(p)
	case endTurn:
		g.endTurn()
	case wait:
		g.wait(p, int32(a.number))
	case concede:
		g.ref.Concede(p)
	}
}
