package question

import (
	"context"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/attackorder"
)

// SolveAttacks asks the solver about an open game, in which the attacker has only some actions.
func SolveAttacks[A core.Action](
	g solve.Game[A], hooks solve.Hooks[A], isAllowed func(solve.Game[A], A) bool,
) solve.Result[A] {
	hooks.Forbids = func(g solve.Game[A], a A) bool { return !isAllowed(g, a) }
	q := solve.NewQuestion(g.CloneInto(nil).(solve.Game[A]), hooks)
	result, _ := q.Solve(context.Background(), solve.Config{Budget: attackorder.Budget}) // the game goes on
	return result
}

// A Gamble is what the solver says of rows whose best order is no sure win, though chance has a say. The zero
// value is for other rows.
type Gamble struct {
	isTried bool
	wins    combat.Truth
	odds    *float64
	combat.Sampling
}

// TryLuck puts in the place of such a plan the order that wins most often, if any can. Solve is [SolveAttacks].
func TryLuck[A core.Action](plan *attackorder.Plan[A], solve func() solve.Result[A]) Gamble {
	if !plan.ByChance || plan.Score.Wins {
		return Gamble{}
	}
	result := solve()
	if len(result.Moves) > 0 {
		plan.Steps = nil
		for _, m := range result.Moves {
			plan.Steps = append(plan.Steps, attackorder.Step[A]{Action: m.Action, Picks: m.Picks})
		}
	}
	return Gamble{true, result.Wins, result.Odds, result.Sampling}
}

// SettleGamble follows [Draft.SettleOrder].
func (d *Draft) SettleGamble(g Gamble) {
	if !g.isTried {
		return
	}
	d.Lethal = g.wins
	if g.wins == combat.Unknown {
		d.Odds, d.Sampling = g.odds, g.Sampling
	}
}
