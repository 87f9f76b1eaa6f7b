package conformance

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/features"
)

// Features runs the game's scenarios, in a subtest for each rule and within it
// one for each scenario. A failure gives the rule, the step and the difference.
// A scenario that is unsupported or not judged is skipped, and so is a rule that none has
// checked, with what it needs. It also fails if it runs every rule and no scenario passes.
func Features(t *testing.T, s Subject) {
	t.Helper()
	subject, err := s.checked()
	if err != nil {
		t.Fatal(err)
	}
	all, err := suite.Read(features.FS(), subject.Game.Name, games.All())
	if err != nil {
		t.Fatal(err)
	}
	byRule := map[core.RuleID][]*suite.Scenario{}
	for _, scenario := range all {
		if scenario.Written() || !s.WrittenOnly {
			byRule[scenario.Rule] = append(byRule[scenario.Rule], scenario)
		}
	}
	examiner := suite.NewExaminer(subject)
	ran, passed := 0, false
	for _, rule := range subject.Game.Rules {
		if own := byRule[rule.ID]; own != nil {
			t.Run(string(rule.ID), func(t *testing.T) {
				ran++
				results := runAsSubtests(t, own, examiner)
				passed = passed || slices.ContainsFunc(results, hasPassed)
				reportRule(t, examiner.Judge(rule.ID, results))
			})
		}
	}
	if !passed && ran == len(byRule) {
		t.Error("no scenario passed")
	}
}

func hasPassed(r suite.Result) bool { return r.Status == Passed }

func runAsSubtests(t *testing.T, scenarios []*suite.Scenario, examiner *suite.Examiner) (results []suite.Result) {
	examiner.Run(scenarios, func(r suite.Result) bool {
		results = append(results, r)
		return true
	})
	for _, r := range results {
		t.Run(r.Name, func(t *testing.T) { reportResult(t, r) })
	}
	return results
}

func reportRule(t *testing.T, j suite.Judgement) {
	if j.Verdict == Unchecked {
		t.Skip("unchecked. " + j.Note)
	}
	if j.Note != "" {
		t.Log(j.Note)
	}
}

func reportResult(t *testing.T, r suite.Result) {
	switch r.Status {
	case Failed:
		t.Error("\n" + r.Explain())
	case Unsupported, NotJudged:
		t.Skip(r.Err)
	}
}

// Properties checks the game's invariants over generated cards, options,
// positions and actions, in a subtest for each. It uses rapid, whose flags and
// variables (RAPID_SEED, RAPID_CHECKS) set the seed and the number of games.
func Properties(t *testing.T, s Subject) {
	t.Helper()
	subject, err := s.checked()
	if err != nil {
		t.Fatal(err)
	}
	property.Run(t, property.Subject{Subject: subject, Checks: games.ChecksOf(subject.Game)})
}
