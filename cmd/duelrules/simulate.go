package main

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

func simulateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "simulate GAME",
		Short: "Play many games between two bots, and measure the decks",
		Long: `Play many games between two bots, which change seats after each. The first bot
has the first deck. The same seed gives the same totals with any number of
workers. Ctrl-C prints what has been played.

Both bots are greedy unless --bots says otherwise. Random play is faster and tests
the rules, but it is no measure of a deck.

` + botHelp + `

--played also gives how often each card is played, and its player's win rate in
the games in which it was drawn or, like a scroll, played without being drawn.

--record writes each game as a line that "audit" reads and "resolve" opens. With
"-" the records go to standard output, in place of the totals. It replaces only
records that this command wrote and that nobody has changed.`,
		Example: `  duelrules simulate shardbound
  duelrules simulate wyrdstone --bots search,greedy --effort 10000 --games 100
  duelrules simulate shardbound --cards mine.csv --deck a.txt --deck b.txt --played
  duelrules simulate sharedboard --games 100 --record games.jsonl`,
		Args: between(1, 1),
	}
	config := sim.Config{Games: 10_000, Seed: 1}
	cmd.Flags().Var(count{&config.Games, 1, math.MaxInt / 2}, "games", "the number of games")
	cmd.Flags().Var(seed{&config.Seed}, "seed", "the seed of the games")
	cmd.Flags().Var(count{&config.Workers, 0, limit.Workers}, "workers",
		"the number of games played at once; 0 is one for each core")
	names := cmd.Flags().String("bots", "greedy,greedy", "the two bots, as `A,B`: each random, greedy or search")
	botFlags := takesBots(cmd)
	played := cmd.Flags().Bool("played", false, "also give each card's plays and win rate, which is slower")
	record := cmd.Flags().String("record", "", "also write the games to `FILE`, one a line")
	observe := cmd.Flags().String("observe", observeEnd, "have a record hold the position after `every` action, or at the end")
	records := safefile.Kind{Other: `has lines that "simulate" did not write`, Matches: savefile.IsSigned}
	takesForce(cmd, &records.Force)
	flags := takesGame(cmd)
	paths := takesDecks(cmd)
	return reports(cmd, func(out *printer.Printer, args []string) error {
		isEvery, err := observesEvery(cmd, *observe)
		if err != nil {
			return err
		}
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		first, second, found := strings.Cut(*names, ",")
		if !found || strings.Contains(second, ",") {
			return fmt.Errorf("--bots %s: give two, as in search,random", spelling.Quote(*names))
		}
		bots, err := botFlags.named(first, second)
		if err != nil {
			return err
		}
		north, south, err := flags.readDecks(pool, *paths)
		if err != nil {
			return err
		}
		matchup, err := pool.NewMatchup(north, south)
		if err != nil {
			return err
		}
		s := simulation{
			Game:    pool.Ruleset().Name(),
			Bots:    [...]string{bots[0].Name, bots[1].Name},
			Effort:  max(bots[0].Effort, bots[1].Effort),
			bots:    [2]anygame.Bot(bots),
			Decks:   [...]string{north.Name, south.Name},
			Sample:  matchup.UsesSamples(),
			ruleset: pool.Ruleset(),
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		run := func(config sim.Config) error { return s.run(ctx, cmd, matchup, config, *played) }
		if cmd.Flags().Changed("record") {
			err = recording{records, *record, out, isEvery}.of(matchup, config, run)
		} else {
			err = run(config)
		}
		if err == nil && *record != standardStream {
			s.print(out)
		}
		return err
	})
}

func (s *simulation) run(
	ctx context.Context, cmd *cobra.Command, matchup anygame.Matchup, config sim.Config, countPlays bool,
) (err error) {
	line := newProgress(cmd)
	defer line.clear()
	config.Progress = func(games int) { line.show(games, config.Games, "games") }
	began := time.Now()
	if countPlays {
		var cards map[string]anygame.CardCount
		s.Result, cards, err = matchup.CountCards(ctx, s.bots, config)
		s.takeCards(cards)
	} else {
		s.Result, err = matchup.Simulate(ctx, s.bots, config)
	}
	s.Seconds = time.Since(began).Seconds()
	s.Interrupted = err != nil && ctx.Err() != nil
	if s.Interrupted {
		say(cmd, "interrupted after %d of %d games", s.Games, config.Games)
		return nil
	}
	return err
}
