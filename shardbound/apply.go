package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// Apply plays an action for a Binder, and runs the duel on to its next choice.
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

// carryOut plays a legal action, and runs the duel on to its next choice.
func (g *Game) carryOut(p core.Player, a Action) {
	if g.isOnTop(resolving) && a.verb != concede {
		g.answer(p, a)
	} else {
		g.play(p, a)
	}
	g.settle()
	g.ref.CheckLength(p)
	if g.ref.Over() {
		g.abilities.Run() // which now only spends the cards
	}
	g.abilities.Forget()
	g.ref.CountAction(p)
	if g.ref.Over() {
		g.pending.size = 0
	}
	if g.ref.Listening() {
		g.tellQuestion()
	}
}

func (g *Game) check(p core.Player, a Action) referee.Verdict {
	if v := g.ref.Admit(p); v.Forbidden() || a.verb == concede {
		return v
	}
	if g.pending.size > 0 {
		return g.checkAnswer(p, a)
	}
	switch a.verb {
	case summon, summonInDefense, set:
		if a.verb == set && g.def(a.card).Kind == TrapCard {
			return g.checkSetTrap(p, a.move)
		}
		return g.checkSummon(p, a.move)
	case flip, switchPosition:
		return g.checkPositionChange(p, a.move)
	case cast:
		return g.checkCast(p, a)
	case attack:
		return g.checkAttack(p, a)
	case activate:
		return g.checkActivate(p, a.place)
	case beginBattle, endBattle, endTurn:
		return g.checkAdvance(p, a.verb)
	}
	return g.refuseUnasked(p, a)
}

func (g *Game) play(p core.Player, a Action) {
	switch a.verb {
	case summon, summonInDefense, set:
		if g.def(a.card).Kind == TrapCard {
			g.setTrap(p, a.card)
		} else {
			g.summon(p, a.move)
		}
	case flip, switchPosition:
		g.changePosition(p, a.place)
	case cast:
		g.cast(p, a)
	case attack:
		g.declareAttack(p, a)
	case beginBattle, endBattle, endTurn:
		g.advance(a.verb)
	case activate:
		g.activate(p, a.place)
	case spring:
		g.spring(p, a)
	case decline:
		g.decline(p)
	case choose:
		g.fireOnSummon(g.pending.pop(), a.target)
	case pick:
		g.pick(p, a.target)
	case discard:
		g.discard(p, a.card)
	case concede:
		g.ref.Concede(p)
	}
}
