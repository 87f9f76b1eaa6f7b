package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func cardsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cards GAME [NAME...]",
		Short: "List cards with their text",
		Long: `List your cards, and then the samples, with the text that their data gives.
With names, it lists just those. With --format json or csv it prints a card file
that --cards reads back: the place to start your own. --schema prints a JSON
Schema, with which an editor completes and checks one. See docs/files.md.`,
		Example: `  duelrules cards wyrdstone
  duelrules cards shardbound --format json > mine.json
  duelrules cards shardbound --cards mine.csv --own
  duelrules cards wyrdstone Werewolf Wolf
  duelrules cards sharedboard --schema > sharedboard.schema.json`,
		Args: between(1, 1<<30),
	}
	flags := takesGame(cmd)
	onlyOwn := cmd.Flags().Bool("own", false, "leave out the samples, unless they are named")
	wantsSchema := cmd.Flags().Bool("schema", false, "print the JSON Schema of a card file")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		if *wantsSchema {
			return printSchema(cmd, args)
		}
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		cards, err := answer.ListCards(pool, args[1:], *onlyOwn)
		if err != nil {
			return err
		}
		switch out.Format {
		case printer.JSON:
			out.Value(answer.CardFile(pool.Ruleset().Name(), cards))
		case printer.CSV:
			out.Table(cardSheet(cards))
		default:
			out.Table(cardTable(cards))
		}
		return nil
	})
}

func printSchema(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return errors.New("--schema is of all a game's cards, so it takes no NAME")
	}
	ruleset, err := anygame.Find(games.All, args[0])
	if err != nil {
		return err
	}
	out := printer.New(cmd.OutOrStdout(), printer.JSON)
	out.Value(ruleset.CardSchema())
	return out.Err()
}

func cardTable(cards []anygame.Card) printer.Listing {
	table := printer.Listing{Header: []string{"Name", "Kind", "Stats", "Text"}, Widths: []int{16, 8, 14, 29}}
	for _, card := range cards {
		table.Add(card.Name, prose.If(card.Sample, "sample ")+card.Kind, card.Stats, card.Text)
		if card.Sample {
			table.Notes = []string{answer.SamplesNote}
		}
	}
	return table
}

func cardSheet(cards []anygame.Card) printer.Listing {
	table := cardTable(nil) // for its header, where there is no card
	for _, card := range cards {
		var keys, cells []string
		for _, column := range card.Columns {
			keys = append(keys, column.Key)
			cells = append(cells, column.Value)
		}
		source := "yours"
		if card.Sample {
			source = "sample"
		}
		table.Header = append(keys, "text", "source")
		table.Rows = append(table.Rows, append(cells, card.Text, source))
	}
	return table
}
