package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/practice"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/session"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play a practice duel against a bot",
		Long:  "Play a practice duel against a bot. At the prompt:\n\n" + practice.Help,
		Example: `  duelrules play shardbound
  duelrules play wyrdstone --bot random --seed 7
  duelrules play shardbound --resume saved.json`,
		Args:              between(1, 1),
		ValidArgsFunction: completeGame,
	}
	request, decks := takesRequest(cmd), takesDecks(cmd)
	duel, human := practice.Duel{}, seat{new(core.Player)}
	cmd.Flags().StringVar(&duel.Bot, "bot", "search", "the opponent: random or search")
	cmd.Flags().Var(&human, "as", "your seat: north, which has the first deck, or south")
	cmd.Flags().Var(seed{&duel.Seed}, "seed", "the seed of the game and the bot; a new one if not given")
	resume := cmd.Flags().String("resume", "", "go on with the saved game in `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		game, err := games.All().Find(args[0])
		if err == nil && !slices.Contains(games.Bots, spelling.Fold(duel.Bot)) {
			err = mistake.Unknown("bot", duel.Bot, games.Bots)
		}
		if !cmd.Flags().Changed("seed") {
			duel.Seed = rand.Uint64N(1_000_000)
		}
		switch {
		case err != nil:
		case *resume == "":
			duel.Session, err = startSession(args[0], *request, *decks, duel.Seed)
		case len(*decks) > 0:
			err = errors.New("a saved game has its own decks; give --resume or --deck, not both")
		default:
			if duel.Session, err = session.Open(*resume, *request); err == nil && duel.Game != game {
				err = fmt.Errorf("%s is a game of %s, not of %s", *resume, duel.Game.Name, game.Name)
			}
		}
		if err != nil {
			return err
		}
		out := report.New(cmd.OutOrStdout(), report.Terminal)
		duel.Human = *human.player
		return errors.Join(duel.Play(cmd.InOrStdin(), out), out.Err())
	}
	return cmd
}

func startSession(game string, request games.Request, paths []string, seed uint64) (*session.Session, error) {
	pool, err := openGame(game, request)
	if err != nil {
		return nil, err
	}
	decks, err := pool.ReadDecks(paths)
	if err != nil {
		return nil, err
	}
	return session.Start(pool, decks, seed)
}
