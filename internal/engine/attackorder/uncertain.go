package attackorder

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/fingerprint"
)

// What an order is sure of, where chance or the defender has a say.

// An outcome is the best that is sure from a position, with the steps of its worst case.
type outcome[A any] struct {
	score Score
	steps []Step[A]
	// isKnown is false if the budget ran out first.
	isKnown bool
}

// worse returns the outcome that the defender prefers, and of two alike the later, which declines.
func worse[A any](a, b outcome[A]) outcome[A] {
	if a.isKnown && b.score.beats(a.score) {
		return a
	}
	return b
}

// sureAfter returns what is sure after an action, in all of its cases.
func (s *shared[A, G]) sureAfter(g G, action A) (worst outcome[A]) {
	how := s.newCase()
	for isLeft := true; isLeft; isLeft = how.Next() {
		next, isPlayed := s.play(g, nil, action, how)
		if !isPlayed || s.isStopped() {
			return outcome[A]{}
		}
		s.byChance = s.byChance || how.Branches
		found := s.sureFrom(next)
		if !found.isKnown {
			return found
		}
		found.score.attacks++
		found.steps = slices.Concat([]Step[A]{{action, how.Picks()}}, found.steps)
		worst = worse(worst, found)
	}
	return worst
}

// sureFrom returns what is sure from a position.
func (s *shared[A, G]) sureFrom(g G) (found outcome[A]) {
	id := s.printer.Of(g)
	if known, isKnown := s.sure[id]; isKnown {
		return known
	}
	if s.sure == nil {
		s.sure = map[fingerprint.Print]outcome[A]{}
	}
	s.sure[id] = outcome[A]{} // for a position that leads back to itself
	if s.isDefenders(g) {
		found = s.worstAnswer(g)
	} else {
		found = s.bestFrom(g, s.passes[len(s.passes)-1:])
	}
	s.sure[id] = found
	return found
}

func (s *shared[A, G]) worstAnswer(g G) (worst outcome[A]) {
	for _, answer := range g.Actions(nil) {
		found := s.sureAfter(g, answer)
		if !found.isKnown {
			return found
		}
		worst = worse(worst, found)
	}
	return worst
}
