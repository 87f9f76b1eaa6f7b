package printer

import (
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"github.com/duelrules/duelrules/internal/write/prose"
)

const (
	// border is what a column takes beside its text, and widestCell what lets any two columns fit.
	border     = 3
	widestCell = (prose.Width-1)/2 - border
)

// Grid prints a table whose first column names its rows. In a terminal it is cut into blocks of
// columns that fit, each with that first one.
func (p *Printer) Grid(t Listing) {
	if p.Format != Terminal || len(t.Header) < 2 {
		p.Table(t)
		return
	}
	widths := columnWidths(t)
	for from := 1; from < len(widths); {
		to := blockEnd(widths, from)
		block := Listing{Header: cut(t.Header, from, to), Widths: slices.Repeat([]int{widestCell}, 1+to-from)}
		for _, row := range t.Rows {
			block.Rows = append(block.Rows, cut(row, from, to))
		}
		p.Table(block)
		from = to
	}
	p.Prose(t.Notes...)
}

func columnWidths(t Listing) []int {
	widths := make([]int, len(t.Header))
	for _, row := range slices.Concat([][]string{t.Header}, t.Rows) {
		for i, cell := range row {
			for line := range strings.SplitSeq(Wrap(cell, widestCell), "\n") {
				widths[i] = max(widths[i], twwidth.Width(line))
			}
		}
	}
	return widths
}

// blockEnd returns the first column that does not fit in the block that begins with another.
func blockEnd(widths []int, from int) int {
	used := 1 + widths[0] + border + widths[from] + border
	to := from + 1
	for ; to < len(widths) && used+widths[to]+border <= prose.Width; to++ {
		used += widths[to] + border
	}
	return to
}

func cut(row []string, from, to int) []string { return slices.Concat(row[:1], row[from:to]) }
