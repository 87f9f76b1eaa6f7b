package conformance

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/features"
)

// Features runs the game's scenarios, in a subtest for each rule and within it
// one for each scenario. A failure gives the rule, the step and the difference.
// It also fails if it runs every rule and no scenario passes.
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
	passed, left := false, len(subject.Game.Rules)
	for _, rule := range subject.Game.Rules {
		own := slices.DeleteFunc(slices.Clone(all), func(sc *suite.Scenario) bool { return sc.Rule != rule.ID || s.WrittenOnly && !sc.Written() })
		if len(own) == 0 {
			left--
			continue
		}
		t.Run(string(rule.ID), func(t *testing.T) {
			left--
			var results []suite.Result
			suite.Run(own, subject, func(r suite.Result) bool { results = append(results, r); return true })
			for _, r := range results {
				passed = passed || r.Status == suite.Passed
				t.Run(r.Name, func(t *testing.T) { report(t, r) })
			}
		})
	}
	if !passed && left == 0 {
		t.Error("no scenario passed")
	}
}

func report(t *testing.T, r suite.Result) {
	switch r.Status {
	case suite.Failed:
		t.Error("\n" + r.Explain())
	case suite.Unsupported:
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
