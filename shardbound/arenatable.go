package shardbound

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
)

// Tables returns the combat table. Its rows and columns are those of the rulebook's,
// with the keywords added.
func (a *Arena) Tables() ([]combat.Table, error) {
	table := combat.Table{
		Title:  "Shardbound: an attacker's Power against its target, on example numbers",
		Header: []string{"Target", "Higher\nPower 2000", "Equal\nPower 1500", "Lower\nPower 1000"},
		Widths: []int{16, 16, 16, 16},
		Notes: []string{
			"* Rests on a ruling, which is not official: the halved Guard also counts for the damage (SHARD-R11).",
			"A direct attack needs an opponent without any creature (SHARD-4.9).",
		},
	}
	for _, row := range []struct{ label, target, keyword string }{
		{"Attack position\nPower 1500", "1500", ""},
		{"Defense\nGuard 1500", "0/1500,defense", ""},
		{"Face-down: flips\nGuard 1500", "0/1500,facedown", ""},
		{"Defense, against Piercing\nGuard 1500", "0/1500,defense", ",piercing"},
		{"Defense, against Crushing\nGuard 3000/2", "0/3000,defense", ",crushing"},
		{"No creatures\nDirect attack", "", ""},
	} {
		cells := []string{row.label}
		for _, power := range []string{"2000", "1500", "1000"} {
			answer, err := a.Ask(combat.Question{Attacker: power + row.keyword, Target: row.target})
			if err != nil {
				return nil, err
			}
			cells = append(cells, tableCell(answer))
			table.Answers = append(table.Answers, answer.Answer)
		}
		table.Rows = append(table.Rows, cells)
	}
	return []combat.Table{table}, nil
}

func tableCell(a Answer) string {
	fate, payer := "Neither falls", "Attacker's owner"
	switch {
	case a.Target == "":
		fate, payer = "Direct hit", "Enemy"
	case a.AttackerFalls == combat.Yes && a.TargetFalls == combat.Yes:
		fate = "Both fall"
	case a.AttackerFalls == combat.Yes:
		fate, payer = "Attacker falls", "Owner"
	case a.TargetFalls == combat.Yes:
		fate, payer = "Target falls", "Owner"
	}
	cost := "No damage"
	if damage := a.AttackerOwnerDamage.Or(0) + a.TargetOwnerDamage.Or(0); damage > 0 {
		cost = fmt.Sprintf("%s takes %d", payer, damage)
	}
	rule := string(a.Steps[len(a.Steps)-1].Rule)
	if slices.ContainsFunc(a.Rules, core.RuleID.IsRuling) {
		rule += " *"
	}
	return strings.Join([]string{fate, cost, rule}, "\n")
}
