package sim

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/work"
)

// A glance tries actions once each, in memory that it reuses.
type glance[A core.Action] struct {
	halted *atomic.Bool
	played int // actions in all, of which a slow one counts as several

	clone          core.Game[A]
	after          judged[A] // the same
	legal, answers []A
	tried, probes  []trial
}

// A trial is what an action has led to.
type trial struct {
	// index is the action's among the legal ones. Those from first on play the same card.
	first, index int
	score        int
	endsTurn     bool
}

func bestFirst(a, b trial) int { return cmp.Compare(b.score, a.score) }

const (
	won  = math.MaxInt
	lost = -won

	longList    = 24 // actions
	cardsInFull = 2  // of a long list
	// whim is the most that chance adds to the score of an action that ends the turn. Without it,
	// decks that hide nothing would play one game again and again.
	whim = 200
)

// best returns the greedy choice among the legal actions of a game. An action that keeps the turn
// is not compared with one that ends it, after which the opponent has drawn or gained.
func (l *glance[A]) best(g judged[A], legal []A, chance *core.Chance) A {
	var keeping, ending *trial
	for i := range l.tryAll(g, legal) {
		t := &l.tried[i]
		switch {
		case t.score == won:
			return legal[t.index]
		case t.endsTurn:
			t.score = min(t.score, won-whim) + chance.IntN(whim)
			ending = better(ending, t)
		default:
			keeping = better(keeping, t)
		}
	}
	if ending == nil || keeping != nil && keeping.score > g.Evaluate(g.ToAct()) {
		return legal[keeping.index]
	}
	return legal[ending.index]
}

func better(best, next *trial) *trial {
	if best == nil || next.score > best.score {
		return next
	}
	return best
}

// tryAll returns the trials, which are valid until the next call. Of a long list it tries each
// card at one target, and at the others only if it is among the best or keeps the turn.
func (l *glance[A]) tryAll(g judged[A], legal []A) []trial {
	l.tried, l.probes = l.tried[:0], l.probes[:0]
	for first := 0; first < len(legal) && (first == 0 || !l.halted.Load()); {
		last := first
		if len(legal) > longList {
			last = lastOfCard(legal, first)
		}
		t := l.try(g, legal, first, last)
		l.tried = append(l.tried, t)
		if first < last {
			l.probes = append(l.probes, t)
		}
		first = last + 1
	}
	slices.SortStableFunc(l.probes, bestFirst)
	inFull := 0
	for _, probe := range l.probes {
		if probe.endsTurn {
			inFull++
		}
		for i := probe.first; i < probe.index && (inFull <= cardsInFull || !probe.endsTurn) && !l.halted.Load(); i++ {
			l.tried = append(l.tried, l.try(g, legal, probe.first, i))
		}
	}
	return l.tried
}

// lastOfCard returns the last of the actions from first on that name one card.
func lastOfCard[A core.Action](legal []A, first int) (last int) {
	card := cardOf(&legal[first])
	for last = first; card != "" && last+1 < len(legal) && cardOf(&legal[last+1]) == card; {
		last++
	}
	return last
}

func cardOf(action any) string {
	if named, isNamed := action.(interface{ Card() string }); isNamed {
		return named.Card()
	}
	return ""
}

// try plays an action on a copy. An opponent who is asked out of turn is taken to decline, which
// is the answer that is listed last.
func (l *glance[A]) try(g judged[A], legal []A, first, index int) trial {
	const mostAnswers = 8
	player, action := g.ToAct(), legal[index]
	if clone := g.CloneInto(l.clone); clone != l.clone { // the conversion is slow
		l.clone = clone
		l.after = clone.(judged[A])
	}
	after := l.after
	for range 1 + mostAnswers {
		_ = l.play(l.clone, action) // one that is refused changes nothing, and so gains nothing
		if asked := after.ToAct(); asked == player || asked == after.Active() || after.Outcome().Over() {
			break
		}
		l.answers = after.Actions(l.answers[:0])
		action = l.answers[len(l.answers)-1]
	}
	return trial{first, index, judge(after, player), after.Active() != g.Active() || after.Turn() != g.Turn()}
}

// play applies an action for whoever must act, and counts it.
func (l *glance[A]) play(g core.Game[A], action A) error {
	before := work.Done(g)
	err := g.Apply(g.ToAct(), action)
	l.played += work.CostSince(g, before)
	return err
}

// judge is Evaluate, but for a game that is over.
func judge[A core.Action](g judged[A], p core.Player) int {
	outcome := g.Outcome()
	switch winner, hasWinner := outcome.Winner(); {
	case !outcome.Over():
		return g.Evaluate(p)
	case !hasWinner:
		return 0
	case winner == p:
		return won
	}
	return lost
}
