package calls

import (
	"slices"

	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/core/combat"
)

// A combatTable is a game's own, or a grid.
type combatTable struct {
	Title  string   `json:"title"`
	Header []string `json:"header"`
	Rows   [][]cell `json:"rows"`
	Notes  []string `json:"notes"`
}

type cell struct {
	Text string `json:"text"`
	// Falls is "target", "attacker", "both", "neither", "depends" or "forbidden", and "" in a cell that is
	// not the result of an attack.
	Falls string `json:"falls"`
}

func whoFalls(isLegal bool, result combat.Result) string {
	attacker, target := result.AttackerFalls, result.TargetFalls
	switch {
	case !isLegal:
		return "forbidden"
	case attacker == combat.Unknown || target == combat.Unknown:
		return "depends"
	case attacker == combat.Yes && target == combat.Yes:
		return "both"
	case attacker == combat.Yes:
		return "attacker"
	case target == combat.Yes:
		return "target"
	}
	return "neither"
}

func newCombatTable(t combat.Table) combatTable {
	drawn := combatTable{Title: t.Title, Header: t.Header, Notes: append([]string{}, t.Notes...)}
	for _, texts := range t.Rows {
		row := make([]cell, len(texts))
		for i, text := range texts {
			row[i].Text = text
		}
		drawn.Rows = append(drawn.Rows, row)
	}
	return drawn
}

// mark takes as many answers for each row, for the cells after its heading.
func (t combatTable) mark(answers []combat.Answer) {
	perRow := len(answers) / len(t.Rows)
	for i, a := range answers {
		t.Rows[i/perRow][1+i%perRow].Falls = whoFalls(a.Legal, a.Result)
	}
}

func fellsTarget(a combat.Answer) bool { return a.TargetFalls == combat.Yes }

func drawTables(c *Call, r OfGame) (drawn []combatTable, err error) {
	pool, err := c.pool(r)
	if err != nil {
		return nil, err
	}
	tables, err := pool.Arena().Tables()
	for _, t := range tables {
		table := newCombatTable(t)
		if slices.ContainsFunc(t.Answers, fellsTarget) { // the others say only what is legal
			table.mark(t.Answers)
		}
		drawn = append(drawn, table)
	}
	return drawn, err
}

type rosterRequest struct {
	OfGame
	Names []string `json:"names"`
}

func listRoster(c *Call, r rosterRequest) (grid answer.Grid, err error) {
	pool, err := c.pool(r.OfGame)
	if err == nil {
		grid.Attackers, grid.Targets, err = pool.Arena().Roster(r.Names...)
	}
	return grid, err
}

type gridRequest struct {
	OfGame
	answer.Grid
}

func drawGrid(c *Call, r gridRequest) (combatTable, error) {
	pool, err := c.pool(r.OfGame)
	if err != nil {
		return combatTable{}, err
	}
	grid, err := pool.Arena().Grid(r.Attackers, r.Targets)
	if err != nil {
		return combatTable{}, err
	}
	table := newCombatTable(grid.Table())
	for i, row := range grid.Cells {
		for j, result := range row {
			table.Rows[i][1+j].Falls = whoFalls(result.Legal, result.Result)
		}
	}
	return table, nil
}
