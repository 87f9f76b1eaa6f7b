package main

import (
	"cmp"
	"fmt"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func printComparison(out *printer.Printer, c conformance.Comparison, written bool) {
	switch {
	case !out.ForPeople():
		out.Result(c, comparisonRow(c, written).Interrupted(c.Interrupted))
	case c.Difference != nil:
		cutShort := prose.If(c.Interrupted, "\n# The run was interrupted, so this may not be fully shrunk.\n")
		out.Code(c.Difference.Scenario + remarksOn(c, written) + cutShort)
	default:
		printAgreement(out, c)
		printGuesses(out, c.Guesses, "The engine plays by %s; declare that among its options.")
		printCoverage(out, c.Coverage)
		sayInterrupted(out, c.Interrupted)
	}
}

func comparisonRow(c conformance.Comparison, written bool) printer.Table {
	d := cmp.Or(c.Difference, &conformance.Difference{})
	table := printer.Table{
		Header: []string{"games", "actions", "ignored", "unsupported", "rules", "message", "scenario"},
	}
	cells := []any{c.Games, c.Actions, c.Ignored, c.Unsupported, rulesCell(d.Rules), d.Message, d.Scenario}
	if written {
		table.Header = append(table.Header, "undecided")
		cells = append(cells, c.Undecided)
	}
	table.Add(cells...)
	return table
}

// remarksOn lists what was played past as comments, so that the output stays a feature file.
func remarksOn(c conformance.Comparison, written bool) (remarks string) {
	if !written || c.Undecided == 0 {
		return ""
	}
	remarks = "\n# Played past as undecided:\n"
	for _, g := range c.Guesses {
		remarks += fmt.Sprintf("#   %s: %s\n", g.Rule, prose.Commas(prose.Count(g.Count, "difference"), g.Option))
	}
	return remarks
}

func printAgreement(out *printer.Printer, c conformance.Comparison) {
	played := prose.And(prose.Count(c.Games, "game"), prose.Count(c.Actions, "action"))
	if c.Undecided == 0 {
		out.Lines(fmt.Sprintf("No difference in %s; %d ignored.", played, c.Ignored))
	} else {
		passed := fmt.Sprintf("%d undecided, %d ignored", c.Undecided, c.Ignored)
		out.Lines(fmt.Sprintf("No written rule is broken in %s; %s.", played, passed))
	}
	if c.Unsupported > 0 {
		out.Lines(fmt.Sprintf("%s cut short as unsupported; the last: %s", prose.Count(c.Unsupported, "game"), c.Lack))
	}
}

// printGuesses has advice, with a place for NAME=VALUE, stand for the example of an option.
func printGuesses(out *printer.Printer, guesses []conformance.Guess, advice string) {
	if len(guesses) == 0 {
		return
	}
	table := printer.Table{Header: []string{"ruling", "undecided", "for example"}}
	for _, g := range guesses {
		example := g.Example
		if g.Option != "" {
			example = fmt.Sprintf(advice, g.Option)
		}
		table.Add(g.Rule, g.Count, example)
	}
	out.Table(table)
}

func printCoverage(out *printer.Printer, coverage []conformance.Coverage) {
	var acted, never []string
	for _, c := range coverage {
		if c.Steps > 0 {
			acted = append(acted, fmt.Sprintf("%s:%d", c.Rule, c.Steps))
		} else {
			never = append(never, string(c.Rule))
		}
	}
	out.Prose(
		"The steps in which each rule acted, and the engines agreed: "+cmp.Or(prose.Commas(acted...), "none")+".",
		"Never acted, so not compared: "+cmp.Or(prose.Commas(never...), "none")+".",
	)
}
