package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/lookup"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [GAME|ID|WORD...]",
		Short: "Look rules up",
		Long: `Look rules up by game, by ID or the start of one, or by words of their text.
One ID also shows its reason, options and scenarios. A ruling is this project's
answer where the rulebook is silent; it is not official.`,
		Example: `  duelrules rules shardbound
  duelrules rules SHARD-R2
  duelrules rules SHARD-4
  duelrules rules shardbound crushing`,
		ValidArgsFunction: completeGame,
	}
	return reports(cmd, func(out *report.Printer, args []string) error {
		found, err := lookup.Rules(games.All(), args)
		if err != nil {
			return err
		}
		if len(found) == 1 && out.ForPeople() {
			printRule(out, found[0])
			return nil
		}
		table := report.Table{Header: []string{"id", "kind", "text", "scenarios"}}
		if out.ForPeople() {
			table.Header, table.Widths = []string{"ID", "Kind", "Rule", "Scenarios"}, []int{0, 0, 41}
			table.Notes = []string{"A ruling is this project's answer where the rulebook is silent. It is not official."}
		}
		for _, rule := range found {
			table.Rows = append(table.Rows, []string{string(rule.ID), rule.Kind, rule.Text, strconv.Itoa(rule.Scenarios)})
		}
		out.Result(found, table)
		return nil
	})
}

func printRule(out *report.Printer, rule lookup.Rule) {
	kind := "a written rule (" + rule.Section + ")"
	if rule.ID.IsRuling() {
		kind = "a ruling of this project, not official"
	}
	out.Prose(fmt.Sprintf("%s: %s", rule.ID, kind))
	out.Prose(rule.Text)
	if rule.Reason != "" {
		out.Prose("Reason: " + rule.Reason)
	}
	for _, option := range rule.Options {
		out.Prose(fmt.Sprintf("Option %s (default %s): %s", option.Name, option.Default, option.Text))
	}
	lines := []string{prose.Count(rule.Scenarios, "scenario") + ":"}
	for _, s := range rule.Shown {
		lines = append(lines, fmt.Sprintf("  %s (features/%s:%d)", s.Name, s.File, s.Line))
	}
	out.Lines(lines...)
}
