package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/answer"
)

func resolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resolve FILE [ACTION...]",
		Short: "Play actions from a saved position or game, and narrate them",
		Long: `Play a file's actions and then those given, narrating each event with its rule.
Then draw the board and list the legal actions. An action is for the player who
must act, unless another is in front, as in "south: concede".

An illegal action gives its rule and exit status 1, after the narration of
those before it, and nothing is saved. --save replaces a file only if this game
continues the one that it holds. --seed holds from the file's start: it gives a
position other rolls, and a game from decks another deal too.
See docs/files.md, and the positions in examples/positions.`,
		Example: `  duelrules resolve examples/positions/shardbound.json "attack 1 at 1" decline
  duelrules resolve examples/positions/wyrdstone-turn-69.json pass pass
  duelrules resolve game.json "end turn" --save game.json --as south`,
		Args: between(1, 1<<30),
	}
	flags := takesPool(cmd)
	save := cmd.Flags().String("save", "", "write the game, with these actions, to `FILE`")
	var force bool
	takesForce(cmd, &force)
	var viewer answer.Seat
	cmd.Flags().Var(seat{&viewer}, "as", "show only what this player sees: north or south")
	otherSeed := new(uint64)
	cmd.Flags().Var(seed{otherSeed}, "seed", "play with this seed in place of the file's, for other rolls")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		if cmd.Flags().Changed("seed") {
			flags.seed = otherSeed
		}
		file, request, err := flags.readSaved(args[0])
		if err != nil {
			return err
		}
		played, err := answer.Resolve(file, request, args[1:], viewer)
		n := narration{played, out}
		if err != nil && n.Record != nil {
			return cmp.Or(n.print(), error(failure{err}))
		}
		switch {
		case err != nil || *save == "":
		case force:
			err = n.Record.Overwrite(*save)
		default:
			err = n.Record.Save(*save)
		}
		if err != nil {
			return err
		}
		return n.print()
	})
}
