package trial

import (
	"io/fs"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/features"
)

// tryMutant stops at the first failure.
func (r *running) tryMutant() {
	if !r.NoScenarios {
		r.tryScenarios()
	}
	if r.Properties {
		r.begin(Properties, "")
		r.allow(30)
		property.Run(r.T, property.Subject{Subject: r.subject, Checks: games.ChecksOf(r.subject.Game), Exact: true})
	}
}

// tryScenarios begins with the written level, as an engine's author would meet it: a scenario
// that is not judged kills nothing.
func (r *running) tryScenarios() {
	examiner := suite.NewExaminer(r.subject)
	var assuming, ofRulings [][]*suite.Scenario
	for _, name := range r.featureFiles() {
		all, err := suite.Read(features.FS(), name, games.All())
		if err != nil {
			r.Fatal(err)
		}
		if r.AnyLevel {
			r.runFile(examiner, Rulings, all)
			continue
		}
		written, others := split(all, (*suite.Scenario).Written)
		free, bound := split(written, func(s *suite.Scenario) bool { return len(s.Assumes()) == 0 })
		r.runFile(examiner, Written, free)
		assuming = append(assuming, bound)
		ofRulings = append(ofRulings, others)
	}
	departure := r.survey(examiner)
	notJudged := 0
	for _, scenarios := range assuming {
		notJudged += r.runFile(examiner, Written, scenarios)
	}
	if notJudged > 0 {
		r.begin(Excused, "")
		r.Fatal(departure)
	}
	if departure != "" {
		r.begin(Rulings, "")
		r.Fatal(departure)
	}
	for _, scenarios := range ofRulings {
		r.runFile(examiner, Rulings, scenarios)
	}
}

func (r *running) featureFiles() []string {
	all, _ := fs.Glob(features.FS(), r.subject.Game.Name+"/*.feature") // the pattern is sound
	rest := slices.DeleteFunc(all, func(name string) bool { return slices.Contains(r.First, name) })
	return slices.Concat(r.First, rest)
}

func split(scenarios []*suite.Scenario, test func(*suite.Scenario) bool) (yes, no []*suite.Scenario) {
	for _, s := range scenarios {
		if test(s) {
			yes = append(yes, s)
		} else {
			no = append(no, s)
		}
	}
	return yes, no
}

// runFile ends the trial if one of a file's scenarios fails, and counts those not judged.
func (r *running) runFile(examiner *suite.Examiner, stage Stage, scenarios []*suite.Scenario) (notJudged int) {
	if len(scenarios) == 0 {
		return 0
	}
	r.begin(stage, scenarios[0].File)
	examiner.Run(scenarios, func(result suite.Result) bool {
		r.allow(1)
		if result.Status == report.NotJudged {
			notJudged++
		} else if result.Status != report.Passed {
			stop(result.Explain())
		}
		return true
	})
	return notJudged
}

// survey probes every ruling, and names those that are not followed.
func (r *running) survey(examiner *suite.Examiner) (departures string) {
	for _, rule := range r.subject.Game.Rules {
		if !rule.ID.IsRuling() {
			continue
		}
		r.begin(Rulings, "")
		examiner.Survey(rule.ID)
		if j := examiner.Judge(rule.ID, nil); j.Verdict == report.Differs || j.Verdict == report.Alternative {
			departures += string(rule.ID) + ": " + j.Note + "\n"
		}
	}
	return departures
}
