package conformance

import (
	"errors"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// A Conclusion is the verdict on a whole run of the suite, comparison or audit.
type Conclusion string

// The conclusions.
const (
	// RunPassed says that all that was shown was reproduced by our engine, under options if
	// need be, or is in the baseline.
	RunPassed Conclusion = "passed"
	// RunFailed says that a written rule is broken or, outside the written level, that anything differs.
	RunFailed Conclusion = "failed"
	// RunInconclusive says that something differs which a ruling may explain, or could not be
	// checked, and that the baseline does not have it.
	RunInconclusive Conclusion = "inconclusive"
)

// ErrInconclusive is wrapped by the Err of a run that has neither passed nor failed.
var ErrInconclusive = errors.New("inconclusive")

const interrupted = "the run was interrupted"

// A Baseline names the file of what the user has accepted of their engine. One serves the suite,
// comparisons and audits. docs/testing.md has its form. The zero value is none.
type Baseline struct {
	Path string
	// Write has a run that does not fail accept all that it has found, and add that to the file.
	// A comparison or an audit is then of the written level.
	Write bool
	// Force has the file replaced whatever it holds. Without it the error for a file that is no
	// baseline wraps fs.ErrExist.
	Force bool
}

func (b Baseline) read() (*baseline.File, error) { return baseline.Request(b).Read(games.All()) }

// Findings are the part of a report that the three kinds of run share.
type Findings struct {
	Verdict Conclusion `json:"verdict"`
	// Open has a clause on each thing that makes the run inconclusive.
	Open []string `json:"open,omitempty"`
	// Guesses are the points of the rulings that the engine seems to read otherwise.
	Guesses []Guess `json:"guesses"`
}

// A Guess is a point of a ruling that the engine seems to read otherwise.
type Guess struct {
	Rule core.RuleID `json:"rule"`
	// Point is the likeliest, such as "BOARD-R20:oldest-first". An option has none.
	Point string `json:"point,omitempty"`
	// Values are the kinds that have differed, with commas between them: "life, extra attack".
	Values string `json:"values,omitempty"`
	// Count is of the undecided differences that it is the likeliest to explain.
	Count int `json:"count"`
	// Option, as NAME=VALUE, is set if the engine follows that alternative. Our engine then
	// plays by it too, so Count is only of the steps or games that have shown it.
	Option string `json:"option,omitempty"`
	// Accepted says that the baseline has it.
	Accepted bool `json:"accepted"`
	// Example is a sentence on one difference, which in an audit begins with its place. In a
	// comparison, Scenario is a feature file that shows it.
	Example  string `json:"example"`
	Scenario string `json:"scenario,omitempty"`
}

func guessOf[Example any](g *blame.Group[Example], example string) Guess {
	rule := blame.Kind{Point: g.Point}.Ruling()
	return Guess{Rule: rule, Point: g.Point, Values: strings.Join(g.Values, ", "), Count: g.Count,
		Accepted: g.IsAccepted, Example: example}
}

// addGuess lists a guess, and gives the run a difference to accept unless the baseline has it.
func (f *Findings) addGuess(run *baseline.Run, g Guess) {
	f.Guesses = append(f.Guesses, g)
	if !g.Accepted {
		found := baseline.Accepted{Point: g.Point, Values: g.Values, Example: g.Example}
		run.Differences = append(run.Differences, found)
	}
}

func (f *Findings) addOption(run *baseline.Run, option settings.Option, value string, count int, example string) {
	f.Guesses = append(f.Guesses, Guess{Rule: option.Ruling, Count: count, Option: option.Name + "=" + value,
		Example: example})
	if run.Options == nil {
		run.Options = settings.Choices{}
	}
	run.Options[option.Name] = value
}

// undecided counts the differences of the guesses that are no options.
func (f *Findings) undecided() (count int) {
	for _, g := range f.Guesses {
		if g.Option == "" {
			count += g.Count
		}
	}
	return count
}

// conclude gives the verdict, and writes the baseline if that is asked for. Open must hold what no
// baseline can accept. A run that has such a thing, or has failed, adds nothing to the file.
func (f *Findings) conclude(b Baseline, file *baseline.File, hasFailed bool, runs ...baseline.Run) error {
	f.Guesses = append([]Guess{}, f.Guesses...)
	accepts := b.Write && !hasFailed && len(f.Open) == 0
	for _, run := range runs {
		if accepts {
			file.Add(run)
		} else {
			f.Open = append(f.Open, file.Open(run)...)
		}
	}
	for i := range f.Guesses {
		f.Guesses[i].Accepted = f.Guesses[i].Accepted || accepts
	}
	switch {
	case hasFailed:
		f.Verdict, f.Open = RunFailed, nil
	case len(f.Open) > 0:
		f.Verdict = RunInconclusive
	default:
		f.Verdict = RunPassed
	}
	if b.Write {
		return baseline.Request(b).Save(file)
	}
	return nil
}

// inconclusive returns the error of a run that has not failed, or nil if it has passed.
func (f *Findings) inconclusive() error {
	if f.Verdict == RunPassed {
		return nil
	}
	return fmt.Errorf("%w: %s", ErrInconclusive, strings.Join(f.Open, "; "))
}
