package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/cucumber/godog"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
)

// Run is [Examiner.Run], for a subject of which nothing is known yet.
func Run(scenarios []*Scenario, subject undertest.Subject, report func(Result) bool) {
	NewExaminer(subject).Run(scenarios, report)
}

// runOne has godog run a scenario. The result comes from a hook, as godog's exit status
// counts a skip as a pass.
func (e *Examiner) runOne(s *Scenario) Result {
	r := &runner{world: newWorld(e, s), result: Result{Scenario: s, Status: report.Passed}}
	godog.TestSuite{
		Options: &godog.Options{
			Format:          "progress",
			Output:          io.Discard,
			Strict:          true,
			NoColors:        true,
			FeatureContents: []godog.Feature{{Name: s.File, Contents: []byte(s.alone())}},
		},
		ScenarioInitializer: r.initialize,
	}.Run()
	if r.result.Status == report.Passed && r.steps < len(s.steps) {
		return Result{Scenario: s, Status: report.Failed, StepLine: s.Line, Err: errors.New("godog did not run this scenario")}
	}
	if r.result.Status == report.Passed && r.world.skipped {
		return Result{Scenario: s, Status: report.Unsupported, StepLine: s.Line, Err: errNoList}
	}
	return r.result
}

type runner struct {
	world  *world
	result Result
	steps  int // that have run
}

func (r *runner) initialize(ctx *godog.ScenarioContext) {
	register := map[string]func(expr, stepFunc any){given: ctx.Given, when: ctx.When, then: ctx.Then}
	for _, d := range r.world.steps() {
		register[d.Keyword](d.pattern, d.run)
	}
	ctx.StepContext().After(r.afterStep)
}

func (r *runner) afterStep(
	ctx context.Context, step *godog.Step, status godog.StepResultStatus, err error,
) (context.Context, error) {
	if r.result.Status != report.Passed {
		return ctx, nil
	}
	r.world.acting = keywords[step.Type] == when
	if status != godog.StepPassed || err != nil {
		r.result.Step = keywords[step.Type] + " " + step.Text
		r.result.StepLine = r.result.steps[r.steps].line
		r.result.Err = cmp.Or(err, fmt.Errorf("the step was %s", strings.ToLower(status.String())))
		r.world.settle(&r.result)
	}
	r.steps++
	return ctx, nil
}

var cellEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "\n", `\n`)

// Cell returns a text as it is written in a cell of a Gherkin table.
func Cell(text string) string { return cellEscapes.Replace(text) }

// alone returns a feature with nothing but the scenario's steps. Godog takes nearly as long
// to skip a scenario as to run it, so it is not given the whole file.
func (s *Scenario) alone() string {
	var b strings.Builder
	b.WriteString("Feature:\nScenario:\n")
	for _, step := range s.steps {
		b.WriteString(step.keyword + " " + step.text + "\n" + step.table.Value())
	}
	return b.String()
}
