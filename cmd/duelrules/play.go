package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/practice"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/mistake"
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
	human := seat{new(core.Player)}
	bot := cmd.Flags().String("bot", "search", "the opponent: random, greedy or search")
	botFlags := takesBots(cmd)
	cmd.Flags().Var(&human, "as", "your seat: north, which has the first deck, or south")
	cmd.Flags().Var(seed{&duel.Seed}, "seed", "the seed of the game and the bot; a new one if not given")
	takesForce(cmd, &duel.Force)
	resume := cmd.Flags().String("resume", "", "go on with the saved game or position in `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		ruleset, err := anygame.Find(rulesets, args[0])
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
				err = human.learns(*resume, err)
			}
			if duel.Record != nil && err != nil {
				flags.note(err.Error() + "; play goes on from before that action, and the file is left as it is")
				err = nil
			}
		}
		if err != nil {
			return err
		}
		duel.Human = *human.player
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
	record, err := openOrDeal(flags, path, decks, seed)
	var illegal *anygame.IllegalMove
	switch {
	case errors.As(err, &illegal):
		record = illegal.Record
	case err != nil:
		return nil, err
	}
	if saved := record.Pool().Ruleset().Name(); saved != game {
		return nil, fmt.Errorf("%s is a game of %s, not of %s", path, saved, game)
	}
	return record, err
}

// openOrDeal opens a saved game, or else a typed position with its unknown cards dealt.
func openOrDeal(flags *poolFlags, path string, decks []string, seed uint64) (anygame.Record, error) {
	record, err := flags.openRecord(path)
	hasUnknownCard := errors.Is(err, anygame.ErrUnknownCard)
	if err != nil || !record.HasDecks() && !record.State().Outcome().Over() {
		switch dealt, badDeal := dealRecord(flags, path, decks, seed); {
		case dealt != nil:
			flags.note("the cards and decks that the position leaves unknown have been dealt at random")
			return dealt, nil
		case badDeal != nil && (hasUnknownCard || err == nil && len(decks) > 0):
			return nil, badDeal
		}
	}
	if err == nil && len(decks) > 0 {
		return nil, errors.New("a saved game has its own decks; give --resume or --deck, not both")
	}
	return record, err
}

// dealRecord returns a typed position with its unknown cards dealt, or nil if it has none. One deck list
// is for both players.
func dealRecord(flags *poolFlags, path string, decks []string, seed uint64) (anygame.Record, error) {
	if len(decks) == 1 {
		decks = []string{decks[0], decks[0]}
	}
	quiet := *flags
	quiet.isQuiet = true // the file's notes have been given
	question, err := quiet.openQuestion(path, decks)
	if err != nil {
		return nil, err
	}
	record, err := question.Deal(seed)
	return record, mistake.InFile(path, err)
}
