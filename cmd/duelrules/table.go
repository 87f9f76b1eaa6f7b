package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func tableCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "table GAME",
		Short: "Print a game's combat table, or a grid of your creatures",
		Long: `Print a game's combat table, each cell resolved by the engine.

With --cards, --sample, --attacker or --target, print a grid of every attacker
against every target instead. The side that you do not name is the creatures of
--cards and --sample.

` + creatureHelp,
		Example: `  duelrules table shardbound
  duelrules table shardbound --sample --attacker "Ash Lancer"
  duelrules table shardbound --attacker 1700 --attacker 1700,crushing --target 0/2000,defense
  duelrules table shardbound --cards mine.csv --format csv`,
		Args: between(1, 1),
	}
	var grid combat.Grid
	cmd.Flags().StringArrayVar(&grid.Attackers, "attacker", nil, "add a `CREATURE` as a row of the grid")
	cmd.Flags().StringArrayVar(&grid.Targets, "target", nil, "add a `CREATURE` as a column of the grid")
	sample := cmd.Flags().Bool("sample", false, "use the sample creatures")
	open := takesCards(cmd)
	return reports(cmd, func(out *report.Printer, args []string) error {
		pool, err := open(args[0])
		if err != nil {
			return err
		}
		if !*sample && len(pool.Own)+len(grid.Attackers)+len(grid.Targets) == 0 {
			return printTables(out, pool.Arena)
		}
		if err := fillGrid(&grid, pool, *sample); err != nil {
			return err
		}
		return printGrid(out, grid)
	})
}

func printTables(out *report.Printer, arena combat.Arena) error {
	tables, answers, err := arena.Tables()
	if err != nil {
		return err
	}
	if out.ForPeople() {
		for _, table := range tables {
			out.Table(table)
		}
		return nil
	}
	return printAnswers(out, func(yield func(combat.Answer, error) bool) {
		_ = slices.ContainsFunc(answers, func(a combat.Answer) bool { return !yield(a, nil) })
	})
}

// fillGrid gives a grid the sides that the user left out.
func fillGrid(grid *combat.Grid, pool *games.Pool, sample bool) error {
	names := pool.Own
	if sample {
		names = pool.Names.All
	}
	attackers, targets := pool.Arena.Roster(names)
	if grid.Arena = pool.Arena; len(grid.Attackers) == 0 {
		grid.Attackers = attackers
	}
	if len(grid.Targets) == 0 {
		grid.Targets = targets
	}
	switch {
	case len(grid.Attackers) > 0 && len(grid.Targets) > 0:
		return nil
	case len(names) > 0:
		return fmt.Errorf("no creature is among the %s given", prose.Count(len(names), "card"))
	}
	return errors.New("a grid needs both sides; give --attacker and --target, or take the other side from --sample or --cards")
}

func printGrid(out *report.Printer, grid combat.Grid) error {
	if !out.ForPeople() {
		if err := grid.Check(); err != nil {
			return err
		}
		return printAnswers(out, grid.Answers)
	}
	table, err := grid.Table()
	if err == nil {
		out.Table(table)
	}
	return err
}

// printAnswers streams answers as CSV or JSON.
func printAnswers(out *report.Printer, answers func(yield func(combat.Answer, error) bool)) error {
	if out.Format == report.JSON {
		return report.List(out, answers)
	}
	out.Row(combat.Columns())
	for a, err := range answers {
		if err != nil || out.Err() != nil {
			return err
		}
		out.Row(a.Row())
	}
	return nil
}
