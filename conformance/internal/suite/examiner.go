package suite

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// MaxBreakdowns is the number of scenarios, or of probes, in a row in which an engine
// may hang, crash or break the protocol before it is given no more.
const MaxBreakdowns = 5

// An Examiner runs scenarios on one subject. It probes each point of a ruling once,
// before the first scenario that assumes it.
type Examiner struct {
	// Halted, unless nil, is asked before each action. Its error ends the scenario.
	Halted func() error

	subject    undertest.Subject
	findings   map[*point]finding
	breakdowns int // in the last probes, with nothing sound since
}

// NewExaminer returns an examiner that has yet to probe anything.
func NewExaminer(subject undertest.Subject) *Examiner {
	return &Examiner{subject: subject.WithAliases(), findings: map[*point]finding{}}
}

// Run runs scenarios of the subject's game in order, and reports each result. It stops
// early if tell returns false.
func (e *Examiner) Run(scenarios []*Scenario, tell func(Result) bool) {
	for _, s := range scenarios {
		began := time.Now()
		result := e.runOne(s)
		result.Duration = time.Since(began)
		if result.Status == report.Passed {
			e.breakdowns = 0
		}
		if !tell(result) {
			return
		}
	}
}

// BrokeDown reports whether the engine hung, crashed or broke the protocol.
func (r Result) BrokeDown() bool { return errors.Is(r.Err, undertest.ErrEngine) }

// A finding is what the probes of a point have shown.
type finding struct {
	verdict report.Verdict
	// options are those of an alternative.
	options settings.Choices
	// evidence is the probe that says why the point differs, or is unchecked.
	evidence Result
}

func (e *Examiner) find(p *point) finding {
	if f, found := e.findings[p]; found {
		return f
	}
	if e.breakdowns >= MaxBreakdowns {
		return finding{verdict: report.Unchecked}
	}
	e.findings[p] = finding{verdict: report.Unchecked} // for a probe that assumes its own point
	e.findings[p] = e.probe(p)
	return e.findings[p]
}

// probe tries the alternative that the subject declares, then the ruling as it stands,
// and then the other alternatives. It takes the subject's word for a declared one that
// no probe can show.
func (e *Examiner) probe(p *point) finding {
	declared := e.declaredAt(p)
	var asDeclared, standing, others []*Scenario
	for _, probe := range p.probes {
		switch options := probe.Alternative(); {
		case len(options) == 0:
			standing = append(standing, probe)
		case maps.Equal(options, declared):
			asDeclared = append(asDeclared, probe)
		default:
			others = append(others, probe)
		}
	}
	if len(declared) > 0 && e.try(asDeclared).verdict != report.Differs {
		return finding{verdict: report.Alternative, options: declared}
	}
	f := e.try(standing)
	if f.verdict != report.Differs {
		return f
	}
	if other := e.try(others); other.verdict == report.Alternative {
		return other
	}
	return f
}

// declaredAt returns the subject's options that bear on a point, and are not the defaults.
func (e *Examiner) declaredAt(p *point) settings.Choices {
	changed := e.subject.Changed()
	declared := settings.Choices{}
	for _, probe := range p.probes {
		for name := range probe.Alternative() {
			if value, isChanged := changed[name]; isChanged {
				declared[name] = value
			}
		}
	}
	return declared
}

// try runs some probes until one passes. A breakdown is no reading of a rulebook, so it
// leaves the point unchecked.
func (e *Examiner) try(probes []*Scenario) finding {
	f := finding{verdict: report.Unchecked}
	for _, probe := range probes {
		switch r := e.runOne(probe); {
		case r.BrokeDown():
			e.breakdowns++
			return finding{verdict: report.Unchecked, evidence: r}
		case r.Status == report.Passed:
			e.breakdowns = 0
			return followed(probe.Alternative())
		case r.Status == report.Failed && f.verdict == report.Unchecked:
			f = finding{verdict: report.Differs, evidence: r}
		case f.evidence.Scenario == nil:
			f.evidence = r
		}
	}
	return f
}

func followed(options settings.Choices) finding {
	if len(options) > 0 {
		return finding{verdict: report.Alternative, options: options}
	}
	return finding{verdict: report.Follows}
}

// Points returns the names of a ruling's points.
func Points(game *undertest.Game, ruling core.RuleID) (names []string) {
	for _, p := range (assumption{ruling: ruling}).points(game) {
		names = append(names, p.name)
	}
	return names
}

// Probe returns the verdict on one of those, and the options of an alternative.
func (e *Examiner) Probe(ruling core.RuleID, name string) (report.Verdict, settings.Choices) {
	f := e.find(assumption{ruling, name}.points(e.subject.Game)[0])
	return f.verdict, f.options
}

// Detected returns the names of the options that a point's probes can find.
func Detected(game *undertest.Game, ruling core.RuleID, name string) (options []string) {
	for _, probe := range (assumption{ruling, name}).points(game)[0].probes {
		options = slices.AppendSeq(options, maps.Keys(probe.Alternative()))
	}
	return options
}
