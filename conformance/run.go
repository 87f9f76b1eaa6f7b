package conformance

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/protocol"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// maxFaults is the number of scenarios in a row in which an engine may break down.
const maxFaults = 5

// A leg is one game's part of a run.
type leg struct {
	subject   undertest.Subject
	scenarios []*suite.Scenario
}

// A run is the state of [Suite.Run].
type run struct {
	*Suite
	results []Result
	faults  int // in a row
}

// Run runs the scenarios on some subjects, one for each game. If ctx ends, or an engine
// breaks down in five scenarios in a row, the report has what has run and says so.
//
// An error is about what was given, and then there is no report; or about writing the
// known failures, and then there is. [Report.OK] has the verdict.
func (s *Suite) Run(ctx context.Context, subjects ...Subject) (*Report, error) {
	legs, total, err := s.plan(subjects)
	if err != nil {
		return nil, err
	}
	r := &run{Suite: s}
	goesOn := func() bool { return ctx.Err() == nil && r.faults < maxFaults }
	for _, leg := range legs {
		if !goesOn() {
			break
		}
		suite.Run(leg.scenarios, leg.subject, func(result suite.Result) bool {
			if ctx.Err() == nil {
				r.add(result, total)
			}
			return goesOn()
		})
	}
	return r.finish(ctx.Err() != nil)
}

// plan pairs each game with its subject, and counts the scenarios.
func (s *Suite) plan(subjects []Subject) (legs []leg, total int, err error) {
	for _, subject := range subjects {
		if _, err := games.All().Find(subject.Game); err != nil {
			return nil, 0, err
		}
	}
	for _, game := range s.games {
		subject, err := subjectOf(game, subjects)
		if errors.Is(err, ErrEngine) && len(s.config.Games) == 0 {
			continue // it was not asked for
		}
		if err != nil {
			return nil, 0, err
		}
		var l leg
		if l.subject, err = subject.under(s.choices[game]); err != nil {
			return nil, 0, err
		}
		for _, scenario := range s.scenarios {
			if scenario.Game == game && (scenario.Written() || !subject.WrittenOnly) {
				l.scenarios = append(l.scenarios, scenario)
			}
		}
		legs = append(legs, l)
		total += len(l.scenarios)
	}
	return legs, total, nil
}

func (r *run) add(from suite.Result, total int) {
	result := Result{
		Scenario: publicScenario(from.Scenario),
		Status:   Status(from.Status),
		Known:    r.known.titles[from.Title()],
		Step:     from.Step,
		StepLine: from.StepLine,
		Err:      from.Err,
		Options:  from.Game.Options.Own(r.config.Options),
	}
	if result.Status != Passed {
		result.Explanation = from.Explain()
	}
	r.results = append(r.results, result)
	// An unsupported scenario may not have reached the engine, so it says nothing of its health.
	broken := errors.As(from.Err, new(*protocol.Fault))
	if broken && !result.Known {
		r.faults++
	} else if !broken && result.Status != Unsupported {
		r.faults = 0
	}
	if r.config.Progress != nil {
		r.config.Progress(len(r.results), total)
	}
}

func (r *run) finish(interrupted bool) (*Report, error) {
	var cutShort []string
	if r.faults >= maxFaults {
		const why = "the run stopped early: the engine hung, crashed or broke the protocol in %d scenarios in a row"
		cutShort = append(cutShort, fmt.Sprintf(why, maxFaults))
	}
	if interrupted {
		cutShort = append(cutShort, "the run was interrupted")
	}
	if r.config.WriteKnownFailing && cutShort == nil {
		err := safefile.Write(r.config.KnownFailing, r.known.accept(r.results))
		return newReport(r.results, nil), err
	}
	return newReport(r.results, slices.Concat(r.known.problems(r.results), cutShort)), nil
}
