package audit

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// A trail is what one replay has come to. It does not depend on any other record.
type trail struct {
	chance
	Tally
	// findings have only their moment and keys, unless the game has been studied.
	findings  []*finding
	isStudied bool
	acted     map[core.RuleID]bool
	// hasShuffled says that an action has shuffled.
	hasShuffled bool
	// unfollowed counts the actions that our engine has not played, and longestGap the most in a row.
	// followed is the number of moves before the first.
	unfollowed, longestGap, followed int
	// evidence is what the game shows of the engine's readings.
	evidence blame.Evidence
}

// A finding is a moment at which a record differs from our engine, or breaks an invariant.
type finding struct {
	blame.Difference
	after int // the number of moves that have been applied
	// move is the next, if it is what differs. refusal is then ours, unless we have lost track.
	move    blame.Move
	refusal *core.Refusal
	// impossible, unless nil, says that no chance could have brought a card.
	impossible *unseen.Impossible
	// deckFault is a ruling's objection to a deck.
	deckFault string

	// story has the moves that have led to it, and values are those that differ.
	story  []anygame.Entry
	values []report.ValueDifference
	// ended is our engine's outcome.
	ended core.Outcome
	hints []string
	// isDistant says that too much has gone unobserved before it to tell its kind.
	isDistant bool
}

// moment orders findings.
func (f *finding) moment() int {
	switch {
	case f.deckFault != "":
		return -1
	case f.move.Action != "":
		return 2*f.after + 1
	}
	return 2 * f.after
}

func (t *trail) agrees() bool { return len(t.findings) == 0 }

// passes reports whether a trail gets beyond a finding of another.
func (t *trail) passes(f *finding) bool { return t.agrees() || t.findings[0].moment() > f.moment() }

// outdoes reports whether a trail differs from the record later than another, or less.
func (t *trail) outdoes(other *trail) bool {
	return compareFindings(t.differences(), other.differences()) > 0
}

// isBehind reports whether a trail that is not finished can no longer do as well as some differences.
func (t *trail) isBehind(others []*finding) bool {
	n := len(t.findings)
	isLatestWorse := n > 0 && (n > len(others) || compareFindings(t.findings[n-1:], others[n-1:n]) < 0)
	return isLatestWorse && compareFindings(t.findings, others[:min(n, len(others))]) < 0
}

// compareFindings is positive if the first findings are the better.
func compareFindings(ours, theirs []*finding) int {
	shared := min(len(ours), len(theirs))
	order := slices.CompareFunc(ours[:shared], theirs[:shared], func(a, b *finding) int {
		return cmp.Or(a.moment()-b.moment(), len(b.Keys)-len(a.Keys))
	})
	return cmp.Or(order, len(theirs)-len(ours))
}

// differences returns the findings that a skim has too.
func (t *trail) differences() []*finding {
	return slices.DeleteFunc(append([]*finding{}, t.findings...), func(f *finding) bool { return len(f.Keys) == 0 })
}
