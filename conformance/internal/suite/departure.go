package suite

import (
	"fmt"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// A Departure is a point of a ruling that the engine reads otherwise, or may.
type Departure struct {
	blame.Kind
	Count   int
	Example string
}

// Departures returns the points whose probes have failed, and the rulings that could not be
// probed and are assumed by some results that would otherwise have failed.
func (e *Examiner) Departures(results []Result) (all []Departure) {
	for _, p := range pointsOf(e.subject.Game) {
		if f := e.findings[p]; f.verdict == report.Differs {
			kind := blame.Kind{Point: fmt.Sprintf("%s:%s", p.ruling, p.name), Value: "probe"}
			all = append(all, Departure{kind, 1, notSo([]Result{f.evidence})})
		}
	}
	for _, r := range results {
		if !r.wouldFail {
			continue
		}
		kind := blame.Kind{Point: r.Needs.Rulings[0], Value: "scenario"}
		i := slices.IndexFunc(all, func(d Departure) bool { return d.Kind == kind })
		if i < 0 {
			i = len(all)
			all = append(all, Departure{Kind: kind, Example: notSo([]Result{r})})
		}
		all[i].Count++
	}
	return all
}

// Undeclared returns the options that the probes have found, and the subject has not declared.
func (e *Examiner) Undeclared() settings.Choices {
	options := settings.Choices{}
	for _, f := range e.findings {
		maps.Copy(options, f.options)
	}
	maps.DeleteFunc(options, func(name, value string) bool { return e.declares(settings.Choices{name: value}) })
	return options
}
