package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/write/prose"
)

type deckVerdict struct {
	Legal  bool           `json:"legal"`
	Rules  []core.RuleID  `json:"rules"`
	Faults []core.Refusal `json:"faults"`
	Hints  []string       `json:"hints"`
	Deck   any            `json:"deck"`
}

func deckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deck GAME FILE",
		Short: "Check a deck list, and report every rule that it breaks",
		Long: `Check a deck list, and report every rule that it breaks; the exit status is then
1. A line is "3 Name", "3x Name", "Name x3" or a name alone. The rulebook's
advice comes as hints, which are no faults. See docs/files.md.`,
		Example: `  duelrules deck shardbound mine.txt
  duelrules deck shardbound mine.txt --cards mine.csv --collection owned.txt`,
		Args: between(2, 2),
	}
	open := takesCards(cmd)
	collectionPath := cmd.Flags().String("collection", "", "check ownership against the list of cards in `FILE`")
	return reports(cmd, func(out *report.Printer, args []string) error {
		pool, err := open(args[0])
		if err != nil {
			return err
		}
		v := deckVerdict{Rules: []core.RuleID{}}
		var collection []string
		if v.Deck, err = pool.ReadDeck(args[1]); err == nil && cmd.Flags().Changed("collection") {
			collection, err = pool.ReadCollection(*collectionPath)
		}
		if err != nil {
			return err
		}
		faults, err := pool.CheckDeck(v.Deck, collection)
		if err != nil {
			return fmt.Errorf("%s: %w", args[1], err)
		}
		v.Legal, v.Faults, v.Hints = len(faults) == 0, append([]core.Refusal{}, faults...), pool.Advice(v.Deck)
		if printDeck(out, v); !v.Legal {
			return errReported
		}
		return nil
	})
}

func printDeck(out *report.Printer, v deckVerdict) {
	table := report.Table{Header: []string{"Rule", "Fault"}, Widths: []int{0, 55}}
	rows := report.Table{Header: []string{"legal", "kind", "rule", "text"}}
	for _, fault := range v.Faults {
		if !slices.Contains(v.Rules, fault.Rule) {
			v.Rules = append(v.Rules, fault.Rule)
		}
		table.Rows = append(table.Rows, []string{combat.Rule(fault.Rule), prose.Capital(fault.Reason)})
		rows.Rows = append(rows.Rows, []string{"false", "fault", string(fault.Rule), fault.Reason})
	}
	var hints []string
	for _, hint := range v.Hints {
		hints, rows.Rows = append(hints, "Hint: "+hint+"."), append(rows.Rows, []string{fmt.Sprint(v.Legal), "hint", "", hint})
	}
	switch {
	case !out.ForPeople():
		if len(rows.Rows) == 0 {
			rows.Rows = [][]string{{"true", "", "", ""}}
		}
		out.Result(v, rows)
	case v.Legal:
		out.Lines("The deck is legal.")
	default:
		out.Lines(fmt.Sprintf("The deck is not legal: it has %s.", prose.Count(len(v.Faults), "fault")))
		out.Table(table)
	}
	out.Prose(hints...)
}
