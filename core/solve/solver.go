package solve

import (
	"context"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// A solver answers one question, by searches that go from the quickest to the widest:
//
//	search.go   for a win that meets no luck, and then for one that meets only what the question has named
//	odds.go     for the best odds over every case
//	sample.go   for an estimate, if the cases are too many
type solver[A core.Action] struct {
	*search[A]
	root   Game[A]
	isSure bool
}

// A finding is an answer before its lines are written.
type finding[A core.Action] struct {
	wins combat.Truth
	// odds are those of the best play that was found. isExact says that no play has better.
	odds    float64
	isExact bool
	// needsLuck says that no line wins without meeting what is unknown.
	needsLuck bool
	played    int
	// plan or sample has the play, unless the first search has found it.
	plan   *plan[A]
	sample *sample[A]
}

func newSolver[A core.Action](ctx context.Context, q *Question[A], player core.Player, budget int) *solver[A] {
	root := q.Game()
	return &solver[A]{search: newSearch(newTree(ctx, q, root, player), budget), root: root}
}

func (s *solver[A]) solve() (found finding[A]) {
	defer func() { found.played = s.played }()
	s.avoidsLuck = true
	wins := s.decide(s.root, !s.isSure)
	if wins != combat.Yes && s.avoided && !s.isSure {
		s.avoidsLuck, s.avoided, s.isPartial = false, false, false
		wins = s.decide(s.root, true)
	}
	switch {
	case wins == combat.Yes:
		return finding[A]{wins: wins, odds: 1, isExact: true}
	case s.isSure || !s.isPartial:
		return finding[A]{wins: wins, isExact: wins == combat.No}
	}
	found = s.weigh()
	found.needsLuck = wins == combat.No && found.wins == combat.Unknown
	return found
}

// weigh answers a question in which a line can go several ways.
func (s *solver[A]) weigh() finding[A] {
	s.avoidsLuck, s.looks = false, true
	defer func() { s.looks = false }()
	if s.losesUnopposed() {
		return finding[A]{wins: combat.No, isExact: true}
	}
	best, isExact := newOddsSearch(s.tree).best(s.root, s.played+s.left()*2/3)
	found := finding[A]{wins: combat.Unknown, odds: best.odds(), isExact: isExact, plan: best}
	switch {
	case found.odds == 1:
		found.wins, found.isExact = combat.Yes, true
	case isExact && best == nil:
		found.wins = combat.No
	case !isExact:
		if sampled := s.sampleOdds(); sampled.low > found.odds {
			found.odds, found.plan, found.sample = sampled.odds, nil, sampled
		}
	}
	return found
}

// losesUnopposed reports whether there is no win even if no unknown trap springs. That spares a plain no
// the cases of the traps.
func (s *solver[A]) losesUnopposed() bool {
	if s.hooks.Table == nil || !s.hooks.Table(s.root).HasStandIn(unknown.Side(s.player.Opponent()), unknown.Traps) {
		return false
	}
	s.how.Declines = true
	defer func() { s.how.Declines = false }()
	o := newOddsSearch(s.tree)
	o.takesAnyWin = true
	best, isExact := o.best(s.root, s.played+s.left()/3)
	return isExact && best == nil
}
