package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/compare"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/lookup"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/spec"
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
	config := compare.Config{Games: 100, Seed: 1}
	var engine engineFlags
	engine.add(cmd)
	_ = cmd.MarkFlagRequired("engine") // the flag exists
	cmd.Flags().Var(count{&config.Games, 1, limit.Sum}, "games", "the number of games")
	cmd.Flags().Var(seed{&config.Seed}, "seed", "the seed of the games")
	ignored := cmd.Flags().StringSlice("ignore", nil, "play on past differences that involve this `ID`")
	open, decks := takesCards(cmd), takesDecks(cmd)
	return reports(cmd, func(out *report.Printer, args []string) error {
		pool, err := open(args[0])
		if err != nil {
			return err
		}
		if len(pool.CardFiles)+len(*decks) > 0 {
			config.Cards = pool.Cards
			config.Decks, err = pool.ReadDecks(*decks)
		}
		if err := mistake.First(err, lookup.CheckIDs(spec.Games{pool.Game}, *ignored)); err != nil {
			return err
		}
		if len(*ignored) > 0 {
			config.Ignores = func(rules ...core.RuleID) bool { return lookup.CoversAny(*ignored, rules...) }
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		subjects, done, err := engine.connect(ctx, cmd)
		if err == nil {
			config.Subject, err = subjectFor(subjects, pool.Game, pool.Options)
		}
		line := newProgress(cmd)
		config.Progress = func(games int) { line.show(games, config.Games, "games") }
		var result compare.Report
		if err == nil {
			result, err = compare.Run(ctx, config)
		}
		line.clear()
		if done(); err != nil {
			return err
		}
		return printComparison(out, result, ctx.Err() != nil)
	})
}

func printComparison(out *report.Printer, r compare.Report, interrupted bool) error {
	played := fmt.Sprintf("%s and %s", prose.Count(r.Games, "game"), prose.Count(r.Actions, "action"))
	var difference compare.Difference
	if r.Difference != nil {
		difference = *r.Difference
	}
	switch {
	case !out.ForPeople():
		out.Result(r, report.Table{
			Header: []string{"games", "actions", "ignored", "unsupported", "rules", "message", "scenario"},
			Rows: [][]string{{
				strconv.Itoa(r.Games), strconv.Itoa(r.Actions), strconv.Itoa(r.Ignored), strconv.Itoa(r.Unsupported),
				strings.Trim(fmt.Sprint(difference.Rules), "[]"), difference.Message, difference.Scenario,
			}},
		})
	case r.Difference != nil:
		out.Code(difference.Scenario)
	default:
		out.Lines(fmt.Sprintf("No difference in %s; %d ignored.", played, r.Ignored))
		if r.Unsupported > 0 {
			out.Lines(fmt.Sprintf("%s cut short as unsupported; the last: %s", prose.Count(r.Unsupported, "game"), r.Lack))
		}
	}
	switch {
	case r.Difference != nil:
		return failure{fmt.Errorf("the engines differ, after %s", played)}
	case interrupted:
		return failure{errInterrupted}
	case r.Actions == 0:
		return failure{errors.New("no action was compared")}
	case 2*r.Unsupported > r.Games:
		return failure{errors.New("most games were cut short as unsupported, so little was compared")}
	}
	return nil
}
