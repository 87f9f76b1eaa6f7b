package main

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/balance"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/report"
)

func simulateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "simulate GAME",
		Short: "Play many games between two bots, and measure the decks",
		Long: `Play many games between two bots, which change seats after each. The first bot
has the first deck. The same seed gives the same totals with any number of
workers. Ctrl-C prints what has been played.`,
		Example: `  duelrules simulate shardbound --games 100000
  duelrules simulate wyrdstone --bots search,random --games 200
  duelrules simulate shardbound --cards mine.csv --deck a.txt --deck b.txt --played`,
		Args: between(1, 1),
	}
	config := sim.Config{Games: 10_000, Seed: 1}
	cmd.Flags().Var(count{&config.Games, 1, math.MaxInt / 2}, "games", "the number of games")
	cmd.Flags().Var(seed{&config.Seed}, "seed", "the seed of the games")
	cmd.Flags().Var(count{&config.Workers, 0, 1024}, "workers", "the number of games played at once; 0 is one for each core")
	bots := cmd.Flags().String("bots", "random,random", "the two bots, as `A,B`: each random or search")
	played := cmd.Flags().Bool("played", false, "also count how often each card is played, which is much slower")
	open, paths := takesCards(cmd), takesDecks(cmd)
	return reports(cmd, func(out *report.Printer, args []string) error {
		pool, err := open(args[0])
		if err != nil {
			return err
		}
		decks, err := pool.ReadDecks(*paths)
		names := strings.Split(*bots, ",")
		if len(names) != 2 {
			err = fmt.Errorf("--bots %s: give two, as in search,random", spelling.Quote(*bots))
		}
		if err != nil {
			return err
		}
		r := balance.NewReport(pool, decks, *paths, [2]string(names))
		if *played {
			config.Listener = r.CountPlays()
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		line, began := newProgress(cmd), time.Now()
		config.Progress = func(games int) { line.show(games, config.Games, "games") }
		r.Result, err = pool.Simulate(ctx, decks, r.Bots, config)
		r.Seconds, r.Interrupted = time.Since(began).Seconds(), err != nil && ctx.Err() != nil
		if line.clear(); r.Interrupted {
			say(cmd, "interrupted after %d of %d games", r.Games, config.Games)
		} else if err != nil {
			return err
		}
		r.Print(out)
		return nil
	})
}
