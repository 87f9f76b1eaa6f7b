package main

import (
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func cardsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cards GAME",
		Short: "List cards with their text",
		Long: `List your cards, and then the samples, with the text that their data gives.
With --format json it prints a card file that --cards reads back: the place to
start your own. See docs/files.md.`,
		Example: `  duelrules cards wyrdstone
  duelrules cards shardbound --format json > mine.json
  duelrules cards shardbound --cards mine.csv --own`,
		Args: between(1, 1),
	}
	flags := takesGame(cmd)
	onlyOwn := cmd.Flags().Bool("own", false, "leave out the samples")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		cards := slices.DeleteFunc(pool.Cards(), func(c anygame.Card) bool { return c.Sample && *onlyOwn })
		switch out.Format {
		case printer.JSON:
			out.Value(cardFileOf(pool.Ruleset().Name(), cards))
		case printer.CSV:
			out.Table(cardSheet(cards))
		default:
			out.Table(cardTable(cards))
		}
		return nil
	})
}

const samplesNote = "Sample cards are this project's invention, and not official."

func cardFileOf(game string, cards []anygame.Card) cardfile.File[json.RawMessage] {
	file := cardfile.File[json.RawMessage]{Cards: []json.RawMessage{}}
	file.Format = strictjson.FormatVersion
	file.Game = game
	for _, card := range cards {
		file.Cards = append(file.Cards, card.Data)
		if card.Sample {
			file.Note = samplesNote
		}
	}
	return file
}

func cardTable(cards []anygame.Card) printer.Listing {
	table := printer.Listing{Header: []string{"Name", "Kind", "Stats", "Text"}, Widths: []int{16, 8, 14, 29}}
	for _, card := range cards {
		table.Add(card.Name, prose.If(card.Sample, "sample ")+card.Kind, card.Stats, card.Text)
		if card.Sample {
			table.Notes = []string{samplesNote}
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
