// Package attackorder finds the best order for the attacks of a whole board. It holds no rule: it
// plays each order in the game, and merges the positions that several reach.
package attackorder

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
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
}

// Moves appends the actions that are worth trying, the likeliest first.
type Moves[A core.Action, G any] func(g G, buf []A) []A

// A Plan is the best order that was found. The actions include any answers to effects.
type Plan[A core.Action] struct {
	Actions []A
	Score   Score
	// Spent is the budget if that has run out, and otherwise 0.
	Spent int
	// Aborted is the outcome of an attack that has passed the engine's limits, if one has.
	Aborted core.Outcome
}

// Best searches with each of some kinds of moves in turn. The last must have every move that can
// matter; a narrower one before it finds a good order early.
func Best[A core.Action, G Game[A]](start G, judge Judge[G], passes ...Moves[A, G]) Plan[A] {
	s := search[A, G]{judge: judge, left: Budget}
	s.best.Score, _ = judge.Score(start)
	for _, moves := range passes {
		s.moves = moves
		s.seen = map[fingerprint.Print]struct{}{}
		s.explore(start)
	}
	return s.best
}

type search[A core.Action, G Game[A]] struct {
	judge   Judge[G]
	moves   Moves[A, G]
	left    int
	best    Plan[A]
	line    []A
	seen    map[fingerprint.Print]struct{}
	printer fingerprint.Printer
	levels  []level[A] // by the length of the line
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
		if s.left <= 0 {
			s.best.Spent = Budget
		}
		if s.best.Spent > 0 || s.best.Aborted.Over() {
			return
		}
		next := g.CloneInto(s.levels[depth].game)
		s.levels[depth].game = next
		err := next.Apply(g.ToAct(), action)
		s.left -= work.CostSince(next, work.Done(g))
		if err == nil {
			s.line = append(s.line, action)
			s.visit(next.(G))
			s.line = s.line[:depth]
		}
	}
}

func (s *search[A, G]) visit(g G) {
	if g.Outcome().Result == core.Aborted {
		s.best.Aborted = g.Outcome()
		return
	}
	id := s.printer.Of(g)
	if _, isSeen := s.seen[id]; isSeen {
		return
	}
	s.seen[id] = struct{}{}
	score, canStop := s.judge.Score(g)
	score.attacks = len(s.line)
	if canStop && score.beats(s.best.Score) {
		s.best.Score = score
		s.best.Actions = slices.Clone(s.line)
	}
	hope, isKnown := s.judge.Hope(g, score)
	if !g.Outcome().Over() && (!isKnown || hope.beats(s.best.Score)) {
		s.explore(g)
	}
}
