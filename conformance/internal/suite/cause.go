package suite

import (
	"errors"
	"math"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
)

// LikelyCause returns the written rule whose fault best explains the failures of several, or "".
// It is the one that fails most of its own scenarios, and that acts in those which fail and in few others.
func LikelyCause(game *undertest.Game, results []Result) (cause core.RuleID) {
	judged := slices.DeleteFunc(slices.Clone(results), func(r Result) bool {
		return !r.Written() || r.Rule == "" || r.Status != report.Passed && r.Status != report.Failed || r.BrokeDown()
	})
	var failed []core.RuleID
	for _, r := range judged {
		if r.Status == report.Failed && !slices.Contains(failed, r.Rule) {
			failed = append(failed, r.Rule)
		}
	}
	if len(failed) < 2 {
		return ""
	}
	acting := actingRules(game, judged)
	best := 0.0
	for _, rule := range failed {
		own := failureScore(judged, func(i int) bool { return judged[i].Rule == rule })
		involved := failureScore(judged, func(i int) bool { return judged[i].Rule == rule || acting[i][rule] })
		if score := own + involved; score > best {
			cause, best = rule, score
		}
	}
	return cause
}

// failureScore is 1 if just the results that pass a test have failed, and 0 if none of them has.
func failureScore(results []Result, test func(i int) bool) float64 {
	both, picked := 0, 0
	for i, r := range results {
		if test(i) {
			picked++
			if r.Status == report.Failed {
				both++
			}
		}
	}
	return float64(both) / math.Sqrt(float64(picked*count(results, report.Failed)))
}

// actingRules returns, for each result, the rules that act when our engine plays its scenario.
func actingRules(game *undertest.Game, results []Result) (acting []map[core.RuleID]bool) {
	ours := &citing{ownEngine: game.NewEngine().(ownEngine), cited: map[core.RuleID]bool{}}
	subject := game.Reference(nil)
	subject.Engine = ours
	examiner := NewExaminer(subject)
	for _, r := range results {
		examiner.termsOf(r.Scenario) // so that no probe runs within it
		ours.cited = map[core.RuleID]bool{}
		examiner.runOne(r.Scenario)
		acting = append(acting, ours.cited)
		ours.cited = map[core.RuleID]bool{}
	}
	return acting
}

// An ownEngine has the abilities that ours have in every game.
type ownEngine interface {
	core.Engine
	core.Starter
	core.Viewer
	core.Narrator
	core.Previewer
	core.DeckChecker
}

// citing notes the rules that an engine of ours cites as it plays.
type citing struct {
	ownEngine
	cited map[core.RuleID]bool
}

func (c *citing) Apply(p core.Player, action string) error {
	err := c.ownEngine.Apply(p, action)
	var refusal *core.Refusal
	if errors.As(err, &refusal) {
		c.cited[refusal.Rule] = true
		return err
	}
	events, _ := c.Events() // ours has no error
	for _, e := range events {
		c.cited[e.Rule] = true
	}
	return err
}
