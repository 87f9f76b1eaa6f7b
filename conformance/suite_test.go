package conformance_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/wyrdstone"
)

func run(t *testing.T, config conformance.SuiteConfig, subjects ...conformance.Subject) *conformance.Report {
	t.Helper()
	report, err := ourgame.Must(conformance.NewSuite(config)).Run(t.Context(), subjects...)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestFailuresBecomeKnownAndMustStayFailures(t *testing.T) {
	faulty := wrapped("wyrdstone", func(e core.Engine) core.Engine { return miserly{e} })
	config := conformance.SuiteConfig{Games: []string{"wyrdstone"}, Rules: []string{"WYRD-2.1"}}
	first := run(t, config, faulty)
	if first.OK() || first.Failed == 0 || !strings.Contains(first.Failures()[0].Explanation, "WYRD-2.1: ") {
		t.Fatalf("the faulty engine gets %+v", first.Counts)
	}
	config.KnownFailing = filepath.Join(t.TempDir(), "known.txt")
	config.WriteKnownFailing = true
	run(t, config, faulty)
	config.WriteKnownFailing = false
	known := run(t, config, faulty)
	if !known.OK() || known.KnownFailing != first.Failed {
		t.Errorf("with its list it gets %+v", known.Counts)
	}
	gametest.Equal(t, verdictOn(known, "WYRD-2.1").Verdict, "failed")
	if mended := run(t, config, conformance.References()...); mended.OK() || len(mended.Problems) != first.Failed {
		t.Errorf("a sound engine has the problems %q", mended.Problems)
	}
}

func TestAnInterruptedRunDoesNotPass(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	config := conformance.SuiteConfig{Games: []string{"wyrdstone"}, Progress: func(int, int) { cancel() }}
	report, err := ourgame.Must(conformance.NewSuite(config)).Run(ctx, conformance.References()...)
	if err != nil || report.OK() || len(report.Results) != 1 {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestSubjectsThatDoNotFitAreErrors(t *testing.T) {
	ours := conformance.Subject{Game: "wyrdstone", Engine: wyrdstone.NewEngine()}
	lanes := []string{"lanes=4"}
	suite := ourgame.Must(conformance.NewSuite(conformance.SuiteConfig{Games: []string{"wyrdstone"}, Options: lanes}))
	for want, subjects := range map[string][]conformance.Subject{
		"does not offer wyrdstone": nil,
		"has no engine":            {{Game: "wyrdstone"}},
		"2 subjects play":          {ours, ours},
		"plays only by lanes=6":    {ours},
	} {
		_, badRun := suite.Run(t.Context(), subjects...)
		_, badComparison := conformance.Compare(t.Context(), conformance.CompareConfig{Game: "wyrdstone", Options: lanes}, subjects...)
		if !strings.Contains(fmt.Sprint(badRun), want) || !strings.Contains(fmt.Sprint(badComparison), want) {
			t.Errorf("got %v and %v, want …%s…", badRun, badComparison, want)
		}
	}
}

func TestAnEmptyReportIsNoPass(t *testing.T) {
	if new(conformance.Report).OK() {
		t.Error("it is OK")
	}
}

func TestAFeatureThatPassesALimitIsRefusedBeforeItRuns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "long.feature")
	outline := "@shardbound\nFeature: Long\nScenario Outline: <a>\n" + strings.Repeat("Then the game goes on\n", 2000)
	gametest.Must(t, os.WriteFile(path, []byte(outline+"Examples:\n|a|\n"+strings.Repeat("|1|\n", 2000)), 0o600))
	_, err := conformance.NewSuite(conformance.SuiteConfig{Features: path})
	gametest.Equal(t, err, path+": written out, its scenarios have more lines than the limit of 1000000")
}

func TestAnAuditLeavesAFileThatHoldsNoRecords(t *testing.T) {
	var told []error
	config := conformance.AuditConfig{Unreadable: func(err error) { told = append(told, err) }}
	_, _ = conformance.Audit(t.Context(), config, conformance.Log{Name: "f", Reader: strings.NewReader(strings.Repeat("?\n", 5000))})
	gametest.Equal(t, told[100:], "[f: line 101: more than 100 lines in a row are no record, so the rest is not read]")
}
