package main

import (
	"encoding/json"
	"errors"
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
		cards, err := namedCards(pool, args[1:])
		if err != nil {
			return err
		}
		cards = slices.DeleteFunc(cards, func(c anygame.Card) bool { return c.Sample && *onlyOwn && len(args) == 1 })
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

func printSchema(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return errors.New("--schema is of all a game's cards, so it takes no NAME")
	}
	ruleset, err := anygame.Find(rulesets, args[0])
	if err != nil {
		return err
	}
	out := printer.New(cmd.OutOrStdout(), printer.JSON)
	out.Value(ruleset.CardSchema())
	return out.Err()
}

// namedCards returns the cards of some names, once each, or all if there is no name.
func namedCards(pool anygame.Pool, names []string) (cards []anygame.Card, err error) {
	if len(names) == 0 {
		return pool.Cards(), nil
	}
	for _, name := range names {
		card, err := pool.Card(name)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(cards, func(c anygame.Card) bool { return c.Name == card.Name }) {
			cards = append(cards, card)
		}
	}
	return cards, nil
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
