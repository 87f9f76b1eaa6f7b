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

// The values of --by.
const bySection, byRule = "section", "rule"

// printReport prints each failure, each game's tables, and the totals.
func printReport(
	out *printer.Printer, report *conformance.Report, by string, b conformance.Baseline,
	repeat func(conformance.Result) string,
) {
	value := conformJSON{Report: report}
	var failures []string
	for _, f := range report.Failures() {
		failures = append(failures, "FAILED "+f.Explanation+"\nRepeat with: "+repeat(f))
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
	switch {
	case !out.ForPeople() && by == byRule:
		out.Result(value, ruleRows(report.Rules).Interrupted(report.Interrupted))
	case !out.ForPeople():
		out.Result(value, sectionRows(report.Sections).Interrupted(report.Interrupted))
	case out.Format == printer.Markdown && by == byRule:
		printPage(out, report, failures)
	default:
		printSummary(out, report, by, b, failures)
	}
	sayInterrupted(out, report.Interrupted)
}

// printSummary begins with the failures, so that the tables stay on a terminal's screen.
func printSummary(out *printer.Printer, report *conformance.Report, by string, b conformance.Baseline, failures []string) {
	out.Lines(likelyCause(report)...)
	for _, failure := range failures {
		out.Lines(strings.Split(failure, "\n")...)
	}
	for _, g := range gamesOf(report) {
		if by == byRule {
			out.Table(g.ruleTable(g.name))
		} else {
			out.Table(g.sectionTable())
		}
		if table := g.rulingTable(by); len(table.Rows) > 0 {
			out.Table(table)
		}
	}
	if by == bySection {
		out.Lines(lacks(report.Results)...)
	}
	if report.Verdict != conformance.RunFailed {
		printGuesses(out, report.Findings, b)
	}
	out.Prose(totals(report, by)...)
}

// printPage prints a Markdown page that stands by itself.
func printPage(out *printer.Printer, report *conformance.Report, failures []string) {
	for _, g := range gamesOf(report) {
		out.Heading(prose.Capital(g.name) + ": written rules")
		out.Table(withTexts(g.ruleTable(""), g.written))
		out.Heading(prose.Capital(g.name) + ": rulings")
		out.Prose("Rulings are duelrules' answers where the rulebook is silent. They are not official, " +
			"and an engine need not follow them.")
		out.Table(withTexts(g.rulingTable(byRule), g.rulings))
	}
	if len(failures) > 0 {
		out.Heading("Failures")
		out.Code(strings.Join(failures, "\n\n"))
	}
	out.Heading("Totals")
	for _, problem := range report.Problems {
		out.Prose(prose.Sentences(problem))
	}
	out.Prose(totals(report, byRule)...)
}

func totals(report *conformance.Report, by string) []string {
	scenarios := fmt.Sprintf("%d passed, %d failed, %d unsupported, %d known to fail, %d not judged",
		report.Passed, report.Failed, report.Unsupported, report.KnownFailing, report.NotJudged)
	checked, written := report.Checked()
	rules := fmt.Sprintf("%d of %d written rules were checked", checked, written)
	if partial := report.Partial(); partial > 0 {
		rules += fmt.Sprintf(", %d only in part", partial)
	}
	if checked < written && by == bySection {
		rules += "; --by rule shows the rest"
	}
	return append(likelyCause(report), "Verdict: "+string(report.Verdict), scenarios, rules)
}

// likelyCause returns a sentence, if several written rules have failed.
func likelyCause(report *conformance.Report) []string {
	for _, rule := range report.Rules {
		if rule.ID == report.LikelyCause {
			return []string{fmt.Sprintf("Several written rules fail. The likely cause is %s: %s", rule.ID, rule.Text)}
		}
	}
	return nil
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
