package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/limit"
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
	var g grid
	cmd.Flags().StringArrayVar(&g.attackers, "attacker", nil, "add a `CREATURE` as a row of the grid")
	cmd.Flags().StringArrayVar(&g.targets, "target", nil, "add a `CREATURE` as a column of the grid")
	sample := cmd.Flags().Bool("sample", false, "use the sample creatures")
	flags := takesGame(cmd)
	return reports(cmd, func(out *printer.Printer, args []string) error {
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		names := pool.OwnCards()
		if *sample {
			names = cardNames(pool)
		}
		g.arena = pool.Arena()
		if len(names)+len(g.attackers)+len(g.targets) == 0 {
			return printTables(out, g.arena)
		}
		if err := g.fill(names); err != nil {
			return err
		}
		return g.print(out)
	})
}

func cardNames(pool anygame.Pool) (names []string) {
	for _, card := range pool.Cards() {
		names = append(names, card.Name)
	}
	return names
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
		for _, answer := range table.Answers {
			questions = append(questions, answer.Question)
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

// A grid is every attacker against every target.
type grid struct {
	arena              anygame.Arena
	attackers, targets []string
}

// fill takes the sides that the user left out from some cards.
func (g *grid) fill(names []string) error {
	if len(g.attackers) > 0 && len(g.targets) > 0 {
		return nil
	}
	if len(names) == 0 {
		return errors.New(
			"a grid needs both sides; give --attacker and --target, or take the other side from --sample or --cards")
	}
	attackers, targets, err := g.arena.Roster(names...)
	if err != nil {
		return err
	}
	if len(attackers) == 0 {
		return fmt.Errorf("no creature is among the %s given", prose.Count(len(names), "card"))
	}
	if len(g.attackers) == 0 {
		g.attackers = attackers
	}
	if len(g.targets) == 0 {
		g.targets = targets
	}
	return nil
}

func (g *grid) print(out *printer.Printer) error {
	if !out.ForPeople() {
		if err := g.check(); err != nil {
			return err
		}
		return printAnswers(out, g.arena, g.questions)
	}
	whole, err := g.arena.Grid(g.attackers, g.targets)
	if len(g.attackers)*len(g.targets) > limit.Grid {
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
	column := grid{attackers: g.attackers, targets: g.targets[:1]}
	row := grid{attackers: g.attackers[:1], targets: g.targets}
	for _, edge := range []grid{column, row} {
		for q := range edge.questions {
			if _, err := g.arena.Ask(q); err != nil {
				return err
			}
		}
	}
	return nil
}

// questions yields them an attacker at a time.
func (g *grid) questions(yield func(combat.Question) bool) {
	for _, attacker := range g.attackers {
		for _, target := range g.targets {
			if !yield(combat.Question{Attacker: attacker, Target: target}) {
				return
			}
		}
	}
}
