// Package conformance checks an engine against the rules.
//
// A [Subject] is an implementation of [core.Engine] for one of the games. In a
// test, [Features] runs that game's scenarios against it, and [Properties] its
// invariants. [Serve] lets the duelrules command reach it, as it reaches an
// engine in any other language.
package conformance

import (
	"errors"
	"io"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/features"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/property"
	"github.com/duelrules/duelrules/internal/protocol"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/suite"
)

// A Subject is an engine under test. Its engine is used by one goroutine at a
// time, so give each parallel test its own.
type Subject struct {
	// Game is "shardbound", "wyrdstone" or "sharedboard".
	Game string
	// Engine may have any of core's optional abilities. Whatever needs one that
	// it lacks, or gets errors.ErrUnsupported from it, is skipped.
	Engine core.Engine
	// Options are those that it plays by, where they are not the defaults, such
	// as "creature_places": 3.
	Options map[string]any
	// Settable names the options of which a core.Setup may ask it any value.
	Settable []string
	// Vocabulary lists the words that it knows, such as "keyword:piercing";
	// docs/protocol.md has them. Nil means all, and an empty list means plain
	// creatures only.
	Vocabulary []string
	// RuleIDs has the rules that it cites checked against this project's IDs.
	RuleIDs bool
	// WrittenOnly has Features leave out the scenarios that rest on a ruling.
	WrittenOnly bool
}

func (s Subject) checked() (spec.Subject, error) {
	game, err := games.All().Find(s.Game)
	if err != nil || s.Engine == nil {
		return spec.Subject{}, mistake.First(err, errors.New("the subject has no engine"))
	}
	subject := spec.Subject{Game: game, Engine: s.Engine, Settable: s.Settable, Vocabulary: s.Vocabulary, RuleIDs: s.RuleIDs}
	if s.Vocabulary == nil {
		subject.Vocabulary = game.Vocabulary()
	}
	subject.Options, err = game.Choose(spec.Settings(s.Options))
	return subject, mistake.First(err, subject.Check())
}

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
	property.Run(t, property.Subject{Subject: subject})
}

// Serve speaks the engine protocol for some subjects, one for each game, until
// its input ends. A program that serves its standard input and output can be
// given to "duelrules conform --engine" and "duelrules compare".
func Serve(in io.Reader, out io.Writer, subjects ...Subject) error {
	checked := make([]spec.Subject, len(subjects))
	for i, s := range subjects {
		var err error
		if checked[i], err = s.checked(); err != nil {
			return err
		}
	}
	return protocol.Serve(in, out, checked)
}
