package combat

import "github.com/duelrules/duelrules/internal/write/prose"

// A Table is rows of text under a header, each cell worked out by playing the game.
// A cell may have several lines.
type Table struct {
	Title  string
	Header []string
	Rows   [][]string
	Notes  []string
	// Widths are those at which the columns read well in 80 characters. A column
	// with 0, or with none, is not wrapped.
	Widths []int
	// Answers are those behind the cells, row by row. A table that is not of attacks
	// has none.
	Answers []Answer
}

// A Grid is every attacker against every target.
type Grid struct {
	Attackers, Targets []string
	// Cells has a row for each attacker, and in it a cell for each target.
	Cells [][]Cell
	// Legend says how to read a cell's Brief.
	Legend string
	// Sample says that some of the numbers are a sample card's.
	Sample bool
}

// A Cell is an [Answer] without its sentences. Ask the arena for the rest.
type Cell struct {
	Legal bool
	Result
	Brief string
}

// Table returns the grid as text.
func (g Grid) Table() Table {
	table := Table{Header: append([]string{"Attacker"}, g.Targets...), Notes: []string{g.Legend}}
	for i, cells := range g.Cells {
		row := []string{g.Attackers[i]}
		for _, cell := range cells {
			row = append(row, cell.Brief)
		}
		table.Rows = append(table.Rows, row)
	}
	if g.Sample {
		table.Notes = append(table.Notes, prose.SampleNotice)
	}
	return table
}
