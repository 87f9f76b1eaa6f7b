package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/limit"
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
	var g grid
	cmd.Flags().StringArrayVar(&g.Attackers, "attacker", nil, "add a `CREATURE` as a row of the grid")
	cmd.Flags().StringArrayVar(&g.Targets, "target", nil, "add a `CREATURE` as a column of the grid")
	sample := cmd.Flags().Bool("sample", false, "use the sample creatures")
	flags := takesGame(cmd)
	return reports(cmd, func(out *printer.Printer, args []string) error {
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		g.arena = pool.Arena()
		if err := g.Fill(pool, *sample); err != nil {
			return err
		}
		if g.IsEmpty() {
			return printTables(out, g.arena)
		}
		return g.print(out)
	})
}

func printTables(out *printer.Printer, arena anygame.Arena) error {
	tables, err := arena.Tables()
	if err != nil {
		return err
	}
	var questions []combat.Question
	for _, table := range tables {
		if out.ForPeople() {
			printTable(out, table)
		}
		for _, cell := range table.Answers {
			questions = append(questions, cell.Question)
		}
	}
	if out.ForPeople() {
		return nil
	}
	return printAnswers(out, arena, slices.Values(questions))
}

func printTable(out *printer.Printer, t combat.Table) {
	out.Table(printer.Listing{Title: t.Title, Header: t.Header, Rows: t.Rows, Widths: t.Widths, Notes: t.Notes})
}

// A grid prints one.
type grid struct {
	answer.Grid
	arena anygame.Arena
}

func (g *grid) print(out *printer.Printer) error {
	if !out.ForPeople() {
		if err := g.check(); err != nil {
			return err
		}
		return printAnswers(out, g.arena, g.Questions)
	}
	whole, err := g.arena.Grid(g.Attackers, g.Targets)
	if len(g.Attackers)*len(g.Targets) > limit.Grid {
		return fmt.Errorf("%w; use --format csv or json, which have none", err)
	}
	if err == nil {
		table := whole.Table()
		out.Grid(printer.Listing{Header: table.Header, Rows: table.Rows, Notes: table.Notes})
	}
	return err
}

// check reads each creature once, so that a mistake shows before any result.
func (g *grid) check() error {
	column := answer.Grid{Attackers: g.Attackers, Targets: g.Targets[:1]}
	row := answer.Grid{Attackers: g.Attackers[:1], Targets: g.Targets}
	for _, edge := range []answer.Grid{column, row} {
		for q := range edge.Questions {
			if _, err := g.arena.Ask(q); err != nil {
				return err
			}
		}
	}
	return nil
}
