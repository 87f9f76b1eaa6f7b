package trial

import (
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/audit/recorder"
	"github.com/duelrules/duelrules/core"
)

// audit runs "audit --written" on the variant's games between the sample decks, without their
// seeds. The rule that it names is that of the most games.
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
	r.allow(15 * r.Audited)
	config := conformance.AuditConfig{Written: true}
	a, err := conformance.Audit(r.Context(), config, conformance.Log{Reader: strings.NewReader(log.String())})
	switch {
	case err != nil:
		r.Fatal(err)
	case a.Unreadable > 0:
		fmt.Printf("%s: %v\n", Unreadable, a.Err())
	case len(a.ByRule) > 0:
		fmt.Printf("%s:\n", r.findingOf([]core.RuleID{a.ByRule[0].Rule}))
		for _, g := range a.ByRule {
			fmt.Println(g.Rule, g.Count, g.Example)
		}
	case a.Undecided > 0:
		fmt.Printf("%s: %s\n", Undecided, guessesOf(a.Guesses))
	default:
		fmt.Printf("%s: in %d values\n", Unseen, a.Compared)
	}
}
