package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/assault"
)

// What package assault needs to find the best order of attacks.

// usefulAttacks appends the legal attacks or, while an effect asks, the answers: all the
// attacker's, and the defender's last. Without scripts an attack that fells nothing only loses.
func (g *Game) usefulAttacks(buf []Action) []Action {
	if g.pending.size > 0 {
		buf = g.Actions(buf)
		if g.ToAct() == defending {
			return append(buf[:0], buf[len(buf)-1])
		}
		return buf
	}
	buf = g.listAttacks(buf, attacking)
	if g.abilities != nil {
		return buf
	}
	return slices.DeleteFunc(buf, func(a Action) bool {
		attacker := g.fighter(&g.binders[attacking].field[a.place])
		victim := g.fighter(&g.binders[defending].field[a.target.place])
		return a.target.zone != nowhere && !Resolve(attacker, victim).TargetFalls
	})
}

// A siege judges orders of attacks against the game before them.
type siege struct{ start *Game }

func (s siege) plan() assault.Plan[Action] {
	budget := assault.PlainBudget
	if s.start.abilities != nil {
		budget = assault.EffectsBudget
	}
	return assault.Best(s.start, s, budget, (*Game).usefulAttacks)
}

// Score implements assault.Judge.
func (s siege) Score(g *Game) (score assault.Score, canStop bool) {
	ours, ourWorth := s.survivors(g, attacking)
	oursBefore, ourWorthBefore := s.survivors(s.start, attacking)
	theirs, _ := s.survivors(g, defending)
	return assault.Score{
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
func (s siege) survivors(g *Game, p core.Player) (count, worth int) {
	b := &g.binders[p]
	for _, place := range b.occupied.List() {
		if c := &b.field[place]; c.serial <= s.start.serials {
			count++
			worth += g.def(c.card).Power
		}
	}
	return count, worth
}

// Hope implements assault.Judge: every attack that is left deals its whole Power, and fells a creature.
func (s siege) Hope(g *Game, now assault.Score) (hope assault.Score, isKnown bool) {
	if g.abilities != nil {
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
