package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// sectionRows is the CSV form by section.
func sectionRows(sections []conformance.Section) printer.Listing {
	table := printer.Listing{
		Header: []string{"game", "level", "section", "passed", "failed", "unsupported", "known_failing", "not_judged"},
	}
	for _, s := range sections {
		table.Add(s.Game, s.Level, s.Section, s.Passed, s.Failed, s.Unsupported, s.KnownFailing, s.NotJudged)
	}
	return table
}

// ruleRows is the CSV form by rule.
func ruleRows(rules []conformance.RuleVerdict) printer.Listing {
	table := printer.Listing{Header: []string{
		"game", "id", "verdict", "option", "passed", "failed", "unsupported", "known_failing", "not_judged",
		"needs", "note",
	}}
	for _, r := range rules {
		table.Add(r.Game, r.ID, r.Verdict, r.Option, r.Passed, r.Failed, r.Unsupported, r.KnownFailing, r.NotJudged,
			strings.Join(r.Needs, " "), r.Note)
	}
	return table
}

// A gameReport is one game's part of a report.
type gameReport struct {
	name             string
	sections         []conformance.Section
	written, rulings []conformance.RuleVerdict
}

func gamesOf(report *conformance.Report) (all []gameReport) {
	for _, name := range gameNames() {
		g := gameReport{name: name}
		for _, s := range report.Sections {
			if s.Game == name {
				g.sections = append(g.sections, s)
			}
		}
		for _, r := range report.Rules {
			if r.Game == name && r.ID.IsRuling() {
				g.rulings = append(g.rulings, r)
			} else if r.Game == name {
				g.written = append(g.written, r)
			}
		}
		if len(g.sections) > 0 {
			all = append(all, g)
		}
	}
	return all
}

func (g gameReport) sectionTable() printer.Listing {
	table := printer.Listing{
		Title:  g.name,
		Header: []string{"Level", "Section", "Passed", "Failed", "Unsupported", "Known\nfailing"},
		Widths: []int{0, 22},
	}
	anyNotJudged := slices.ContainsFunc(g.sections, func(s conformance.Section) bool { return s.NotJudged > 0 })
	if anyNotJudged {
		table.Header = append(table.Header, "Not\njudged")
		table.Widths = []int{0, 15}
	}
	for _, s := range g.sections {
		row := []any{s.Level, s.Section, s.Passed, s.Failed, s.Unsupported, s.KnownFailing, s.NotJudged}
		table.Add(row[:len(table.Header)]...)
	}
	return table
}

// ruleTable has a row for each written rule.
func (g gameReport) ruleTable(title string) printer.Listing {
	table := printer.Listing{Title: title, Header: []string{"Rule", "Verdict", "Grounds"}, Widths: []int{0, 0, 50}}
	for _, r := range g.written {
		table.Add(r.ID, r.Verdict, grounds(r))
	}
	return table
}

// grounds gives a rule's note, or else counts its scenarios.
func grounds(r conformance.RuleVerdict) string {
	if r.Note != "" {
		return r.Note
	}
	if r.Verdict == conformance.Follows && r.Passed == 0 {
		return "Its probes passed."
	}
	some := func(n int, status string) string { return prose.If(n > 0, fmt.Sprint(n, " ", status)) }
	return prose.Commas(some(r.Passed, "passed"), some(r.Failed, "failed"), some(r.KnownFailing, "known to fail"),
		some(r.Unsupported, "unsupported"), some(r.NotJudged, "not judged"))
}

// rulingTable has a row for each ruling. By section, one row has all that are followed
// and one all that are unchecked, and it is empty if no ruling was checked.
func (g gameReport) rulingTable(by string) printer.Listing {
	table := printer.Listing{Header: []string{"Ruling", "Verdict", "Grounds"}, Widths: []int{0, 0, 48}}
	if hasVerdict(g.written, conformance.RuleFailed) && hasVerdict(g.rulings, conformance.Differs) {
		table.Notes = []string{"A broken written rule can make a ruling seem to differ, so mend those first."}
	}
	grouped := map[conformance.Verdict][]string{}
	for _, r := range g.rulings {
		if by == bySection && (r.Verdict == conformance.Follows || r.Verdict == conformance.Unchecked) {
			grouped[r.Verdict] = append(grouped[r.Verdict], string(r.ID))
		} else {
			table.Add(r.ID, r.Verdict, grounds(r))
		}
	}
	if len(grouped[conformance.Unchecked]) == len(g.rulings) {
		return table
	}
	for _, verdict := range []conformance.Verdict{conformance.Follows, conformance.Unchecked} {
		if ids := grouped[verdict]; len(ids) > 0 {
			table.Add(prose.Count(len(ids), "ruling"), verdict, shortIDs(ids))
		}
	}
	return table
}

func hasVerdict(rules []conformance.RuleVerdict, verdict conformance.Verdict) bool {
	return slices.ContainsFunc(rules, func(r conformance.RuleVerdict) bool { return r.Verdict == verdict })
}

// shortIDs lists some IDs of one game, with its prefix on the first alone.
func shortIDs(ids []string) string {
	prefix, _, _ := strings.Cut(ids[0], "-")
	return strings.ReplaceAll(prose.Commas(ids...), " "+prefix+"-", " ")
}

// withTexts adds each rule's text to a table that has a row for each.
func withTexts(table printer.Listing, rules []conformance.RuleVerdict) printer.Listing {
	table.Header = slices.Insert(table.Header, 2, "Text")
	for i, rule := range rules {
		table.Rows[i] = slices.Insert(table.Rows[i], 2, rule.Text)
	}
	return table
}
