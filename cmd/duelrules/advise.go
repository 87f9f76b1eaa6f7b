package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func adviseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "advise FILE",
		Short: "Say what the player to act should play",
		Long: `Say what the player to act in a saved position or game should play: the few best
actions, each with its win rate, the rest of its turn, and whether the player
then survives the next turn against the cards that can be seen. A sure win comes
first. It sees only that player's view, and the same seed gives the same advice.

` + unknownHelp,
		Example: `  duelrules advise examples/positions/shardbound.json
  duelrules advise table.json --deck theirs.txt --effort 20000000`,
		Args: oneFile,
	}
	flags := takesPool(cmd)
	decks := takesRanges(cmd)
	config := sim.AdviceConfig{Effort: sim.DefaultAdviceEffort, Seed: answer.AdviceSeed}
	cmd.Flags().Var(count{&config.Effort, 1, math.MaxInt32}, "effort", "about how many actions to play")
	cmd.Flags().Var(seed{&config.Seed}, "seed", "the seed of the guesses at the hidden cards")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		question, err := flags.openQuestion(args[0], *decks)
		if err != nil {
			return err
		}
		progress := newProgress(cmd)
		config.Progress = func(done, total int) { progress.show(done, total, "actions") }
		advice, err := answer.Advise(cmd.Context(), question, config)
		progress.clear()
		if err != nil {
			return mistake.InFile(args[0], err)
		}
		if a := (counsel{advice}); out.ForPeople() {
			a.narrate(out)
		} else {
			out.Result(advice, a.table())
		}
		return nil
	})
}

// A counsel prints some advice.
type counsel struct{ answer.Advice }

func (c counsel) table() printer.Listing {
	table := printer.Listing{
		Header: []string{"action", "win_rate", "low", "high", "games", "sure", "rest", "survives", "rulings"},
	}
	for _, a := range c.Actions {
		rest := strings.Join(a.Rest, "; ")
		table.Add(a.Action, a.WinRate, a.Low, a.High, a.Games, a.Sure, rest, truthCell(a.Survives), rulesCell(c.Rulings))
	}
	return table
}

func (c counsel) narrate(out *printer.Printer) {
	out.Prose(fmt.Sprintf("%v should play: %s. %s", c.Player, c.Actions[0].Action, c.Reason))
	table := printer.Listing{Header: []string{"Action", "Wins", "The rest of the turn", "Survives"}}
	table.Widths = []int{20, 0, 23}
	for _, a := range c.Actions {
		rate := fmt.Sprintf("%s\n%.0f to %.0f%%", percent(a.WinRate), math.Floor(100*a.Low), math.Ceil(100*a.High))
		if a.Sure {
			rate = "surely"
		}
		table.Add(a.Action, rate, strings.Join(a.Rest, "; "), a.Survives)
	}
	out.Table(table)
	out.Prose(c.Caveats()...)
	if c.Sample {
		out.Lines(prose.SampleNotice)
	}
}
