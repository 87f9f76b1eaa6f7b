package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/attackorder"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// What package attackorder needs to find the best order of attacks.

// An orderJudge judges orders of attacks against the game before them.
type orderJudge struct {
	start *Game
	worth int // of the attackers
	// isWatched says that any death or attack may help the attacker, and isPlain that none can.
	isWatched, isPlain bool
}

func newOrderJudge(g *Game) *orderJudge {
	s := &orderJudge{start: g, isPlain: true}
	_, s.worth, _ = s.survivors(g, attacking)
	for _, p := range referee.Sides(attacking) {
		for _, c := range g.players[p].board() {
			s.isWatched = s.isWatched || slices.ContainsFunc(g.def(c.card).effects, func(e *effect) bool { return e.watches(p) })
			s.isPlain = s.isPlain && !s.isWatched && !s.gainsByFall(p, &c)
		}
	}
	return s
}

// gainsByFall reports whether the attacker may gain by what the fall of one of p's beings
// sets off, or ends.
func (s *orderJudge) gainsByFall(p core.Player, c *permanent) bool {
	return c.being && slices.ContainsFunc(s.start.def(c.card).effects, func(e *effect) bool {
		return e.moments == ability.Died && e.mayHelp(p) || e.moments == ability.Passive && (p == defending || !e.isBonus)
	})
}

// apart are the moments that no attack brings about.
const apart = ability.Played | ability.Activated | ability.TurnStart | ability.TurnEnd |
	ability.EnemyTurnStart | ability.EnemyTurnEnd | ability.AnyPlayed | ability.AnyPlaying

// watches reports whether an effect of p's may help the attacker after any attack or death.
func (e *effect) watches(p core.Player) bool {
	switch {
	case e.moments&^apart == 0, e.moments == ability.Died:
		return false
	case e.moments == ability.Passive:
		return e.hasParts || !e.deed.Modifies.Has(ability.Bonus|ability.Grant) || e.target.Relation == ability.Beside
	}
	return e.moments != ability.AllyDied || e.mayHelp(p)
}

// mayHelp reports whether a triggered effect of p's may help the attacker. It knows only a few that cannot.
func (e *effect) mayHelp(p core.Player) bool {
	deed := e.deed.Word()
	hurtsAttacker := deed == Damage && e.target.Sorts == ability.Player && !e.target.Sides.Has(p == defending)
	helpsDefender := p == defending && (e.isBonus || deed == Revive)
	return e.hasParts || deed != Recall && !hurtsAttacker && !helpsDefender
}

// plan tries the player and the Guards first. An attacker that can reach any other being can
// reach the player too, so such an attack is of use only for what a death sets off.
func (s *orderJudge) plan() attackorder.Plan[Action] {
	isDirect := func(_, victim *permanent) bool { return victim == nil || victim.has(guard) }
	mayMatter := func(attacker, victim *permanent) bool {
		return isDirect(attacker, victim) || s.isWatched ||
			s.gainsByFall(attacking, attacker) || s.gainsByFall(defending, victim)
	}
	narrow := func(g *Game, buf []Action) []Action { return g.attacks(buf, isDirect) }
	wide := func(g *Game, buf []Action) []Action { return g.attacks(buf, mayMatter) }
	if s.isPlain {
		return attackorder.Best(s.start, s, narrow)
	}
	return attackorder.Best(s.start, s, narrow, wide)
}

// Score implements attackorder.Judge.
func (s *orderJudge) Score(g *Game) (score attackorder.Score, canStop bool) {
	ours, ourWorth, wounds := s.survivors(g, attacking)
	theirs, _, _ := s.survivors(g, defending)
	return attackorder.Score{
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
func (s *orderJudge) survivors(g *Game, p core.Player) (count, worth, wounds int) {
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

// Hope implements attackorder.Judge: every attack that is left reaches the player, and every Guard falls.
func (s *orderJudge) Hope(g *Game, now attackorder.Score) (hope attackorder.Score, isKnown bool) {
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

// Unknown implements attackorder.Judge.
func (*orderJudge) Unknown(g *Game) *unknown.State { return &g.ref.Unknown }
