package printer

import (
	"encoding/csv"
	"slices"
)

// Rows prints rows of CSV, so that a long table need not be held.
func (p *Printer) Rows(rows ...[]string) {
	if p.csv == nil {
		p.csv = csv.NewWriter(p)
	}
	var cells []string
	for _, row := range rows {
		cells = cells[:0]
		for _, cell := range row {
			cells = append(cells, escapeCSV(cell))
		}
		_ = p.csv.Write(cells) // the printer keeps the error
	}
	p.csv.Flush()
}

// Interrupted returns the table, with a last column that says so if its run was interrupted.
func (t Listing) Interrupted(was bool) Listing {
	if !was {
		return t
	}
	rows := t.Rows
	if len(rows) == 0 {
		rows = [][]string{make([]string, len(t.Header))}
	}
	t.Header = append(slices.Clone(t.Header), "interrupted")
	t.Rows = nil
	for _, row := range rows {
		t.Rows = append(t.Rows, append(slices.Clone(row), "true"))
	}
	return t
}
