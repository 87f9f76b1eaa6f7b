package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Result is a scenario that has run. Unless it passed, the result has the
// step at which it stopped, and why.
type Result struct {
	*Scenario
	Status   report.Status
	Step     string
	StepLine int
	Err      error
	// Needs are those of a scenario that is unsupported or not judged.
	Needs    Needs
	Duration time.Duration
	// wouldFail says that it is not judged only because a ruling could not be probed.
	wouldFail bool
}

// errUnmet stops a scenario that assumes a ruling which the engine does not follow.
var errUnmet = errors.New("an assumption is not met")

// settle gives its status to a result that has stopped at an error.
func (w *world) settle(r *Result) {
	switch {
	case errors.Is(r.Err, errors.ErrUnsupported):
		r.Status = report.Unsupported
		r.Needs = w.needs(w.terms().unmet)
	case errors.Is(r.Err, errUnmet):
		r.Status = report.NotJudged
		r.Needs = w.needs(w.terms().unmet)
		r.Err = fmt.Errorf("it assumes %s, which the engine reads otherwise", prose.And(r.Needs.Rulings...))
		if len(r.Needs.Abilities) > 0 {
			r.Status = report.Unsupported
			r.Err = undertest.Lacks(r.Needs.Abilities[0])
		}
	case w.knownTerms != nil && len(w.terms().doubted) > 0 && !r.BrokeDown():
		r.Status = report.NotJudged
		r.wouldFail = true
		r.Needs = w.needs(w.terms().doubted)
		r.Err = fmt.Errorf("it assumes %s, which could not be probed: %w", prose.And(r.Needs.Rulings...), r.Err)
	default:
		r.Status = report.Failed
	}
}

// Explain describes a result that is not a pass: the rules, the place and the difference.
func (r Result) Explain() string {
	var b strings.Builder
	for _, id := range r.IDs {
		if rule, _ := r.Game.Rule(id); id == r.Rule || !slices.Contains(r.Assumes(), id) {
			fmt.Fprintf(&b, "%s: %s\n", id, rule.Text)
		}
	}
	if assumed := r.Assumes(); len(assumed) > 0 {
		fmt.Fprintf(&b, "It assumes %s.\n", prose.And(texts(assumed)...))
	}
	fmt.Fprintf(&b, "%s:%d: Scenario: %s\n", r.File, r.Line, r.Name)
	fmt.Fprintf(&b, "%s:%d: %s\n%v", r.File, r.StepLine, r.Step, r.Err)
	return b.String()
}

func texts(ids []core.RuleID) (list []string) {
	for _, id := range ids {
		list = append(list, string(id))
	}
	return list
}
