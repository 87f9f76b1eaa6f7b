package main

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare GAME --engine COMMAND",
		Short: "Play your engine in step with ours until they differ",
		Long: `Play seeded random games on your engine and ours, comparing legal actions and
settled positions. The first difference is shrunk, and printed as a scenario
that "conform --features" runs. See docs/testing.md.

Games use generated cards within your engine's vocabulary or, with --cards or
--deck, your own pool.`,
		Example: `  duelrules compare shardbound --engine "python3 engine.py" | tee found.feature
  duelrules compare shardbound --engine ./mine --cards mine.csv --deck mine.txt
  duelrules compare wyrdstone --engine ./mine --ignore WYRD-R5 --games 1000`,
		Args: between(1, 1),
	}
	config := conformance.CompareConfig{Games: 100, Seed: 1}
	var engine engineFlags
	engine.add(cmd)
	_ = cmd.MarkFlagRequired("engine") // the flag exists
	cmd.Flags().Var(count{&config.Games, 1, limit.Sum}, "games", "the number of games")
	cmd.Flags().Var(seed{&config.Seed}, "seed", "the seed of the games")
	cmd.Flags().StringSliceVar(&config.Ignore, "ignore", nil, "play on past differences that involve this `ID`")
	flags := takesGame(cmd)
	decks := takesDecks(cmd)
	return reports(cmd, func(out *printer.Printer, args []string) error {
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		config.Game = args[0]
		config.Options = flags.options
		if len(flags.cards)+len(*decks) > 0 {
			north, south, err := flags.readDecks(pool, *decks)
			if err != nil {
				return err
			}
			config.Cards = pool.Setup().Cards
			config.Decks = [...]json.RawMessage{north.Data, south.Data}
		}
		result, err := compare(cmd, engine, config)
		if err != nil {
			return explainEngine(err)
		}
		printComparison(out, result)
		if err := result.Err(); err != nil {
			return failure{err}
		}
		return nil
	})
}

func compare(cmd *cobra.Command, engine engineFlags, config conformance.CompareConfig) (conformance.Comparison, error) {
	ctx, stop := interruptible(cmd)
	defer stop()
	command, err := engine.connect(ctx, cmd)
	if err != nil {
		return conformance.Comparison{}, err
	}
	defer command.Close()
	line := newProgress(cmd)
	defer line.clear()
	config.Progress = func(games int) { line.show(games, config.Games, "games") }
	return conformance.Compare(ctx, config, command.Subjects...)
}

func printComparison(out *printer.Printer, c conformance.Comparison) {
	switch {
	case !out.ForPeople():
		d := cmp.Or(c.Difference, &conformance.Difference{})
		table := printer.Table{
			Header: []string{"games", "actions", "ignored", "unsupported", "rules", "message", "scenario"},
		}
		table.Add(c.Games, c.Actions, c.Ignored, c.Unsupported, rulesCell(d.Rules), d.Message, d.Scenario)
		out.Result(c, table)
	case c.Difference != nil:
		out.Code(c.Difference.Scenario)
	default:
		games := prose.Count(c.Games, "game")
		actions := prose.Count(c.Actions, "action")
		out.Lines(fmt.Sprintf("No difference in %s and %s; %d ignored.", games, actions, c.Ignored))
		if c.Unsupported > 0 {
			out.Lines(fmt.Sprintf("%s cut short as unsupported; the last: %s",
				prose.Count(c.Unsupported, "game"), c.Lack))
		}
	}
}
