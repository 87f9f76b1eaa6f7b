// Package tally counts and reports the results of a run of scenarios.
package tally

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/protocol"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/suite"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Counts are numbers of scenarios. Known failures are not among the failed.
type Counts struct {
	Passed       int `json:"passed"`
	Failed       int `json:"failed"`
	Unsupported  int `json:"unsupported"`
	KnownFailing int `json:"known_failing"`
}

func (c *Counts) add(status suite.Status, known bool) {
	switch {
	case status == suite.Passed:
		c.Passed++
	case status == suite.Unsupported:
		c.Unsupported++
	case known:
		c.KnownFailing++
	default:
		c.Failed++
	}
}

// A Section counts the scenarios of one section of a catalogue, at one level.
type Section struct {
	Game    string `json:"game"`
	Level   string `json:"level"`
	Section string `json:"section"`
	Counts
	order int
}

// A Failure is a scenario that has failed, and was not known to.
type Failure struct {
	Scenario string        `json:"scenario"`
	Rules    []core.RuleID `json:"rules"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Step     string        `json:"step"`
	Message  string        `json:"message"`
	Repeat   string        `json:"repeat"`
	result   suite.Result
}

// A Summary is the outcome of a run.
type Summary struct {
	Counts
	Sections []*Section `json:"sections"`
	Failures []Failure  `json:"failures,omitempty"`
	// Problems fail the run, though they are no scenario's failure.
	Problems []string `json:"problems,omitempty"`

	results []suite.Result
	known   map[string]bool
	remarks []string // of the list of known failures
	faults  int      // in a row
}

const maxFaults = 5

// Stopped reports whether the engine has broken down too often in a row to go on.
func (s *Summary) Stopped() bool { return s.faults >= maxFaults }

// Add counts a result.
func (s *Summary) Add(r suite.Result) {
	known := s.known[r.Title()]
	s.results = append(s.results, r)
	s.add(r.Status, known)
	s.section(r).add(r.Status, known)
	switch {
	case r.Status == suite.Passed && known:
		s.Problems = append(s.Problems, fmt.Sprintf("%s is listed as failing, and passes; take it off the list", spelling.Quote(r.Title())))
	case r.Status == suite.Failed && !known:
		s.Failures = append(s.Failures, Failure{r.Title(), r.IDs, r.File, r.StepLine, r.Step, r.Err.Error(), "", r})
	}
	// An unsupported scenario may not have reached the engine, so it says nothing of its health.
	if broken := errors.As(r.Err, new(*protocol.Fault)); broken && !known {
		s.faults++
	} else if !broken && r.Status != suite.Unsupported {
		s.faults = 0
	}
	if s.Stopped() {
		s.Problems = append(s.Problems, fmt.Sprintf("the run stopped early: the engine hung, crashed or broke the protocol in %d scenarios in a row", maxFaults))
	}
}

func (s *Summary) section(r suite.Result) *Section {
	key := Section{Game: r.Game.Name, Level: "ruling", Section: "Without a rule", order: len(r.Game.Rules)}
	if i := slices.IndexFunc(r.Game.Rules, func(rule core.Rule) bool { return rule.ID == r.Rule }); i >= 0 {
		key.Section, key.order = r.Game.Rules[i].Section, i
	}
	if r.Written() {
		key.Level = "written"
	}
	i := slices.IndexFunc(s.Sections, func(c *Section) bool { return c.Game == key.Game && c.Level == key.Level && c.Section == key.Section })
	if i < 0 {
		i, s.Sections = len(s.Sections), append(s.Sections, &key)
	}
	return s.Sections[i]
}

// Finish completes the summary, and reports whether the run has passed. Repeat
// returns the command that runs one scenario again.
func (s *Summary) Finish(repeat func(*suite.Scenario) string) bool {
	if s.Passed == 0 && s.Failed == 0 {
		s.Problems = append(s.Problems, "no scenario of the selection passed")
	}
	for i, f := range s.Failures {
		s.Failures[i].Repeat = repeat(f.result.Scenario)
	}
	first := func(game string) int {
		return slices.IndexFunc(s.results, func(r suite.Result) bool { return r.Game.Name == game })
	}
	s.Sections = append([]*Section{}, s.Sections...)
	slices.SortFunc(s.Sections, func(a, b *Section) int {
		return cmp.Or(first(a.Game)-first(b.Game), strings.Compare(b.Level, a.Level), a.order-b.order)
	})
	return s.Failed == 0 && len(s.Problems) == 0
}

// Print prints each failure, and then the counts by section.
func (s *Summary) Print(out *report.Printer) {
	for _, f := range s.Failures {
		out.Lines(strings.Split("FAILED "+f.result.Explain()+"\nRepeat with: "+f.Repeat, "\n")...)
	}
	table := report.Table{Header: []string{"game", "level", "section", "passed", "failed", "unsupported", "known_failing"}}
	for _, c := range s.Sections {
		table.Rows = append(table.Rows, []string{
			c.Game, c.Level, c.Section, strconv.Itoa(c.Passed), strconv.Itoa(c.Failed), strconv.Itoa(c.Unsupported), strconv.Itoa(c.KnownFailing),
		})
	}
	if !out.ForPeople() {
		out.Result(s, table)
		return
	}
	for rows := table.Rows; len(rows) > 0; {
		part := report.Table{Title: rows[0][0], Header: []string{"Level", "Section", "Passed", "Failed", "Unsupported", "Known\nfailing"}, Widths: []int{0, 22}}
		for ; len(rows) > 0 && rows[0][0] == part.Title; rows = rows[1:] {
			part.Rows = append(part.Rows, rows[0][1:])
		}
		out.Table(part)
	}
	out.Lines(s.lacks()...)
	out.Lines(fmt.Sprintf("%d passed, %d failed, %d unsupported, %d known to fail", s.Passed, s.Failed, s.Unsupported, s.KnownFailing))
}

// lacks returns the commonest reasons for which scenarios were unsupported.
func (s *Summary) lacks() (lines []string) {
	counts := map[string]int{}
	for _, r := range s.results {
		if cause := r.Err; r.Status == suite.Unsupported {
			for errors.Unwrap(cause) != nil {
				cause = errors.Unwrap(cause)
			}
			counts[cause.Error()]++
		}
	}
	reasons := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	for _, reason := range reasons[:min(len(reasons), 5)] {
		lines = append(lines, fmt.Sprintf("%4d unsupported: %s", counts[reason], reason))
		delete(counts, reason)
	}
	if len(counts) > 0 {
		lines = append(lines, fmt.Sprintf("     and %s; --junit lists each", prose.Count(len(counts), "more reason")))
	}
	return lines
}
