package question

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// An Answer is any game's own.
type Answer interface{ Common() combat.Answer }

// A Case is a row of a table of examples.
type Case struct {
	Label, Attacker, Target string
}

// Examples returns a table of cases, each with its verdict and rules.
func Examples[A Answer](ask func(combat.Question) (A, error), title string, cases []Case) (combat.Table, error) {
	table := combat.Table{
		Title:  title,
		Header: []string{"Case", "Result", "Rules"},
		Widths: []int{19, 39, 12},
		Notes:  []string{"* A ruling of this project, which is not official."},
	}
	for _, c := range cases {
		answer, err := ask(combat.Question{Attacker: c.Attacker, Target: c.Target})
		if err != nil {
			return combat.Table{}, err
		}
		a := answer.Common()
		var rules []string
		for _, id := range a.Rules {
			rules = append(rules, Starred(id))
		}
		table.Rows = append(table.Rows, []string{c.Label, a.Verdict, strings.Join(rules, "\n")})
		table.Answers = append(table.Answers, a)
	}
	return table, nil
}

// Starred returns an ID, with a star if it is a ruling's.
func Starred(id core.RuleID) string { return string(id) + prose.If(id.IsRuling(), " *") }

// Grid asks about every attacker against every target.
func Grid[A Answer](
	ask func(combat.Question) (A, error), attackers, targets []string, legend string,
) (combat.Grid, error) {
	if results := len(attackers) * len(targets); results > limit.Grid {
		return combat.Grid{}, fmt.Errorf("%d results are more than the limit of %d in a grid", results, limit.Grid)
	}
	grid := combat.Grid{Attackers: slices.Clone(attackers), Targets: slices.Clone(targets), Legend: legend}
	for _, attacker := range attackers {
		row := make([]combat.Cell, len(targets))
		for i, target := range targets {
			answer, err := ask(combat.Question{Attacker: attacker, Target: target})
			if err != nil {
				return combat.Grid{}, err
			}
			a := answer.Common()
			row[i] = combat.Cell{Legal: a.Legal, Result: a.Result, Brief: a.Brief}
			grid.Sample = grid.Sample || a.Sample
		}
		grid.Cells = append(grid.Cells, row)
	}
	return grid, nil
}

// Roster returns those of some cards that can fight, or of all if none is named.
func Roster(cards *cardset.Index, names []string, fights func(cardset.ID) bool) (fighters []string, err error) {
	if len(names) == 0 {
		names = cards.AllNames()
	}
	for _, name := range names {
		card, err := cards.Lookup(name)
		if err != nil {
			return nil, err
		}
		if fights(card) {
			fighters = append(fighters, name)
		}
	}
	return fighters, nil
}
