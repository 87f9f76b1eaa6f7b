package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/cmd/internal/story"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [GAME] [ID|QUESTION...]",
		Short: "Look rules up, in your own words",
		Long: `Look rules up by game, by ID or the start of one, or by a question in your own
words. The best answer comes first. One ID also shows its reason and options, and
counts its scenarios. A ruling is this project's answer where the rulebook is
silent; it is not official.`,
		Example: `  duelrules rules shardbound
  duelrules rules SHARD-R2
  duelrules rules SHARD-R2 --scenarios
  duelrules rules SHARD-4
  duelrules rules shardbound "can I flip and attack?"
  duelrules rules summoning sickness`,
		ValidArgsFunction: completeRule,
	}
	listsScenarios := cmd.Flags().Bool("scenarios", false, "list the scenarios that show each rule")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		found, err := findRules(strings.Join(args, " "))
		if err != nil {
			return err
		}
		if *listsScenarios {
			printScenarios(out, found)
			return nil
		}
		if len(found) == 1 && out.ForPeople() {
			printRule(out, found[0])
			out.Prose(prose.Count(found[0].Scenarios, "scenario") + "; --scenarios lists them.")
			return nil
		}
		table := printer.Listing{Header: []string{"id", "kind", "text", "scenarios"}}
		if out.ForPeople() {
			table.Header = []string{"ID", "Kind", "Rule", "Scenarios"}
			table.Widths = []int{0, 0, 41}
			table.Notes = []string{
				"A ruling is this project's answer where the rulebook is silent. It is not official.",
			}
		}
		for _, rule := range found {
			table.Add(rule.ID, rule.Kind, rule.Text, rule.Scenarios)
		}
		out.Result(found, table)
		return nil
	})
}

// A foundRule is an entry of a catalogue, with the scenarios that show it.
type foundRule struct {
	core.Rule
	Game      string `json:"game"`
	Kind      string `json:"kind"`
	Scenarios int    `json:"scenarios"`

	shown []conformance.Scenario
}

func findRules(query string) (found []foundRule, err error) {
	rules, err := anygame.SearchRules(games.All, query)
	if err != nil {
		return nil, err
	}
	var config conformance.SuiteConfig
	for _, rule := range rules {
		config.Games = append(config.Games, rule.Game)
	}
	suite, err := conformance.NewSuite(config)
	if err != nil {
		return nil, err
	}
	shown := map[core.RuleID][]conformance.Scenario{}
	for _, scenario := range suite.Scenarios() {
		for _, id := range scenario.Rules {
			if !slices.Contains(scenario.Assumes, id) {
				shown[id] = append(shown[id], scenario)
			}
		}
	}
	for _, rule := range rules {
		found = append(found, foundRule{rule.Rule, rule.Game, story.Kind(rule.ID), len(shown[rule.ID]), shown[rule.ID]})
	}
	return found, nil
}

func printRule(out *printer.Printer, rule foundRule) {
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
}

// A ruleScenario is a scenario that shows a rule.
type ruleScenario struct {
	Rule core.RuleID `json:"rule"`
	Name string      `json:"name"`
	File string      `json:"file"`
	Line int         `json:"line"`
}

func printScenarios(out *printer.Printer, rules []foundRule) {
	all := []ruleScenario{}
	table := printer.Listing{Header: []string{"rule", "name", "file", "line"}}
	for _, rule := range rules {
		lines := []string{prose.Count(rule.Scenarios, "scenario") + ":"}
		for _, s := range rule.shown {
			file := "features/" + s.File
			all = append(all, ruleScenario{rule.ID, s.Name, file, s.Line})
			table.Add(rule.ID, s.Name, file, s.Line)
			lines = append(lines, fmt.Sprintf("  %s (%s:%d)", s.Name, file, s.Line))
		}
		printRule(out, rule)
		out.Lines(lines...)
	}
	if !out.ForPeople() {
		out.Result(all, table)
	}
}
