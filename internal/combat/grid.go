package combat

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Grid is every attacker against every target.
type Grid struct {
	Arena              Arena
	Attackers, Targets []string
}

// Check reads each creature once, so that a mistake shows before any result.
func (g Grid) Check() error {
	for _, attacker := range g.Attackers {
		if _, err := g.Arena.Ask(Question{Attacker: attacker, Target: g.Targets[0]}); err != nil {
			return err
		}
	}
	for _, target := range g.Targets {
		if _, err := g.Arena.Ask(Question{Attacker: g.Attackers[0], Target: target}); err != nil {
			return err
		}
	}
	return nil
}

// Answers yields the answers, an attacker at a time.
func (g Grid) Answers(yield func(Answer, error) bool) {
	for _, attacker := range g.Attackers {
		for _, target := range g.Targets {
			if !yield(g.Arena.Ask(Question{Attacker: attacker, Target: target})) {
				return
			}
		}
	}
}

// Table returns the grid with a row for each attacker.
func (g Grid) Table() (report.Table, error) {
	if results := len(g.Attackers) * len(g.Targets); results > limit.Grid {
		return report.Table{}, fmt.Errorf("%d results are more than the limit of %d in a grid; use --format csv or json, which have none", results, limit.Grid)
	}
	table := report.Table{Header: append([]string{"Attacker"}, g.Targets...), Notes: []string{g.Arena.Legend()}}
	var row []string
	sample := false
	for a, err := range g.Answers {
		if err != nil {
			return table, err
		}
		if sample, row = sample || a.Sample, append(row, a.Cell); len(row) == len(g.Targets) {
			table.Rows, row = append(table.Rows, append([]string{a.Attacker}, row...)), nil
		}
	}
	if sample {
		table.Notes = append(table.Notes, prose.SampleNotice)
	}
	return table, nil
}

// Columns returns the header over [Answer.Row].
func Columns() []string {
	return []string{
		"attacker", "target", "legal", "attacker_falls", "target_falls", "attacker_owner_damage", "target_owner_damage", "lethal",
		"attacker_health", "target_health", "rules", "sample", "verdict",
	}
}

// Row returns the answer as cells. What is unknown or does not apply is empty.
func (a Answer) Row() []string {
	rules := make([]string, len(a.Rules))
	for i, id := range a.Rules {
		rules[i] = string(id)
	}
	return []string{
		a.Attacker, a.Target, strconv.FormatBool(a.Legal), cell(a.AttackerFalls), cell(a.TargetFalls),
		cell(a.AttackerOwnerDamage), cell(a.TargetOwnerDamage), cell(a.Lethal), cell(a.AttackerHealth), cell(a.TargetHealth),
		strings.Join(rules, " "), strconv.FormatBool(a.Sample), a.Verdict,
	}
}

func cell[T any](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}
