package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core/anygame"
)

func completeGame(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return gameNames(), cobra.ShellCompDirectiveNoFileComp
}

// flagValues give what a flag of any command can be, in a game.
var flagValues = map[string]func(anygame.Ruleset) []string{
	"option": optionSettings,
	"rule":   ruleIDs,
	"ignore": ruleIDs,
	"as":     func(anygame.Ruleset) []string { return []string{"north", "south"} },
	"bot":    func(anygame.Ruleset) []string { return anygame.Bots() },
	"by":     func(anygame.Ruleset) []string { return []string{bySection, byRule} },
}

// completeFlags has the shell offer those values: of the games that are named, or else of all.
func completeFlags(cmd *cobra.Command) {
	for flag, valuesIn := range flagValues {
		if cmd.Flags().Lookup(flag) == nil {
			continue
		}
		complete := func(_ *cobra.Command, args []string, typed string) (values []string, _ cobra.ShellCompDirective) {
			for _, ruleset := range namedGames(args) {
				for _, value := range valuesIn(ruleset) {
					if strings.HasPrefix(strings.ToLower(value), strings.ToLower(typed)) && !slices.Contains(values, value) {
						values = append(values, value)
					}
				}
			}
			return values, cobra.ShellCompDirectiveNoFileComp
		}
		_ = cmd.RegisterFlagCompletionFunc(flag, complete) // the flag exists
	}
}

func namedGames(args []string) (named []anygame.Ruleset) {
	for _, arg := range args {
		if ruleset, err := anygame.Find(rulesets, arg); err == nil {
			named = append(named, ruleset)
		}
	}
	if named == nil {
		return rulesets
	}
	return named
}

func ruleIDs(ruleset anygame.Ruleset) (ids []string) {
	for _, rule := range ruleset.Rules() {
		ids = append(ids, string(rule.ID))
	}
	return ids
}

func optionSettings(ruleset anygame.Ruleset) (settings []string) {
	for _, rule := range ruleset.Rules() {
		for _, option := range rule.Options {
			for _, value := range slices.Concat(option.Alternatives, []string{option.Default}) {
				settings = append(settings, option.Name+"="+strings.Trim(value, `"`))
			}
		}
	}
	return settings
}
