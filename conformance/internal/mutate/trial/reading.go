package trial

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance"
)

// conform runs the suite as a user does.
func (r *running) conform(written bool) *conformance.Report {
	game := r.subject.Game.Name
	progress := func(int, int) { r.allow(5) }
	config := conformance.SuiteConfig{Games: []string{game}, Written: written, Progress: progress}
	suite, err := conformance.NewSuite(config)
	if err != nil {
		r.Fatal(err)
	}
	subject := conformance.Subject{
		Game:       game,
		Engine:     r.subject.Engine,
		Vocabulary: r.subject.Vocabulary,
		Settable:   r.subject.Settable,
		RuleIDs:    true,
	}
	report, err := suite.Run(r.Context(), subject)
	if err != nil {
		r.Fatal(err)
	}
	return report
}

func (r *running) complain(format string, args ...any) {
	fmt.Printf(format+"\n", args...)
	r.Fail()
}

// tryReading wants the written level to pass, and to find the reading's rulings and no
// other. A whole run may then fail only their own scenarios.
func (r *running) tryReading() {
	written := r.conform(true)
	for _, rule := range written.Rules {
		departs := rule.Verdict == conformance.Differs || rule.Verdict == conformance.Alternative
		if departs && !slices.Contains(r.Rules, rule.ID) {
			r.complain("it also departs from %s. %s", rule.ID, rule.Note)
		}
		if !departs && rule.ID == r.Rules[0] {
			r.complain("the verdict on %s is %s", rule.ID, rule.Verdict)
		}
	}
	for _, f := range r.conform(false).Failures() {
		if f.Written || !slices.Contains(r.Rules, f.Rule) {
			cause := strings.Join(strings.Fields(f.Err.Error()), " ")
			r.complain("%s:%d: %s fails at line %d: %.200s", f.File, f.Line, f.Title, f.StepLine, cause)
		}
	}
	checked, all := written.Checked()
	fmt.Printf("%d of %d written rules checked, %d scenarios not judged\n", checked, all, written.NotJudged)
}

// tryFault wants the written level to fail, at the fault's rule among others.
func (r *running) tryFault() {
	report := r.conform(true)
	for _, rule := range report.Rules {
		if rule.ID == r.Rules[0] && rule.Verdict == conformance.RuleFailed {
			cause := cmp.Or(report.LikelyCause, rule.ID)
			fmt.Printf("%d scenarios failed, %d of them its rule's; the likely cause is %s\n", report.Failed, rule.Failed,
				cause)
			return
		}
	}
	r.complain("%s has not failed; %d scenarios have, and %d were not judged",
		r.Rules[0], report.Failed, report.NotJudged)
}
