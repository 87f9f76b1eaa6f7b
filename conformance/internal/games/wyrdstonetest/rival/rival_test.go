package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
)

// The test program is also the engine.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		if err := run(strings.Join(os.Args[2:], ""), nil); err != nil {
			os.Exit(1)
		}
		return
	}
	debug.SetGCPercent(400) // as the command does
	os.Exit(m.Run())
}

// compare runs "compare --written --cards" at the default effort.
func compare(t *testing.T, fault string, config conformance.CompareConfig) conformance.Comparison {
	var file struct{ Cards json.RawMessage }
	if err := json.Unmarshal(gametest.File(t, "cards.json"), &file); err != nil {
		t.Fatal(err)
	}
	command, err := conformance.Dial(t.Context(), `"`+os.Args[0]+`" serve `+fault, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	defer command.Close()
	config.Seed = 1
	config.Cards = file.Cards
	config.Note = func(note string) { t.Error(note) }
	comparison, err := conformance.Compare(t.Context(), config, command.Subjects...)
	if err != nil {
		t.Fatal(err)
	}
	return comparison
}

func TestItSharesNoCode(t *testing.T) {
	others, err := exec.Command("go", "list", "-deps", "-f", "{{if and .DepOnly (not .Standard)}}{{.ImportPath}}{{end}}").Output()
	if err != nil || len(bytes.TrimSpace(others)) > 0 {
		t.Errorf("it imports %s (%v)", others, err)
	}
}

func TestItsGuessesAreUndecided(t *testing.T) {
	t.Parallel()
	c := compare(t, "", conformance.CompareConfig{Written: true})
	if !errors.Is(c.Err(), conformance.ErrInconclusive) {
		t.Fatalf("%v: %+v", c.Err(), c.Difference)
	}
	var guesses []string
	for _, g := range c.Guesses {
		guesses = append(guesses, string(g.Rule)+g.Option)
	}
	for _, want := range []string{"WYRD-R1health_below_zero=true", "WYRD-R5summoning_delay=true", "WYRD-R12", "WYRD-R16"} {
		if !slices.Contains(guesses, want) {
			t.Errorf("%s is not among %v", want, guesses)
		}
	}
	for _, rule := range c.Coverage {
		isOfPlay := !rule.Rule.IsRuling() && rule.Rule >= "WYRD-2" && rule.Rule != "WYRD-3.6" && rule.Rule != "WYRD-8.2"
		if isOfPlay && rule.Steps == 0 {
			t.Errorf("%s has never acted", rule.Rule)
		}
	}
}

func TestEachFaultIsBlamedOnItsRule(t *testing.T) {
	rules := map[string]core.RuleID{
		"werewolf-at-5":                 "WYRD-6.5",
		"wrath-too-strong":              "WYRD-7.1",
		"wrath-too-weak":                "WYRD-7.1",
		"wrath-early":                   "WYRD-7.1",
		"wrath-late":                    "WYRD-7.1",
		"draw-early":                    "WYRD-8.3",
		"draw-late":                     "WYRD-8.3",
		"keeper-ignored":                "WYRD-4.4",
		"keeper-twice":                  "WYRD-4.4",
		"from-the-right":                "WYRD-4.1",
		"effects-before-energy":         "WYRD-2.2",
		"traits-before-effects":         "WYRD-2.3",
		"skills-before-traits":          "WYRD-2.4",
		"artifacts-before-skills":       "WYRD-2.5",
		"others-before-posthumous":      "WYRD-5.2",
		"death-skills-before-others":    "WYRD-5.3",
		"death-artifacts-before-skills": "WYRD-5.4",
		"slow-clock":                    "WYRD-3.5",
		"second-rune":                   "WYRD-3.1",
	}
	for _, fault := range gametest.Sample(slices.Sorted(maps.Keys(rules)), 10, 0) {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			rule := rules[fault]
			c := compare(t, fault, conformance.CompareConfig{Written: true})
			if c.Difference == nil || !slices.Contains(c.Difference.Rules[:min(2, len(c.Difference.Rules))], rule) {
				t.Errorf("want %s among the first two: %+v", rule, c.Difference)
			}
		})
	}
}

func TestIgnoringTheRulingsHidesNoFault(t *testing.T) {
	gametest.SweepOnly(t)
	t.Parallel()
	c := compare(t, "wrath-too-strong", conformance.CompareConfig{Ignore: []string{"WYRD-R", "WYRD-R7"}})
	if c.Difference == nil || c.Difference.Rules[0] != "WYRD-7.1" || strings.Contains(c.Difference.Message, "wrath_first") {
		t.Errorf("%+v", c.Difference)
	}
}

func TestAnIgnoredRuleIsPlayedPast(t *testing.T) {
	t.Parallel()
	c := compare(t, "wrath-too-strong", conformance.CompareConfig{Written: true, Ignore: []string{"WYRD-7.1"}, Games: 10})
	if c.Difference != nil || c.Ignored == 0 {
		t.Errorf("%v, with %d ignored: %+v", c.Err(), c.Ignored, c.Difference)
	}
}
