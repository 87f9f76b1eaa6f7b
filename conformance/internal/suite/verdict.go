package suite

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Judgement is a verdict with its grounds.
type Judgement struct {
	Verdict report.Verdict
	// Options are those of an alternative, as NAME=VALUE.
	Options []string
	// Needs are the least that would have an unchecked rule checked.
	Needs Needs
	// Note is a sentence or two for the engine's author; it may be empty.
	Note string
}

// Survey probes every point of a ruling.
func (e *Examiner) Survey(ruling core.RuleID) { e.findRuling(ruling) }

// findRuling probes every point of a ruling, and returns the weightiest finding, with
// the options of all.
func (e *Examiner) findRuling(ruling core.RuleID) finding {
	for _, p := range (assumption{ruling: ruling}).points(e.subject.Game) {
		e.find(p)
	}
	return weightiest(e.foundOf(ruling))
}

// foundOf returns the findings so far about a ruling.
func (e *Examiner) foundOf(ruling core.RuleID) (findings []finding) {
	for _, p := range (assumption{ruling: ruling}).points(e.subject.Game) {
		if f, found := e.findings[p]; found {
			findings = append(findings, f)
		}
	}
	return findings
}

func weightiest(findings []finding) finding {
	weight := []report.Verdict{report.Unchecked, report.Follows, report.Alternative, report.Differs}
	all := finding{verdict: report.Unchecked, options: settings.Choices{}}
	for _, f := range findings {
		maps.Copy(all.options, f.options)
		if slices.Index(weight, f.verdict) > slices.Index(weight, all.verdict) {
			all.verdict = f.verdict
		}
	}
	return all
}

// Judge returns the verdict on a rule, from the results of its own scenarios and from
// whatever has been probed. It asks the engine nothing.
func (e *Examiner) Judge(id core.RuleID, own []Result) Judgement {
	if id.IsRuling() {
		return e.judgeRuling(id, own)
	}
	switch {
	case count(own, report.Failed) > 0:
		return Judgement{Verdict: report.RuleFailed}
	case count(own, report.Passed) > 0 && count(own, report.Passed) < len(own):
		return Judgement{Verdict: report.RulePartial}
	case count(own, report.Passed) > 0:
		return Judgement{Verdict: report.RulePassed}
	}
	return unchecked(own)
}

func count(results []Result, status report.Status) (n int) {
	for _, r := range results {
		if r.Status == status {
			n++
		}
	}
	return n
}

func (e *Examiner) judgeRuling(id core.RuleID, own []Result) Judgement {
	findings := e.foundOf(id)
	all := weightiest(findings)
	unprobed := evidenceOf(findings, report.Unchecked)
	switch {
	case all.verdict == report.Differs:
		return Judgement{Verdict: report.Differs, Note: notSo(evidenceOf(findings, report.Differs))}
	case count(own, report.Failed) > 0:
		failed := slices.DeleteFunc(slices.Clone(own), func(r Result) bool { return r.Status != report.Failed })
		return Judgement{Verdict: report.Differs, Note: notSo(failed[:1])}
	case all.verdict == report.Alternative:
		return e.alternative(all.options)
	case all.verdict == report.Follows || count(own, report.Passed) > 0:
		partly := fmt.Sprintf("%d of its %d points could not be probed.", len(unprobed), len(findings))
		return Judgement{Verdict: report.Follows, Note: prose.If(len(unprobed) > 0, partly)}
	}
	return unchecked(slices.Concat(unprobed, own))
}

func evidenceOf(findings []finding, verdict report.Verdict) (probes []Result) {
	for _, f := range findings {
		if f.verdict == verdict && f.evidence.Scenario != nil {
			probes = append(probes, f.evidence)
		}
	}
	return probes
}

// notSo quotes the titles of some scenarios that have failed.
func notSo(failed []Result) string {
	var titles []string
	for _, r := range failed {
		titles = append(titles, `"`+r.plainName+`"`)
	}
	return "Not so in this engine: " + strings.Join(titles, "; ") + "."
}

func (e *Examiner) alternative(options settings.Choices) Judgement {
	j := Judgement{Verdict: report.Alternative}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		j.Options = append(j.Options, name+"="+options[name])
	}
	j.Note = "It plays by " + prose.And(j.Options...) + ", as declared."
	if !e.declares(options) {
		j.Note = "It plays by " + prose.And(j.Options...) + "; declare that among its options."
	}
	return j
}

// unchecked finds, among some scenarios that have judged nothing, the one that needs least.
func unchecked(results []Result) Judgement {
	if len(results) == 0 {
		return Judgement{Verdict: report.Unchecked, Note: "None of its scenarios was run."}
	}
	known := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return len(r.Needs.List()) == 0 })
	if len(known) == 0 { // the engine itself has declined, or broken down
		cause, _, _ := strings.Cut(results[0].Err.Error(), "\n")
		return Judgement{Verdict: report.Unchecked, Note: prose.Sentences(cause)}
	}
	least := slices.MinFunc(known, func(a, b Result) int { return len(a.Needs.List()) - len(b.Needs.List()) })
	return Judgement{Verdict: report.Unchecked, Needs: least.Needs, Note: "It needs " + least.Needs.String() + "."}
}
