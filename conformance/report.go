package conformance

import (
	"cmp"
	"slices"
	"time"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
)

// A Result is a scenario that has run.
type Result struct {
	Scenario
	Status Status
	// Known says that it is listed as a known failure.
	Known bool
	// Options are those of the suite's that are of its game.
	Options []string
	// Duration is how long it ran, with any probes that it was the first to need.
	Duration time.Duration

	// Unless it passed, these are the step at which it stopped, why, and all of that with
	// the text of its rules, in several lines.
	Step        string
	StepLine    int
	Err         error
	Explanation string
	// Needs are all that kept it from judging the engine, in the form of a [RuleVerdict].
	Needs []string
}

// Counts are numbers of scenarios. Known failures are not among the failed.
type Counts struct {
	Passed       int `json:"passed"`
	Failed       int `json:"failed"`
	Unsupported  int `json:"unsupported"`
	KnownFailing int `json:"known_failing"`
	NotJudged    int `json:"not_judged"`
}

func (c *Counts) add(r Result) {
	switch {
	case r.Status == Passed:
		c.Passed++
	case r.Status == Unsupported:
		c.Unsupported++
	case r.Status == NotJudged:
		c.NotJudged++
	case r.Known:
		c.KnownFailing++
	default:
		c.Failed++
	}
}

// A Section counts the scenarios of one section of a game's rules, at one level.
type Section struct {
	Game string `json:"game"`
	// Level is "written" or "ruling".
	Level   string `json:"level"`
	Section string `json:"section"`
	Counts
}

// A Report is what came of a run.
type Report struct {
	Findings
	Counts
	// Sections go by game, with the written level first.
	Sections []Section `json:"sections"`
	// Rules has every rule and ruling of the games that were run, in the catalogues' order.
	Rules []RuleVerdict `json:"rules"`
	// Problems fail the run, though they are no scenario's failure.
	Problems []string `json:"problems,omitempty"`
	// LikelyCause is, if several written rules have failed, the one whose fault best explains that.
	LikelyCause core.RuleID `json:"likely_cause,omitempty"`
	// Interrupted says that the run's context ended before it did.
	Interrupted bool `json:"interrupted"`
	// Results are in the order in which they ran.
	Results []Result `json:"-"`
}

func newReport(results []Result, problems []string) *Report {
	r := &Report{Sections: sectionsOf(results), Rules: []RuleVerdict{}, Problems: problems, Results: results}
	for _, result := range results {
		r.add(result)
	}
	return r
}

// OK reports whether the run has passed.
func (r *Report) OK() bool { return r.Verdict == RunPassed }

// Failures returns the scenarios that have failed, and were not known to. Those of the likely cause come first.
func (r *Report) Failures() []Result {
	var first, others []Result
	for _, result := range r.Results {
		switch {
		case result.Status != Failed || result.Known:
		case result.Rule == r.LikelyCause:
			first = append(first, result)
		default:
			others = append(others, result)
		}
	}
	return append(first, others...)
}

const withoutARule = "Without a rule"

func sectionsOf(results []Result) []Section {
	counts := map[Section]Counts{}
	for _, r := range results {
		game, _ := games.All().Find(r.Game) // it has run
		rule, _ := game.Rule(r.Rule)
		key := Section{Game: r.Game, Level: "ruling", Section: cmp.Or(rule.Section, withoutARule)}
		if r.Written {
			key.Level = "written"
		}
		c := counts[key]
		c.add(r)
		counts[key] = c
	}
	sections := []Section{}
	for _, game := range games.All() {
		for _, level := range []string{"written", "ruling"} {
			for _, title := range sectionTitles(game) {
				section := Section{Game: game.Name, Level: level, Section: title}
				if c, ran := counts[section]; ran {
					section.Counts = c
					sections = append(sections, section)
				}
			}
		}
	}
	return sections
}

func sectionTitles(game *undertest.Game) (titles []string) {
	for _, rule := range game.Rules {
		titles = append(titles, rule.Section)
	}
	return append(slices.Compact(titles), withoutARule)
}
