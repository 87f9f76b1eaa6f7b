package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/internal/games"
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
	"bots":   func(anygame.Ruleset) []string { return botPairs() },
	"by":     func(anygame.Ruleset) []string { return []string{bySection, byRule} },
}

// completeFlags has the shell offer those values: of the games that are named, or else of all.
func completeFlags(cmd *cobra.Command) {
	for flag, valuesIn := range flagValues {
		if cmd.Flags().Lookup(flag) == nil {
			continue
		}
		complete := func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			return offered(valuesIn, args, typed), cobra.ShellCompDirectiveNoFileComp
		}
		_ = cmd.RegisterFlagCompletionFunc(flag, complete) // the flag exists
	}
}

// offered returns the values that begin as what is typed does, in any letter case.
func offered(valuesIn func(anygame.Ruleset) []string, args []string, typed string) (values []string) {
	for _, ruleset := range namedGames(args) {
		for _, value := range valuesIn(ruleset) {
			if strings.HasPrefix(strings.ToLower(value), strings.ToLower(typed)) && !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
	}
	return values
}

// completeRule offers a game as the first argument, and otherwise a rule's ID.
func completeRule(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	games := slices.DeleteFunc(gameNames(), func(name string) bool { return !strings.HasPrefix(name, typed) })
	if len(args) == 0 && len(games) > 0 {
		return games, cobra.ShellCompDirectiveNoFileComp
	}
	return offered(ruleIDs, args, typed), cobra.ShellCompDirectiveNoFileComp
}

func botPairs() (pairs []string) {
	for _, first := range anygame.Bots() {
		for _, second := range anygame.Bots() {
			pairs = append(pairs, first+","+second)
		}
	}
	return pairs
}

func namedGames(args []string) (named []anygame.Ruleset) {
	for _, arg := range args {
		if ruleset, err := anygame.Find(games.All, arg); err == nil {
			named = append(named, ruleset)
		}
	}
	if named == nil {
		return games.All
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
