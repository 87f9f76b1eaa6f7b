package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/attackorder"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// What package attackorder needs to find the best order of attacks.

// usefulAttacks appends the legal attacks or, while an effect asks, the answers. Without effects an attack
// that fells nothing only loses.
func (s orderJudge) usefulAttacks(g *Game, buf []Action) []Action {
	if g.pending.size > 0 {
		return g.Actions(buf)
	}
	buf = g.listAttacks(buf, attacking)
	if !s.isPlain {
		return buf
	}
	return slices.DeleteFunc(buf, func(a Action) bool {
		attacker := g.fighter(&g.binders[attacking].field[a.place])
		victim := g.fighter(&g.binders[defending].field[a.target.place])
		return a.target.zone != nowhere && !Resolve(attacker, victim).TargetFalls
	})
}

// An orderJudge judges orders of attacks against the game before them.
type orderJudge struct {
	start   *Game
	isPlain bool
}

func newOrderJudge(g *Game) orderJudge { return orderJudge{g, g.fightsPlainly()} }

// apart are the moments that no attack brings about, unless another effect does.
const apart = ability.Summoned | ability.Activated | ability.TurnStart | ability.TurnEnd |
	ability.EnemyTurnStart | ability.EnemyTurnEnd

// fightsPlainly reports whether only Power, Guard, Piercing and Crushing can bear on any attack.
func (g *Game) fightsPlainly() bool {
	for p := range g.binders {
		for _, c := range g.binders[p].field {
			if d := g.def(c.card); !d.script.IsIdle(apart) || d.keywords&^(piercing|crushing) != 0 {
				return false
			}
		}
	}
	return !g.abilities.IsInForce()
}

func (s orderJudge) plan() attackorder.Plan[Action] {
	return attackorder.Best(s.start, s, s.usefulAttacks)
}

// bestAnswer returns that of whoever an effect asks, where no attack is to follow.
func (s orderJudge) bestAnswer(g *Game) Action {
	onlyAnswers := func(g *Game, buf []Action) []Action {
		if g.pending.size > 0 {
			buf = g.Actions(buf)
			slices.Reverse(buf) // so that of answers which are as good, the one that declines is kept
		}
		return buf
	}
	if plan := attackorder.Best(g, s, onlyAnswers); len(plan.Steps) > 0 {
		return plan.Steps[0].Action
	}
	return onlyAnswers(g, nil)[0] // as the budget has run out
}

// Score implements attackorder.Judge.
func (s orderJudge) Score(g *Game) (score attackorder.Score, canStop bool) {
	ours, ourWorth := s.survivors(g, attacking)
	oursBefore, ourWorthBefore := s.survivors(s.start, attacking)
	theirs, _ := s.survivors(g, defending)
	return attackorder.Score{
		Wins:   g.Outcome().Result == core.NorthWins,
		Loses:  g.Outcome().Over() && g.Outcome().Result != core.NorthWins,
		Damage: s.start.Life(defending) - g.Life(defending),
		Kills:  s.start.binders[defending].occupied.Count() - theirs,
		Lost:   oursBefore - ours,
		Worth:  ourWorthBefore - ourWorth,
		Hurt:   s.start.Life(attacking) - g.Life(attacking),
	}, g.pending.size == 0
}

// survivors sums up those of a side's creatures that were there at the start.
func (s orderJudge) survivors(g *Game, p core.Player) (count, worth int) {
	b := &g.binders[p]
	for _, place := range b.occupied.List() {
		if c := &b.field[place]; c.serial <= s.start.serials {
			count++
			worth += g.def(c.card).Power
		}
	}
	return count, worth
}

// Hope implements attackorder.Judge: every attack that is left deals its whole Power, and fells a creature.
func (s orderJudge) Hope(g *Game, now attackorder.Score) (hope attackorder.Score, isKnown bool) {
	if !s.isPlain {
		return now, false
	}
	hope = now
	b := &g.binders[attacking]
	for _, place := range b.occupied.List() {
		if c := &b.field[place]; g.checkAttacker(c).Allowed() {
			hope.Damage += int(g.power(c))
			hope.Kills++
		}
	}
	hope.Wins = hope.Damage >= s.start.Life(defending)
	return hope, true
}

// Unknown implements attackorder.Judge.
func (orderJudge) Unknown(g *Game) *unknown.State { return &g.ref.Unknown }
