package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// Apply plays an action for a mage, and runs the battle on to its next choice.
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

// carryOut plays a legal action, and runs the battle on to its next choice.
func (g *Game) carryOut(p core.Player, a Action) {
	g.play(p, a)
	g.abilities.Forget()
	g.ref.CountAction(p)
}

func (g *Game) check(p core.Player, a Action) referee.Verdict {
	switch v := g.ref.Admit(p); {
	case v.Forbidden() || a.verb == concede:
		return v
	case a.verb == equip:
		return referee.Forbid("WYRD-1.8", "equipment cannot change once the battle has started")
	case p != g.active:
		return referee.Forbid("WYRD-1.1", "it is the opponent's turn")
	case a.verb == summon || a.verb == cast:
		return g.checkScroll(p, a)
	case a.verb == use:
		return g.checkRune(&g.mages[p], a.card).And(g.checkTarget(p, a.card, a.target))
	}
	return referee.Allow()
}

func (g *Game) play(p core.Player, a Action) {
	switch a.verb {
	case summon, cast:
		g.playScroll(p, a)
		g.endTurn()
	case use:
		g.useRune(p, a)
	case pass:
		g.ref.Tell("WYRD-3.4", "pass", "{player} passes", facts{Player: p})
		g.endTurn()
	case wait:
		g.wait(p, int32(a.seconds))
	case concede:
		g.ref.Concede(p)
	}
}
