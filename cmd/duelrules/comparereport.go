package main

import (
	"cmp"
	"fmt"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func printComparison(out *printer.Printer, c conformance.Comparison, b conformance.Baseline) {
	switch {
	case !out.ForPeople():
		out.Result(c, comparisonRow(c).Interrupted(c.Interrupted))
	case c.Difference != nil:
		cutShort := prose.If(c.Interrupted, "\n# The run was interrupted, so this may not be fully shrunk.\n")
		out.Code(c.Difference.Scenario + cutShort)
	default:
		for _, g := range c.Guesses {
			if g.Scenario != "" && !g.Accepted {
				out.Code(g.Scenario)
			}
		}
		printCoverage(out, c.Coverage)
		printGuesses(out, c.Findings, b)
		out.Prose(comparisonTotals(c))
		sayInterrupted(out, c.Interrupted)
	}
}

func comparisonRow(c conformance.Comparison) printer.Listing {
	d := cmp.Or(c.Difference, &conformance.Difference{})
	table := printer.Listing{
		Header: []string{"games", "actions", "ignored", "unsupported", "rules", "message", "scenario", "undecided",
			"verdict"},
	}
	table.Add(c.Games, c.Actions, c.Ignored, c.Unsupported, rulesCell(d.Rules), d.Message, d.Scenario, c.Undecided, c.Verdict)
	return table
}

func comparisonTotals(c conformance.Comparison) string {
	some := func(n int, noun, rest string) string { return prose.If(n > 0, prose.Count(n, noun)+rest) }
	counts := prose.Commas(
		prose.If(c.Undecided+c.Ignored == 0, "no difference"),
		some(c.Undecided, "difference", " undecided"),
		some(c.Ignored, "difference", " ignored"),
		some(c.Untested, "kind", " not shrunk, as the effort ran out"),
		some(c.Unsupported, "game", " cut short as unsupported"),
		some(c.UnsupportedScenes, "scene", " unsupported"),
	)
	played := prose.And(prose.Count(c.Games, "game"), prose.Count(c.Actions, "action"))
	return headline(c.Findings, fmt.Sprintf("%s, with %s.", played, counts))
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
