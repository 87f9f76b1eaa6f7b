package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A conformJSON is a report with each failure, and the command that repeats it.
type conformJSON struct {
	*conformance.Report
	Failures []failureJSON `json:"failures,omitempty"`
}

type failureJSON struct {
	Scenario string        `json:"scenario"`
	Rules    []core.RuleID `json:"rules"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Step     string        `json:"step"`
	Message  string        `json:"message"`
	Repeat   string        `json:"repeat"`
}

// printReport prints each failure, and then the counts by section.
func printReport(out *printer.Printer, report *conformance.Report, repeat func(conformance.Result) string) {
	value := conformJSON{Report: report}
	for _, f := range report.Failures() {
		out.Lines(strings.Split("FAILED "+f.Explanation+"\nRepeat with: "+repeat(f), "\n")...)
		value.Failures = append(value.Failures, failureJSON{
			Scenario: f.Title,
			Rules:    f.Rules,
			File:     f.File,
			Line:     f.StepLine,
			Step:     f.Step,
			Message:  f.Err.Error(),
			Repeat:   repeat(f),
		})
	}
	if !out.ForPeople() {
		table := printer.Table{
			Header: []string{"game", "level", "section", "passed", "failed", "unsupported", "known_failing"},
		}
		for _, s := range report.Sections {
			table.Add(s.Game, s.Level, s.Section, s.Passed, s.Failed, s.Unsupported, s.KnownFailing)
		}
		out.Result(value, table)
		return
	}
	for _, game := range gameNames() {
		if table := sectionTable(game, report.Sections); len(table.Rows) > 0 {
			out.Table(table)
		}
	}
	out.Lines(lacks(report.Results)...)
	out.Lines(fmt.Sprintf("%d passed, %d failed, %d unsupported, %d known to fail",
		report.Passed, report.Failed, report.Unsupported, report.KnownFailing))
}

func sectionTable(game string, sections []conformance.Section) printer.Table {
	table := printer.Table{
		Title:  game,
		Header: []string{"Level", "Section", "Passed", "Failed", "Unsupported", "Known\nfailing"},
		Widths: []int{0, 22},
	}
	for _, s := range sections {
		if s.Game == game {
			table.Add(s.Level, s.Section, s.Passed, s.Failed, s.Unsupported, s.KnownFailing)
		}
	}
	return table
}

// lacks returns the commonest reasons for which scenarios were unsupported.
func lacks(results []conformance.Result) (lines []string) {
	const most = 5
	counts := map[string]int{}
	for _, r := range results {
		if r.Status == conformance.Unsupported {
			counts[rootCause(r.Err).Error()]++
		}
	}
	reasons := commonestFirst(counts)
	for _, reason := range reasons[:min(len(reasons), most)] {
		lines = append(lines, fmt.Sprintf("%4d unsupported: %s", counts[reason], reason))
	}
	if len(reasons) > most {
		lines = append(lines, fmt.Sprintf("     and %s; --junit lists each",
			prose.Count(len(reasons)-most, "more reason")))
	}
	return lines
}

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
