package property

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
)

func invariantsHold(t *Trial) {
	t.begin()
	checker := t.newChecker()
	if t.hasStarted {
		t.holdsAll(checker.Start(t.Decks, t.shown()))
	}
	t.walk(func(legal []Move) { t.check(checker, legal) })
}

// CheckInvariants plays some moves from where the engine stands, and fails at a breach.
func (t *Trial) CheckInvariants(moves ...Move) {
	checker := t.newChecker()
	checker.Assume(t.shown())
	for _, m := range moves {
		t.Apply(m)
		t.check(checker, t.Moves())
	}
}

func (t *Trial) newChecker() invariant.Checker {
	return t.Checks.Invariants().NewChecker(blame.Setup{Cards: t.Cards, Options: t.Setup.Options})
}

func (t *Trial) shown() invariant.Shown {
	return invariant.OfEngine(t.Game, t.observe().Interface())
}

// check gives a checker the last move, and the position unless a choice is pending.
func (t *Trial) check(checker invariant.Checker, legal []Move) {
	if len(t.played) > 0 {
		t.holdsAll(checker.Play(t.played[len(t.played)-1]))
	}
	if !slices.ContainsFunc(legal, t.Checks.Invariants().IsChoice) {
		t.holdsAll(checker.See(t.shown()))
	}
}

func (t *Trial) holdsAll(breaches []blame.Breach) {
	for _, b := range breaches {
		t.Failf("%s is broken: %s", b.Rule, b.Message)
	}
}
