package solve

import (
	"cmp"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
)

const mostBranches = 40

// A fork is a position that an answer of the opponent's leads to.
type fork[A core.Action] struct {
	line []Move[A]
	game Game[A]
}

// writePlan fills in the lines of a position that is won.
func (s *search[A]) writePlan(root Game[A], result *Result[A]) {
	s.begin(counting, s.budget)
	var forks []fork[A]
	result.Moves, forks = s.follow(fork[A]{game: root})
	result.Shortest = !s.cutShort
	for len(forks) > 0 && len(result.Branches) < mostBranches {
		line, more := s.follow(forks[0])
		branch := Branch[A]{After: len(forks[0].line) - 1, Line: actionsOf(line), Moves: line}
		result.Branches = append(result.Branches, branch)
		forks = append(forks[1:], more...)
	}
	result.MoreBranches = len(forks) > 0
}

// follow plays a position that is won to its end, and returns the whole line with the answers
// that it has passed by.
func (s *search[A]) follow(at fork[A]) (line []Move[A], others []fork[A]) {
	for isAnswer := true; s.judge(at.game) == open; {
		if isAnswer {
			s.shorten(at.game)
		}
		isAnswer = at.game.ToAct() != s.player
		moves, _ := s.moves(at.game, 0, math.MaxInt)
		if !isAnswer {
			at = at.after(slices.MinFunc(moves, s.byLength))
			continue
		}
		slices.SortFunc(moves, func(a, b *move[A]) int { return cmp.Compare(a.listed, b.listed) })
		last := len(moves) - 1
		for _, m := range moves[:last] {
			others = append(others, at.after(m))
		}
		at = at.after(moves[last])
	}
	return at.line, others
}

func (s *search[A]) byLength(a, b *move[A]) int { return cmp.Compare(s.lengthOf(a), s.lengthOf(b)) }

func (s *search[A]) lengthOf(m *move[A]) int32 {
	if m.standing == lost {
		return never
	}
	return s.known(m.game)
}

func (f fork[A]) after(m *move[A]) fork[A] {
	return fork[A]{append(slices.Clone(f.line), Move[A]{Player: f.game.ToAct(), Action: m.action}), clone(m.game, nil)}
}

// lateLine returns a line that wins as the next turn begins, or nil.
func (s *search[A]) lateLine(root Game[A]) []Move[A] {
	s.takesLateWins = true
	if s.decide(root, false) != combat.Yes {
		return nil
	}
	s.begin(counting, s.budget)
	line, _ := s.follow(fork[A]{game: root})
	return line
}
