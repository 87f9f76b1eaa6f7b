package main

import (
	"reflect"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/internal/board"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/fileformat"
	"github.com/duelrules/duelrules/internal/report"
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
	open := takesCards(cmd)
	onlyOwn := cmd.Flags().Bool("own", false, "leave out the samples")
	return reports(cmd, func(out *report.Printer, args []string) error {
		pool, err := open(args[0])
		if err != nil {
			return err
		}
		file := cardfile.File[any]{Header: fileformat.Header{Format: fileformat.Version, Game: pool.Game.Name}, Cards: []any{}}
		table := report.Table{Header: []string{"Name", "Kind", "Stats", "Text"}, Widths: []int{16, 8, 14, 29}}
		for _, value := range reflect.ValueOf(pool.Cards).Seq2() {
			face := board.FaceOf(value.Interface())
			source := "yours"
			if !pool.Names.Own[face.Name] && *onlyOwn {
				continue
			} else if !pool.Names.Own[face.Name] {
				source, file.Note = "sample", "Sample cards are this project's invention, and not official."
				face.Kind, table.Notes = "sample "+face.Kind, []string{file.Note}
			}
			row := []string{face.Name, face.Kind, face.Stats, face.Text}
			if out.Format == report.CSV {
				table.Header, row = board.Cells(value.Interface())
				table.Header, row = append(table.Header, "source"), append(row, source)
			}
			file.Cards, table.Rows = append(file.Cards, value.Interface()), append(table.Rows, row)
		}
		out.Result(file, table)
		return nil
	})
}
