package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/assault"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// What package assault needs to find the best order of attacks.

// A siege judges orders of attacks against the game before them.
type siege struct {
	start *Game
	worth int // of the attackers
	// isWatched says that any death or attack may help the attacker, and isPlain that none can.
	isWatched, isPlain bool
}

func newSiege(g *Game) *siege {
	s := &siege{start: g, isWatched: g.abilities != nil, isPlain: true}
	_, s.worth, _ = s.survivors(g, attacking)
	for _, p := range referee.Sides(attacking) {
		for _, c := range g.players[p].board() {
			s.isWatched = s.isWatched || mayHelp(p, g.def(c.card).on[whenAllyDestroyed])
			s.isPlain = s.isPlain && !s.isWatched && !s.gainsByFall(p, &c)
		}
	}
	return s
}

// gainsByFall reports whether the attacker may gain by what the fall of one of p's beings
// sets off, or ends.
func (s *siege) gainsByFall(p core.Player, c *permanent) bool {
	on := &s.start.def(c.card).on
	isNoOwnBonus := func(e effect) bool { return p == defending || !e.isBonus() }
	return c.being && (mayHelp(p, on[whenDestroyed]) || slices.ContainsFunc(on[whileInPlay], isNoOwnBonus))
}

// mayHelp reports whether any of p's triggered effects may help the attacker. It knows only a few that cannot.
func mayHelp(p core.Player, effects []effect) bool {
	return slices.ContainsFunc(effects, func(e effect) bool {
		hurtsAttacker := e.Do == Damage && e.thing == aPlayer && !e.target.sides.Has(p == defending)
		helpsDefender := p == defending && (e.isBonus() || e.Do == Revive)
		return e.Do != Recall && !hurtsAttacker && !helpsDefender
	})
}

// isBonus reports whether an effect only raises the stats of its own side.
func (e effect) isBonus() bool {
	return e.Do == Boost && min(e.Attack, e.Health) >= 0 && e.target.sides == vocabulary.Own
}

// Scripts are slow on a crowded board, whose search the usual budget would seldom finish either.
const (
	crowdedBudget = 12_000
	uncrowded     = 10 // beings of both sides
)

// plan tries the player and the Guards first. An attacker that can reach any other being can
// reach the player too, so such an attack is of use only for what a death sets off.
func (s *siege) plan() assault.Plan[Action] {
	isDirect := func(_, victim *permanent) bool { return victim == nil || victim.has(guard) }
	mayMatter := func(attacker, victim *permanent) bool {
		return isDirect(attacker, victim) || s.isWatched ||
			s.gainsByFall(attacking, attacker) || s.gainsByFall(defending, victim)
	}
	narrow := func(g *Game, buf []Action) []Action { return g.attacks(buf, isDirect) }
	wide := func(g *Game, buf []Action) []Action { return g.attacks(buf, mayMatter) }
	beings := s.start.players[attacking].beings + s.start.players[defending].beings
	switch {
	case s.isPlain:
		return assault.Best(s.start, s, assault.PlainBudget, narrow)
	case s.start.abilities != nil && beings > uncrowded:
		return assault.Best(s.start, s, crowdedBudget, narrow, wide)
	}
	return assault.Best(s.start, s, assault.EffectsBudget, narrow, wide)
}

// Score implements assault.Judge.
func (s *siege) Score(g *Game) (score assault.Score, canStop bool) {
	ours, ourWorth, wounds := s.survivors(g, attacking)
	theirs, _, _ := s.survivors(g, defending)
	return assault.Score{
		Wins:   g.Outcome().Result == core.NorthWins,
		Loses:  g.Outcome().Over() && g.Outcome().Result != core.NorthWins,
		Damage: s.start.Life(defending) - g.Life(defending),
		Kills:  int(s.start.players[defending].beings) - theirs,
		Lost:   int(s.start.players[attacking].beings) - ours,
		Worth:  s.worth - ourWorth,
		Hurt:   s.start.Life(attacking) - g.Life(attacking),
		Wounds: wounds,
	}, true
}

// survivors sums up those of a side's beings that were there at the start.
func (s *siege) survivors(g *Game, p core.Player) (count, worth, wounds int) {
	board := g.players[p].board()
	for i := range board {
		if c := &board[i]; c.being && c.serial <= s.start.serials {
			count++
			worth += g.def(c.card).Attack + g.def(c.card).Health
			wounds += int(c.damage)
		}
	}
	return count, worth, wounds
}

// Hope implements assault.Judge: every attack that is left reaches the player, and every Guard falls.
func (s *siege) Hope(g *Game, now assault.Score) (hope assault.Score, isKnown bool) {
	if !s.isPlain {
		return now, false
	}
	hope = now
	for _, c := range g.players[attacking].board() {
		if c.checkAttacker().Allowed() {
			hope.Damage += int(c.attack)
		}
		if c.has(twice) && !c.attacked {
			hope.Damage += int(c.attack)
		}
	}
	for _, c := range g.players[defending].board() {
		if c.has(guard) {
			hope.Kills++
		}
	}
	hope.Wins = hope.Damage >= s.start.Life(defending)
	return hope, true
}
