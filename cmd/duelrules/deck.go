package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func deckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deck GAME FILE",
		Short: "Check a deck list, and report every rule that it breaks",
		Long: `Check a deck list, and report every rule that it breaks; the exit status is then
1. A line is "3 Name", "3x Name", "Name x3", a name alone, or a spreadsheet's row
of a count and a name. The rulebook's advice comes as hints, which are no faults.
See docs/files.md.

With --odds, it gives instead the exact chance of having drawn a card by each of
your first ten turns, going first and second.`,
		Example: `  duelrules deck shardbound mine.txt
  duelrules deck shardbound mine.txt --cards mine.csv --collection owned.txt
  duelrules deck shardbound mine.txt --odds "Ember Hound"`,
		Args: between(2, 2),
	}
	flags := takesGame(cmd)
	collectionPath := cmd.Flags().String("collection", "", "check ownership against the list of cards in `FILE`")
	oddsCard := cmd.Flags().String("odds", "", "give the chance of having drawn `CARD` by each turn")
	cmd.MarkFlagsMutuallyExclusive("collection", "odds")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		deck, err := readDeck(pool, args[1])
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("odds") {
			return printDrawOdds(out, pool, deck, *oddsCard)
		}
		var collection []string
		if cmd.Flags().Changed("collection") {
			if collection, err = readCollection(pool, *collectionPath); err != nil {
				return err
			}
		}
		verdict, err := answer.CheckDeck(pool, deck, collection)
		if err != nil {
			return err
		}
		deckVerdict{verdict}.print(out)
		if !verdict.Legal {
			return errReported
		}
		return nil
	})
}

func readCollection(pool anygame.Pool, path string) ([]string, error) {
	file, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return pool.ReadCollection(file)
}

// A deckVerdict prints one.
type deckVerdict struct{ answer.DeckVerdict }

func (v deckVerdict) print(out *printer.Printer) {
	if !out.ForPeople() {
		out.Result(v.DeckVerdict, v.rows())
		return
	}
	if v.Legal {
		out.Lines("The deck is legal.")
	} else {
		out.Lines(fmt.Sprintf("The deck is not legal: it has %s.", prose.Count(len(v.Faults), "fault")))
		table := printer.Listing{Header: []string{"Rule", "Fault"}, Widths: []int{0, 55}}
		for _, fault := range v.Faults {
			table.Add(marked(fault.Rule), prose.Capital(fault.Reason))
		}
		out.Table(table)
	}
	var hints []string
	for _, hint := range v.Hints {
		hints = append(hints, "Hint: "+hint+".")
	}
	out.Prose(hints...)
}

func (v deckVerdict) rows() printer.Listing {
	table := printer.Listing{Header: []string{"legal", "kind", "rule", "text"}}
	for _, fault := range v.Faults {
		table.Add(v.Legal, "fault", fault.Rule, fault.Reason)
	}
	for _, hint := range v.Hints {
		table.Add(v.Legal, "hint", "", hint)
	}
	if len(table.Rows) == 0 {
		table.Add(v.Legal, "", "", "")
	}
	return table
}
