package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// An auditPage prints the games that differ as they come, and then the summary.
type auditPage struct {
	out  *printer.Printer
	json *printer.OpenList
	// shown counts the games by their likeliest rule.
	shown map[core.RuleID]int
}

// For people, this many games of each rule are narrated, with this many of their rules.
const narratedPerRule, rulesShown = 3, 6

var auditColumns = []string{"game", "file", "line", "after", "rules", "undecided", "message"}

func newAuditPage(out *printer.Printer) *auditPage {
	empty := conformance.AuditReport{Differences: []conformance.GameDifference{}}
	return &auditPage{out: out, json: out.OpenList(empty, "differences"), shown: map[core.RuleID]int{}}
}

func (p *auditPage) add(d conformance.GameDifference) {
	likeliest := cmp.Or(d.Rules...)
	switch {
	case p.out.Format == printer.JSON:
		p.json.Add(d)
	case p.out.Format == printer.CSV:
		p.header()
		var row printer.Listing
		row.Add(d.Game, d.File, d.Line, d.After, rulesCell(d.Rules), d.Undecided, d.Message)
		p.out.Rows(row.Rows[0])
	case p.shown[likeliest] < narratedPerRule:
		p.out.Lines(placeOf(d) + ":")
		p.out.Code(strings.Join(d.Narration, "\n"))
		p.out.Prose(d.Message, rulesSentence(d.Rules))
	default:
		first, _, _ := strings.Cut(d.Message, "\n")
		p.out.Lines(fmt.Sprintf("%s: %s %s", placeOf(d), first, likeliest))
	}
	p.shown[likeliest]++
}

// header prints that of the CSV, unless a row has been printed.
func (p *auditPage) header() {
	if len(p.shown) == 0 {
		p.out.Rows(auditColumns)
	}
}

func placeOf(d conformance.GameDifference) string {
	next := prose.If(d.NextGame > 0, fmt.Sprintf(", next game %d", d.NextGame))
	return fmt.Sprintf("Game %d (%s, line %d%s), after %s", d.Game, d.File, d.Line, next, prose.Count(d.After, "action"))
}

func rulesSentence(rules []core.RuleID) string {
	if len(rules) == 0 {
		return "No rule has acted since the start or the last observation."
	}
	more := prose.If(len(rules) > rulesShown, fmt.Sprintf(", and %d more", len(rules)-rulesShown))
	return fmt.Sprintf("Rules, likeliest first: %s%s.", idList(rules[:min(len(rules), rulesShown)]), more)
}

func idList(rules []core.RuleID) string {
	ids := make([]string, len(rules))
	for i, rule := range rules {
		ids[i] = string(rule)
	}
	return cmp.Or(prose.Commas(ids...), "none")
}

func (p *auditPage) close(r conformance.AuditReport, b conformance.Baseline) {
	switch {
	case p.out.Format == printer.JSON:
		p.json.Close(r)
	case p.out.Format == printer.CSV:
		p.header()
		if r.Interrupted { // in the column of messages, since the header may have been printed
			p.out.Rows(append(make([]string, len(auditColumns)-1), interruptedAfter(r.Games)))
		}
	case r.Games > 0:
		p.out.Prose("Rules exercised: "+idList(r.Exercised)+".", "Not exercised: "+idList(r.Unexercised)+".")
		if r.Failed == 0 {
			printGuesses(p.out, r.Findings, b)
		}
		printGroups(p.out, r.ByRule)
		p.out.Prose(auditTotals(r))
	}
	sayInterrupted(p.out, r.Interrupted)
}

func printGroups(out *printer.Printer, groups []conformance.RuleGroup) {
	table := printer.Listing{Header: []string{"likeliest rule", "games", "for example"}, Widths: []int{0, 0, 72}}
	for _, g := range groups {
		table.Add(cmp.Or(g.Rule, "none"), g.Count, g.Example)
	}
	if len(groups) > 0 {
		out.Table(table)
	}
}

func auditTotals(r conformance.AuditReport) string {
	values := prose.Count(r.Compared, "observed value") + " compared"
	if r.Compared == 0 {
		values = "no observed value was compared"
	}
	counts := prose.Commas(
		values,
		prose.If(r.Unchecked > 0, fmt.Sprintf("%d unchecked", r.Unchecked)),
		prose.If(r.Undecided > 0, prose.Count(r.Undecided, "difference")+" undecided"),
		prose.If(r.Ignored > 0, prose.Count(r.Ignored, "difference")+" ignored"),
	)
	others := r.Games - r.Agreed - r.Failed - r.CutShort
	games := prose.Commas(
		fmt.Sprintf("%d of %s agreed", r.Agreed, prose.Count(r.Games, "game")),
		prose.If(r.Failed > 0, fmt.Sprintf("%d failed", r.Failed)),
		prose.If(others > 0, fmt.Sprintf("%d differed otherwise", others)),
		prose.If(r.CutShort > 0, fmt.Sprintf("%d could not be followed throughout", r.CutShort)),
	)
	return headline(r.Findings, fmt.Sprintf("%s; %s.", games, counts))
}
