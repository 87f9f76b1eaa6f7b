package trial

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/audit/recorder"
)

// audit runs "audit --written" on the variant's games between the sample decks, without their
// seeds. The rules that it names are those of the first game that fails.
func (r *running) audit() {
	games := recorder.New(r.subject.Game, r.subject.Engine)
	games.Every = r.Every
	var log strings.Builder
	for seed := range uint64(r.Audited) {
		r.allow(15)
		record, err := games.Play(seed)
		if err != nil {
			r.Fatal(err)
		}
		record.Seed = nil
		log.WriteString(recorder.Line(record))
	}
	run := func(b conformance.Baseline) conformance.AuditReport {
		r.allow(15 * r.Audited)
		config := conformance.AuditConfig{Written: true, Baseline: b, Workers: 1}
		a, err := conformance.Audit(r.Context(), config,
			conformance.Log{Name: "log", Reader: strings.NewReader(log.String())})
		if err != nil {
			r.Fatal(err)
		}
		return a
	}
	path := filepath.Join(r.TempDir(), "baseline.json")
	switch a := run(conformance.Baseline{Path: path, Write: true}); {
	case a.Unreadable > 0:
		fmt.Printf("%s: %v\n", Unreadable, a.Err())
	case a.Failed > 0:
		d := a.Differences[0]
		fmt.Printf("%s: %v in %d games\n%s\n%s\n", r.findingOf(d.Rules), d.Rules, a.Failed,
			strings.Join(d.Narration, "\n"), d.Message)
	default:
		r.reportGuesses(a.Findings, func() conformance.Findings { return run(conformance.Baseline{Path: path}).Findings })
	}
}
