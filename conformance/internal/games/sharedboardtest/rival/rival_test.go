package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
)

const asEngine = "DUELRULES_RIVAL"

// The test program is also the engine.
func TestMain(m *testing.M) {
	if os.Getenv(asEngine) != "" {
		main()
		return
	}
	if err := os.Setenv(asEngine, "1"); err != nil {
		os.Exit(1)
	}
	debug.SetGCPercent(400) // as the command does
	os.Exit(m.Run())
}

// compare runs "compare --written --cards", with one game beside the scripted scenes.
func compare(t *testing.T, fault string, baseline conformance.Baseline) conformance.Comparison {
	var file struct{ Cards json.RawMessage }
	gametest.Must(t, json.Unmarshal(gametest.File(t, "cards.json"), &file))
	command, err := conformance.Dial(t.Context(), `"`+os.Args[0]+`" -fault=`+fault, time.Hour)
	gametest.Must(t, err)
	defer command.Close()
	config := conformance.CompareConfig{Games: 1, Seed: 1, Written: true, Cards: file.Cards, Baseline: baseline}
	comparison, err := conformance.Compare(t.Context(), config, command.Subjects...)
	gametest.Must(t, err)
	return comparison
}

// audit runs "audit --written" on the log of four games, observed after each action.
func audit(t *testing.T, fault string, baseline conformance.Baseline) conformance.AuditReport {
	log, err := exec.Command(os.Args[0], "-fault="+fault, "-log", "4").Output()
	gametest.Must(t, err)
	cards := anygame.File{Name: "cards.json", Data: gametest.File(t, "cards.json")}
	config := conformance.AuditConfig{Written: true, Cards: []anygame.File{cards}, Baseline: baseline}
	report, err := conformance.Audit(t.Context(), config, conformance.Log{Name: "log", Reader: bytes.NewReader(log)})
	gametest.Must(t, err)
	return report
}

func TestItSharesNoCode(t *testing.T) {
	others, err := exec.Command("go", "list", "-deps", "-f", "{{if and .DepOnly (not .Standard)}}{{.ImportPath}}{{end}}").Output()
	if err != nil || len(bytes.TrimSpace(others)) > 0 {
		t.Errorf("it imports %s (%v)", others, err)
	}
}

// A comparison starts no game, so the starting life is for the audit. The fault no-second-cheat is the
// option first_cheat_only, as the rulebook has it both ways.
var (
	foundByCompare = map[string]core.RuleID{
		"alive-at-zero":          "BOARD-1.4",
		"cheat-expires":          "BOARD-4.6",
		"destroy-loses-card":     "BOARD-5.6",
		"fever-bars-ability":     "BOARD-6.3",
		"first-turn-draw":        "BOARD-2.6",
		"hand-of-eleven":         "BOARD-3.5",
		"heal-stops-at-aura":     "BOARD-3.2",
		"hero-every-turn":        "BOARD-1.2",
		"revived-ready":          "BOARD-5.3",
		"second-ability-repeats": "BOARD-6.2",
		"shared-fifth-aura":      "BOARD-5.2",
		"shared-unpaid":          "BOARD-4.1",
		"tokens-overfill":        "BOARD-5.1",
		"trade-empty-deck":       "BOARD-1.5",
	}
	foundByAudit = map[string]core.RuleID{
		"fixed-life":      "BOARD-1.3",
		"first-turn-draw": "BOARD-2.6",
		"hero-every-turn": "BOARD-1.2",
		"shared-unpaid":   "BOARD-4.1",
	}
)

func isAmongTheFirstTwo(rule core.RuleID, rules []core.RuleID) bool {
	return slices.Contains(rules[:min(2, len(rules))], rule)
}

func TestOneBaselinePassesTheSoundEngineAndNoFault(t *testing.T) {
	accepted := conformance.Baseline{Path: filepath.Join(t.TempDir(), "baseline.json")}
	writing := conformance.Baseline{Path: accepted.Path, Write: true}
	gametest.Must(t, audit(t, "", writing).Err())
	gametest.Must(t, audit(t, "", accepted).Err())
	for fault, rule := range foundByAudit {
		if d := audit(t, fault, accepted).Differences; len(d) == 0 || !isAmongTheFirstTwo(rule, d[0].Rules) {
			t.Errorf("%s: want %s, and the audit has %v", fault, rule, d)
		}
	}
	gametest.Equal(t, audit(t, "no-second-cheat", accepted).Verdict, "inconclusive")
	gametest.SweepOnly(t)
	gametest.Must(t, compare(t, "", writing).Err())
	gametest.Must(t, compare(t, "", accepted).Err())
	for _, fault := range slices.Sorted(maps.Keys(foundByCompare)) {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			if d := compare(t, fault, accepted).Difference; d == nil || !isAmongTheFirstTwo(foundByCompare[fault], d.Rules) {
				t.Errorf("want %s: %+v", foundByCompare[fault], d)
			}
		})
	}
}
