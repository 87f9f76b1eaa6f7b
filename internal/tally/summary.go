// Package tally counts and reports the results of a run of scenarios.
package tally

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/suite"
)

// Counts are numbers of scenarios.
type Counts struct {
	Passed      int `json:"passed"`
	Failed      int `json:"failed"`
	Unsupported int `json:"unsupported"`
}

func (c *Counts) add(status suite.Status) {
	switch status {
	case suite.Passed:
		c.Passed++
	case suite.Failed:
		c.Failed++
	case suite.Unsupported:
		c.Unsupported++
	}
}

// A Section counts the scenarios of one section of a catalogue, at one level.
type Section struct {
	Game    string `json:"game"`
	Level   string `json:"level"`
	Section string `json:"section"`
	Counts
}

// A Finding is a scenario that did not pass.
type Finding struct {
	Scenario string        `json:"scenario"`
	Rules    []core.RuleID `json:"rules"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Step     string        `json:"step"`
	Message  string        `json:"message"`
}

// A Summary is the outcome of a run.
type Summary struct {
	Counts
	Sections []*Section `json:"sections"`
	Failures []Finding  `json:"failures,omitempty"`

	results []suite.Result
}

// Add counts a result.
func (s *Summary) Add(r suite.Result) {
	s.results = append(s.results, r)
	key := Section{Game: r.Game.Name, Level: "rulings", Section: "Without a rule"}
	if r.Written() {
		key.Level = "written"
	}
	if rule, ok := r.Game.Rule(r.Rule); ok {
		key.Section = rule.Section
	}
	i := slices.IndexFunc(s.Sections, func(c *Section) bool { return c.Game == key.Game && c.Level == key.Level && c.Section == key.Section })
	if i < 0 {
		i, s.Sections = len(s.Sections), append(s.Sections, &key)
	}
	s.add(r.Status)
	s.Sections[i].add(r.Status)
	if r.Status == suite.Failed {
		s.Failures = append(s.Failures, Finding{r.Title(), r.IDs, r.File, r.StepLine, r.Step, r.Err.Error()})
	}
}

// Print prints each failure, and then the counts by section.
func (s *Summary) Print(out *report.Printer) {
	for _, r := range s.results {
		if r.Status == suite.Failed {
			out.Lines(strings.Split("FAILED "+r.Explain(), "\n")...)
		}
	}
	table := report.Table{Header: []string{"game", "level", "section", "passed", "failed", "unsupported"}}
	for _, c := range s.Sections {
		table.Rows = append(table.Rows, []string{c.Game, c.Level, c.Section, strconv.Itoa(c.Passed), strconv.Itoa(c.Failed), strconv.Itoa(c.Unsupported)})
	}
	out.Result(s, table)
	out.Lines(fmt.Sprintf("%d passed, %d failed, %d unsupported", s.Passed, s.Failed, s.Unsupported))
}
