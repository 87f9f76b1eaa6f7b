package solve

import (
	"math"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
)

// A search goes depth first, in passes. A position is won if one of the player's actions
// wins, or all of the opponent's do. Each pass has an allowance, from which an action
// takes what the pass charges for it.
type search[A core.Action] struct {
	*tree[A]
	budget int

	// wins has the number of actions within which a position is known to be won.
	wins map[fingerprint.Print]int32
	// fails has the greatest allowance with which this pass found no win from a position.
	fails map[fingerprint.Print]int32
	pass  pass
	// until is the number of actions played at which the pass stops.
	until int
	// cutShort says that the pass has stopped early somewhere, so that its failure shows nothing.
	cutShort bool
	// looped says that it has come back to a position which it was still deciding, and
	// improved that it has found a shorter win for any.
	looped, improved bool
}

// A pass says what an action takes from the allowance.
type pass uint8

const (
	// scouting charges for each of the player's actions but the one that hurts the opponent
	// most. Most wins are a few preparations and then all that hurts, so it finds them early.
	scouting pass = iota
	// exhausting charges nothing.
	exhausting
	// counting charges for every action.
	counting
)

const (
	never    = math.MaxInt32 // in place of a number of actions
	deciding = math.MaxInt32 // in place of an allowance

	scoutingDepth = 6 // the greatest allowance
	scoutingShare = 4 // one part in so many of the budget
	// longestLine ends the search of a turn that need never end.
	longestLine = 500
)

func newSearch[A core.Action](t *tree[A], budget int) *search[A] {
	return &search[A]{
		tree:   t,
		budget: budget,
		wins:   map[fingerprint.Print]int32{},
		fails:  map[fingerprint.Print]int32{},
	}
}

// left returns what is left of the budget.
func (s *search[A]) left() int { return s.budget - s.played }

// decide reports whether a position is won. If a wider search can follow, it leaves that most of the budget.
func (s *search[A]) decide(g Game[A], canWiden bool) combat.Truth {
	s.begin(scouting, s.played+s.left()/scoutingShare)
	for allowance := int32(0); allowance <= scoutingDepth && !s.cutShort; allowance++ {
		if s.prove(g, allowance) != never {
			return combat.Yes
		}
	}
	s.begin(exhausting, s.budget)
	if canWiden && (s.isPartial || s.avoided) {
		s.until = s.played + s.left()/scoutingShare
	}
	switch {
	case s.prove(g, 0) != never:
		return combat.Yes
	case s.cutShort:
		return combat.Unknown
	}
	return combat.No
}

// shorten looks for ever shorter wins from a position that is won. The pass must be counting.
func (s *search[A]) shorten(g Game[A]) {
	for length := s.known(g); length != never && length > 0; {
		length = s.prove(g, length-1)
	}
}

func (s *search[A]) begin(p pass, until int) {
	s.pass = p
	s.until = min(until, s.budget)
	s.cutShort = false
	clear(s.fails)
}

// prove is winsIn from the top. A position that leads back to an earlier one has failed before
// that one was decided, so such failures are tried again while there are new wins.
func (s *search[A]) prove(g Game[A], allowance int32) int32 {
	for {
		s.looped = false
		s.improved = false
		length := s.winsIn(g, s.identify(g), 0, allowance)
		if s.looped {
			clear(s.fails)
		}
		if length != never || !s.looped || !s.improved {
			return length
		}
	}
}

// winsIn returns a number of actions within which a position of the turn is won, or never.
func (s *search[A]) winsIn(g Game[A], id fingerprint.Print, depth int, allowance int32) int32 {
	if length, isWon := s.wins[id]; isWon && (s.pass != counting || length <= allowance) {
		return length
	}
	if tried, hasFailed := s.fails[id]; hasFailed && tried >= allowance {
		s.looped = s.looped || tried == deciding
		return never
	}
	if s.pass == counting && allowance == 0 {
		return never
	}
	if s.played >= s.until || depth == longestLine || s.ctx.Err() != nil {
		s.cutShort = true
		return never
	}
	s.fails[id] = deciding
	length := s.tryMoves(g, id, depth, allowance)
	if length == never {
		s.fails[id] = allowance
		return never
	}
	delete(s.fails, id)
	s.wins[id] = length
	s.improved = true
	return length
}

func (s *search[A]) tryMoves(g Game[A], id fingerprint.Print, depth int, allowance int32) int32 {
	isOwn := g.ToAct() == s.player
	var longest int32
	moves, isWhole := s.moves(g, depth, s.budget)
	if !isWhole {
		s.cutShort = true
		return never
	}
	for rank, m := range moves {
		length := s.lengthAfter(m, id, depth, allowance-s.charge(s.pass, g, m, rank))
		switch {
		case isOwn && length != never:
			return 1 + length
		case !isOwn && length == never:
			return never
		}
		longest = max(longest, length)
	}
	if isOwn {
		return never
	}
	return 1 + longest
}

func (s *search[A]) lengthAfter(m *move[A], from fingerprint.Print, depth int, allowance int32) int32 {
	switch {
	case m.standing == lost || allowance < 0:
		return never
	case m.standing == won:
		return 0
	}
	id := s.identify(m.game)
	if id == from { // it has only bought time
		return never
	}
	return s.winsIn(m.game, id, depth+1, allowance)
}

func (t *tree[A]) charge(p pass, g Game[A], m *move[A], rank int) int32 {
	switch {
	case p == counting:
		return 1
	case p == exhausting || g.ToAct() != t.player:
		return 0
	case rank == 0 && m.life < g.Life(t.player.Opponent()):
		return 0
	}
	return 1
}

// known returns the number of actions within which a position is known to be won, or never.
func (s *search[A]) known(g Game[A]) int32 {
	switch s.judge(g) {
	case won:
		return 0
	case lost:
		return never
	}
	if length, isWon := s.wins[s.identify(g)]; isWon {
		return length
	}
	return never
}
