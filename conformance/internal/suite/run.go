package suite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cucumber/godog"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
)

// Run is [Examiner.Run], for a subject of which nothing is known yet.
func Run(scenarios []*Scenario, subject undertest.Subject, report func(Result) bool) {
	NewExaminer(subject).Run(scenarios, report)
}

func runFiles(e *Examiner, scenarios []*Scenario, report func(Result) bool) {
	r := &runner{world: &world{examiner: e, subject: e.subject}, report: report}
	for len(scenarios) > 0 && !r.stopped {
		n := 1
		for n < len(scenarios) && scenarios[n].File == scenarios[0].File {
			n++
		}
		r.runFile(scenarios[:n])
		scenarios = scenarios[n:]
	}
}

type runner struct {
	world   *world
	report  func(Result) bool
	stopped bool
	waiting []*Scenario // of the current file
	current *Result     // nil while godog passes a scenario that was not selected
	step    int
}

// runFile has godog run a file, skipping the scenarios that were not selected.
// Results come from its hooks, as its exit status counts a skip as a pass.
func (r *runner) runFile(scenarios []*Scenario) {
	r.waiting = scenarios
	steps := r.world.steps()
	godog.TestSuite{
		Options: &godog.Options{
			Format:          "progress",
			Output:          io.Discard,
			Strict:          true,
			NoColors:        true,
			FeatureContents: []godog.Feature{{Name: scenarios[0].File, Contents: scenarios[0].source}},
		},
		ScenarioInitializer: func(ctx *godog.ScenarioContext) {
			register := map[string]func(expr, stepFunc any){given: ctx.Given, when: ctx.When, then: ctx.Then}
			for _, d := range steps {
				register[d.Keyword](d.pattern, d.run)
			}
			ctx.Before(r.beforeScenario)
			ctx.StepContext().After(r.afterStep)
		},
	}.Run()
	for _, s := range r.waiting {
		r.finish(Result{
			Scenario: s,
			Status:   Failed,
			StepLine: s.Line,
			Err:      errors.New("godog did not run this scenario"),
		})
	}
}

func (r *runner) beforeScenario(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
	r.current, r.step = nil, 0
	if r.stopped || len(r.waiting) == 0 || !samePickle(pickle, r.waiting[0].pickle) {
		return ctx, godog.ErrSkip
	}
	r.current = &Result{Scenario: r.waiting[0], Status: Passed}
	r.world.reset(r.current.Scenario)
	return ctx, nil
}

// samePickle compares the nodes of two parsings of one file, which number them alike.
func samePickle(a, b *messages.Pickle) bool { return slices.Equal(a.AstNodeIds, b.AstNodeIds) }

func (r *runner) afterStep(
	ctx context.Context, step *godog.Step, status godog.StepResultStatus, err error,
) (context.Context, error) {
	result := r.current
	if result == nil {
		return ctx, nil
	}
	r.world.acting = keywords[step.Type] == when
	if status != godog.StepPassed || err != nil {
		result.Step = keywords[step.Type] + " " + step.Text
		result.StepLine = result.stepLines[r.step]
		result.Err = err
		if err == nil {
			result.Err = fmt.Errorf("the step was %s", strings.ToLower(status.String()))
		}
		r.world.settle(result)
	}
	r.step++
	if result.Status != Passed || r.step == len(result.stepLines) {
		r.current = nil
		r.waiting = r.waiting[1:]
		r.finish(*result)
	}
	return ctx, nil
}

func (r *runner) finish(result Result) {
	r.stopped = r.stopped || !r.report(result)
}
