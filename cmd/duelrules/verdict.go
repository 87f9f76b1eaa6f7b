package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// What conform, compare and audit share: the baseline, the list of guesses, and the verdict.

const verdictHelp = `Exit status: 0 passed, 1 failed, 3 inconclusive. A run is inconclusive if something
differs that a ruling may explain, or could not be checked. Read the list, and
accept it with --baseline FILE --write-baseline.`

// takesBaseline adds --force too.
func takesBaseline(cmd *cobra.Command, b *conformance.Baseline) {
	cmd.Flags().StringVar(&b.Path, "baseline", "", "accept what `FILE` has of the engine's options and undecided differences")
	cmd.Flags().BoolVar(&b.Write, "write-baseline", false, "add this run's to that file, unless a written rule is broken")
	takesForce(cmd, &b.Force)
}

// statusOf returns the error that gives a verdict its exit status. That of a failure may be nil.
func statusOf(cmd *cobra.Command, f conformance.Findings, b conformance.Baseline, failed error) error {
	if b.Write && f.Verdict != conformance.RunPassed {
		say(cmd, "nothing was added to %s", b.Path)
	}
	switch {
	case f.Verdict == conformance.RunPassed:
		return nil
	case f.Verdict == conformance.RunInconclusive:
		return fmt.Errorf("%w: %s", conformance.ErrInconclusive, strings.Join(f.Open, "; "))
	case failed == nil:
		return errReported
	}
	return failure{failed}
}

// printGuesses lists the options, and what the baseline does not have. The rest is only counted.
func printGuesses(out *printer.Printer, f conformance.Findings, b conformance.Baseline) {
	table := printer.Listing{Header: []string{"ruling", "count", "for example"}, Widths: []int{22, 0, 44}}
	accepted := 0
	for _, g := range f.Guesses {
		switch {
		case g.Option != "":
			table.Add(g.Rule, g.Count, fmt.Sprintf("The engine plays by %s.", g.Option))
		case g.Accepted && !b.Write:
			accepted++
		default:
			point := strings.Replace(g.Point, ":", "\n", 1)
			table.Add(fmt.Sprintf("%s\n(%s)", point, g.Values), g.Count, g.Example)
		}
	}
	if len(table.Rows) > 0 {
		out.Table(table)
	}
	switch isOpen := func(g conformance.Guess) bool { return !g.Accepted && g.Option == "" }; {
	case f.Verdict == conformance.RunInconclusive && slices.ContainsFunc(f.Guesses, isOpen):
		out.Prose(`The rulebook is silent on these, and "duelrules rules ID" gives our ruling. If each is your ` +
			"engine's own reading, accept them with --baseline FILE --write-baseline.")
	case b.Write && f.Verdict == conformance.RunPassed:
		out.Prose(fmt.Sprintf("The baseline %s has been written.", b.Path))
	case accepted > 0:
		out.Prose(fmt.Sprintf("The baseline accepts %s of difference that came up.", prose.Count(accepted, "kind")))
	}
}

// headline puts the verdict in front of a sentence.
func headline(f conformance.Findings, sentence string) string {
	return fmt.Sprintf("%s: %s", prose.Capital(string(f.Verdict)), sentence)
}
