package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/protocol"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
)

// A leg is one game's part of a run.
type leg struct {
	game      *undertest.Game
	examiner  *suite.Examiner
	scenarios []*suite.Scenario
	results   []suite.Result
}

// A run is the state of [Suite.Run].
type run struct {
	*Suite
	total      int
	results    []Result
	breakdowns int // in a row
}

// Run runs the scenarios on some subjects, one for each game, and probes the rulings. If
// ctx ends, or an engine breaks down in five scenarios in a row, the report has what has
// run and says so.
//
// An error is about what was given, and then there is no report; or about writing the
// known failures or the baseline, and then there is. [Report.OK] has the verdict.
func (s *Suite) Run(ctx context.Context, subjects ...Subject) (*Report, error) {
	legs, err := s.plan(subjects)
	if err != nil {
		return nil, err
	}
	r := &run{Suite: s}
	for _, l := range legs {
		r.total += len(l.scenarios)
	}
	for _, l := range legs {
		r.examine(ctx, l)
	}
	report, badList := r.finish(ctx.Err() != nil)
	var runs []baseline.Run
	for _, l := range legs {
		report.Rules = append(report.Rules, l.verdicts(report.Results, s.totals)...)
		report.LikelyCause = cmp.Or(report.LikelyCause, suite.LikelyCause(l.game, l.results))
		runs = append(runs, s.list(report, l))
	}
	hasFailed := report.Failed > 0 || len(report.Problems) > 0
	return report, cmp.Or(badList, report.conclude(s.config.Baseline, s.baseline, hasFailed, runs...))
}

// list gives a report the guesses of a leg, and returns what a baseline can hold of it. A ruling
// with a known failure has been accepted by that.
func (s *Suite) list(report *Report, l *leg) baseline.Run {
	run := baseline.Run{Command: baseline.Conform, Game: l.game}
	undeclared := l.examiner.Undeclared()
	for _, option := range l.game.Options.All {
		if value := undeclared[option.Name]; value != "" {
			report.addOption(&run, option, value, 1, "Its probes have shown it.")
		}
	}
	accepted := s.baseline.Of(l.game).Kinds()
	for _, d := range l.examiner.Departures(l.results) {
		isKnown := func(r Result) bool { return r.Known && r.Rule == d.Ruling() }
		report.addGuess(&run, Guess{
			Rule:     d.Ruling(),
			Point:    d.Point,
			Values:   d.Value,
			Count:    d.Count,
			Accepted: slices.Contains(accepted, d.Kind) || slices.ContainsFunc(report.Results, isKnown),
			Example:  d.Example,
		})
	}
	if c := s.config; c.Features == "" && len(c.Titles)+len(c.Rules) == 0 {
		run.Checked = map[core.RuleID]int{}
		for _, rule := range report.Rules {
			run.Checked[rule.ID] = rule.Passed
		}
	}
	return run
}

func (r *run) goesOn(ctx context.Context) bool {
	return ctx.Err() == nil && r.breakdowns < suite.MaxBreakdowns
}

// examine runs a leg's scenarios, and then probes whatever they have left of its rulings.
func (r *run) examine(ctx context.Context, l *leg) {
	if !r.goesOn(ctx) {
		return
	}
	l.examiner.Halted = ctx.Err
	l.examiner.Run(l.scenarios, func(result suite.Result) bool {
		if ctx.Err() == nil {
			l.results = append(l.results, result)
			r.add(result)
		}
		return r.goesOn(ctx)
	})
	for _, rule := range l.game.Rules {
		if rule.ID.IsRuling() && r.surveys(l, rule.ID) && r.goesOn(ctx) {
			l.examiner.Survey(rule.ID)
		}
	}
}

// surveys reports whether a run is to say if the engine follows a ruling: a whole run
// of the project's scenarios does, and any other if one of its scenarios assumes it.
func (s *Suite) surveys(l *leg, ruling core.RuleID) bool {
	c := s.config
	if c.Features == "" && len(c.Titles) == 0 && (len(c.Rules) == 0 || ruleterm.Covers(c.Rules, ruling)) {
		return true
	}
	return slices.ContainsFunc(l.scenarios, func(scenario *suite.Scenario) bool {
		return slices.Contains(scenario.Assumes(), ruling)
	})
}

// plan pairs each game that has scenarios to run with its subject.
func (s *Suite) plan(subjects []Subject) (legs []*leg, err error) {
	for _, subject := range subjects {
		if _, err := games.All().Find(subject.Game); err != nil {
			return nil, err
		}
	}
	for _, game := range s.games {
		subject, err := subjectOf(game, subjects)
		if errors.Is(err, ErrEngine) && len(s.config.Games) == 0 {
			continue // it was not asked for
		}
		if err != nil {
			return nil, err
		}
		checked, err := subject.under(s.choices[game])
		if err != nil {
			return nil, err
		}
		checked.Described = s.config.Features != ""
		l := &leg{game: game, examiner: suite.NewExaminer(checked)}
		for _, scenario := range s.scenarios {
			if scenario.Game == game && (scenario.Written() || !subject.WrittenOnly) {
				l.scenarios = append(l.scenarios, scenario)
			}
		}
		if len(l.scenarios) > 0 {
			legs = append(legs, l)
		}
	}
	return legs, nil
}

func (r *run) add(from suite.Result) {
	result := Result{
		Scenario: publicScenario(from.Scenario),
		Status:   from.Status,
		Known:    r.known.titles[from.Title()],
		Step:     from.Step,
		StepLine: from.StepLine,
		Err:      from.Err,
		Duration: from.Duration,
		Needs:    from.Needs.List(),
		Options:  from.Game.Options.Own(r.config.Options),
	}
	if result.Status != Passed {
		result.Explanation = from.Explain()
	}
	r.results = append(r.results, result)
	// Any other scenario may not have reached the engine, so it says nothing of its health.
	reached := result.Status == Passed || result.Status == Failed
	broken := errors.As(from.Err, new(*protocol.Fault))
	if broken && !result.Known {
		r.breakdowns++
	} else if !broken && reached {
		r.breakdowns = 0
	}
	if r.config.Progress != nil {
		r.config.Progress(len(r.results), r.total)
	}
}

func (r *run) finish(isInterrupted bool) (report *Report, err error) {
	var problems []string
	if r.breakdowns >= suite.MaxBreakdowns {
		const why = "the run stopped early: the engine hung, crashed or broke the protocol in %d scenarios in a row"
		problems = append(problems, fmt.Sprintf(why, suite.MaxBreakdowns))
	}
	if r.config.WriteKnownFailing && problems == nil && !isInterrupted {
		err = r.known.kind.Write(r.config.KnownFailing, r.known.accept(r.results))
	} else {
		problems = append(r.known.problems(r.results), problems...)
	}
	report = newReport(r.results, problems)
	report.Interrupted = isInterrupted
	switch {
	case isInterrupted:
		report.Open = []string{interrupted}
	case report.Passed == 0:
		report.Open = []string{"no scenario of the selection passed"}
	}
	return report, err
}
