package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

const botHelp = `The bots see only what a player would:

  random   plays any legal action
  greedy   plays the action that looks best one action ahead
  search   takes a sure win in this turn; or else it tries the likely actions in
           guesses at the hidden cards, a few turns deep`

// botFlags are what a command that has bots takes for all of them.
type botFlags struct {
	cmd    *cobra.Command
	effort int
}

func takesBots(cmd *cobra.Command) *botFlags {
	flags := &botFlags{cmd, sim.DefaultEffort}
	cmd.Flags().Var(count{&flags.effort, 1, limit.Sum}, "effort",
		"about how many actions the search bot tries for each decision")
	return flags
}

// named returns a bot for each name.
func (f *botFlags) named(names ...string) (bots []anygame.Bot, err error) {
	for _, name := range names {
		bot := anygame.Bot{Name: spelling.Fold(name)}
		if !slices.Contains(anygame.Bots(), bot.Name) {
			return nil, mistake.Unknown("bot", name, anygame.Bots())
		}
		if bot.Name == "search" {
			bot.Effort = f.effort
		}
		bots = append(bots, bot)
	}
	searches := slices.ContainsFunc(bots, func(bot anygame.Bot) bool { return bot.Effort > 0 })
	if f.cmd.Flags().Changed("effort") && !searches {
		return nil, errors.New("--effort is for the search bot, which is not playing")
	}
	return bots, nil
}
