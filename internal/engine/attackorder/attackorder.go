// Package attackorder finds the best order for the attacks of a whole board. It holds no rule: it
// plays each order in the game, and merges the positions that several reach. Where chance or the defender
// has a say, an order is worth what it is sure of.
package attackorder

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/work"
)

// Budget is the most attacks that one search plays; docs/speed.md has its time. One that sets off
// many effects counts as several.
const Budget = 400_000

// A Score is what some attacks have done, for the attacking player.
type Score struct {
	Wins, Loses bool
	// Damage is the life that the defending player has lost, and Kills their creatures.
	Damage, Kills int
	// Lost are the attacker's own creatures, and Worth is the sum of their stats.
	Lost, Worth int
	// Hurt is the life that the attacking player has lost, and Wounds what their creatures have taken.
	Hurt, Wounds int
	attacks      int
}

// beats prefers a win, then the most damage, then the least loss. All wins cost the defender alike.
func (s Score) beats(other Score) bool {
	if s.Wins != other.Wins {
		return s.Wins
	}
	if s.Loses != other.Loses {
		return other.Loses
	}
	if s.Wins {
		s.Damage = other.Damage
		s.Kills = other.Kills
	}
	return cmp.Or(
		s.Damage-other.Damage,
		other.Lost-s.Lost,
		other.Hurt-s.Hurt,
		other.Worth-s.Worth,
		s.Kills-other.Kills,
		other.Wounds-s.Wounds,
		other.attacks-s.attacks,
	) > 0
}

// Game is any game's.
type Game[A core.Action] interface {
	core.Game[A]
	fingerprint.Keyed
}

// A Judge says how a game stands.
type Judge[G any] interface {
	// Score reports too whether the attacker can stop here, which they cannot while an effect asks.
	Score(g G) (score Score, canStop bool)
	// Hope returns a score that no further attacks can beat, given the game's own, if it knows one.
	Hope(g G, now Score) (hope Score, isKnown bool)
	// Unknown returns the game's own, which must be open if its cards can roll.
	Unknown(g G) *unknown.State
}

// Moves appends the attacker's actions that are worth trying, the likeliest first.
type Moves[A core.Action, G any] func(g G, buf []A) []A

// A Step is an action, with how chance goes in it.
type Step[A any] struct {
	Action A
	// Picks are those of an unknown.Case.
	Picks []int
}

// A Plan is the best order that was found, in its worst case. The steps include any answers to effects.
type Plan[A core.Action] struct {
	Steps []Step[A]
	Score Score
	// ByChance says that chance has a say in some order.
	ByChance bool
	// Spent is the budget if that has run out, and otherwise 0.
	Spent int
	// Aborted is the outcome of an attack that has passed the engine's limits, if one has.
	Aborted core.Outcome
}

// attacker is the player whose order it is.
const attacker = core.North

// Best searches with each of some kinds of moves in turn. The last must have every move that can
// matter; a narrower one before it finds a good order early.
func Best[A core.Action, G Game[A]](start G, judge Judge[G], passes ...Moves[A, G]) Plan[A] {
	s := &shared[A, G]{judge: judge, passes: passes, left: Budget}
	var best outcome[A]
	if s.isDefenders(start) {
		best = s.worstAnswer(start)
	} else {
		best = s.bestFrom(start, passes)
	}
	plan := Plan[A]{Steps: best.steps, Score: best.score, ByChance: s.byChance, Aborted: s.aborted}
	if s.isSpent {
		plan.Spent = Budget
	}
	return plan
}

// shared is what the searches of one plan have in common. Each begins where the attacker has the say again.
type shared[A core.Action, G Game[A]] struct {
	judge   Judge[G]
	passes  []Moves[A, G]
	printer fingerprint.Printer
	sure    map[fingerprint.Print]outcome[A]

	left              int
	isSpent, byChance bool
	aborted           core.Outcome
}

func (s *shared[A, G]) isStopped() bool {
	s.isSpent = s.isSpent || s.left <= 0
	return s.isSpent || s.aborted.Over()
}

func (s *shared[A, G]) isDefenders(g G) bool { return g.ToAct() != attacker && !g.Outcome().Over() }

func (s *shared[A, G]) newCase() *unknown.Case {
	how := new(unknown.Case)
	how.Begin()
	return how
}

// play plays an action in one case, on a copy that reuses a game unless that is nil.
func (s *shared[A, G]) play(g G, into core.Game[A], action A, how *unknown.Case) (next G, isPlayed bool) {
	next = g.CloneInto(into).(G)
	if state := s.judge.Unknown(next); state.IsOpen() {
		state.Case = how
	}
	err := next.Apply(g.ToAct(), action)
	s.left -= work.CostSince(next, work.Done(g))
	if next.Outcome().Result == core.Aborted {
		s.aborted = next.Outcome()
	}
	return next, err == nil && !s.aborted.Over()
}

func (s *shared[A, G]) bestFrom(g G, passes []Moves[A, G]) outcome[A] {
	own := search[A, G]{shared: s, how: s.newCase()}
	own.best.score, own.best.isKnown = s.judge.Score(g)
	for _, moves := range passes {
		own.moves = moves
		own.seen = map[fingerprint.Print]struct{}{}
		if !g.Outcome().Over() {
			own.explore(g)
		}
	}
	return own.best
}

// A search tries the attacker's actions, as far as they are sure.
type search[A core.Action, G Game[A]] struct {
	*shared[A, G]
	moves  Moves[A, G]
	how    *unknown.Case
	best   outcome[A]
	line   []Step[A]
	seen   map[fingerprint.Print]struct{}
	levels []level[A] // by the length of the line
}

// A level is memory that is reused.
type level[A core.Action] struct {
	actions []A
	game    core.Game[A]
}

func (s *search[A, G]) explore(g G) {
	depth := len(s.line)
	if depth == len(s.levels) {
		s.levels = append(s.levels, level[A]{})
	}
	s.levels[depth].actions = s.moves(g, s.levels[depth].actions[:0])
	for _, action := range s.levels[depth].actions {
		if s.isStopped() {
			return
		}
		s.how.Rewind()
		next, isPlayed := s.play(g, s.levels[depth].game, action, s.how)
		s.levels[depth].game = next
		switch {
		case !isPlayed:
		case s.how.Branches || s.isDefenders(next):
			s.byChance = s.byChance || s.how.Branches
			s.consider(s.sureAfter(g, action))
		default:
			s.line = append(s.line, Step[A]{Action: action})
			s.visit(next)
			s.line = s.line[:depth]
		}
	}
}

// consider keeps an outcome that follows the line, if it is the best so far.
func (s *search[A, G]) consider(found outcome[A]) {
	found.score.attacks += len(s.line)
	if found.isKnown && (!s.best.isKnown || found.score.beats(s.best.score)) {
		s.best = outcome[A]{found.score, slices.Concat(s.line, found.steps), true}
	}
}

func (s *search[A, G]) visit(g G) {
	id := s.printer.Of(g)
	if _, isSeen := s.seen[id]; isSeen {
		return
	}
	s.seen[id] = struct{}{}
	score, canStop := s.judge.Score(g)
	s.consider(outcome[A]{score: score, isKnown: canStop})
	score.attacks = len(s.line)
	hope, isKnown := s.judge.Hope(g, score)
	if !g.Outcome().Over() && (!isKnown || hope.beats(s.best.score)) {
		s.explore(g)
	}
}
