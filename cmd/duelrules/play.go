package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/practice"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play a practice duel against a bot",
		Long:  "Play a practice duel against a bot. At the prompt:\n\n" + practice.Help + "\n\n" + botHelp,
		Example: `  duelrules play shardbound
  duelrules play wyrdstone --bot greedy --seed 7
  duelrules play shardbound --resume saved.json`,
		Args: between(1, 1),
	}
	flags := takesGame(cmd)
	decks := takesDecks(cmd)
	var duel practice.Duel
	human := answer.Seat{Player: new(core.Player)}
	bot := cmd.Flags().String("bot", "search", "the opponent: random, greedy or search")
	botFlags := takesBots(cmd)
	cmd.Flags().Var(seat{&human}, "as", "your seat: north, which has the first deck, or south")
	cmd.Flags().Var(seed{&duel.Seed}, "seed", "the seed of the game and the bot; a new one if not given")
	takesForce(cmd, &duel.Force)
	resume := cmd.Flags().String("resume", "", "go on with the saved game or position in `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		ruleset, err := anygame.Find(games.All, args[0])
		if err != nil {
			return err
		}
		bots, err := botFlags.named(*bot)
		if err != nil {
			return err
		}
		duel.Bot = bots[0]
		if !cmd.Flags().Changed("seed") {
			duel.Seed = rand.Uint64N(1_000_000)
		}
		if *resume == "" {
			duel.Record, err = startRecord(flags, ruleset.Name(), *decks, duel.Seed)
		} else {
			duel.Record, err = resumeRecord(flags, ruleset.Name(), *resume, *decks, duel.Seed)
			if cmd.Flags().Changed("as") {
				err = human.Learns(*resume, err)
			}
			if duel.Record != nil && err != nil {
				flags.note(err.Error() + "; play goes on from before that action, and the file is left as it is")
				err = nil
			}
		}
		if err != nil {
			return err
		}
		duel.Human = *human.Player
		out := printer.New(cmd.OutOrStdout(), printer.Terminal)
		return errors.Join(duel.Run(cmd.InOrStdin(), out), out.Err())
	}
	return cmd
}

func startRecord(flags *poolFlags, game string, paths []string, seed uint64) (anygame.Record, error) {
	pool, err := flags.open(game)
	if err != nil {
		return nil, err
	}
	north, south, err := flags.readDecks(pool, paths)
	if err != nil {
		return nil, err
	}
	matchup, err := pool.NewMatchup(north, south)
	if err != nil {
		return nil, err
	}
	return matchup.StartRecord(seed)
}

// resumeRecord returns a record beside its error if the game can be played up to an illegal action.
func resumeRecord(flags *poolFlags, game, path string, decks []string, seed uint64) (anygame.Record, error) {
	file, request, badFile := flags.readSaved(path)
	lists, badList := readFiles(decks)
	if err := cmp.Or(badFile, badList); err != nil {
		return nil, err
	}
	record, err := games.Resume(file, request, lists, seed)
	if record == nil {
		return nil, err
	}
	if saved := record.Pool().Ruleset().Name(); saved != game {
		return nil, fmt.Errorf("%s is a game of %s, not of %s", path, saved, game)
	}
	return record, err
}
