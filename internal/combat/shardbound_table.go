package combat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/report"
)

// Tables implements Arena. Its rows and columns are those of the rulebook's
// table, with the keywords added.
func (s *shardArena) Tables() ([]report.Table, []Answer, error) {
	table := report.Table{
		Title:  "Shardbound: an attacker's Power against its target, on example numbers",
		Header: []string{"Target", "Higher\nPower 2000", "Equal\nPower 1500", "Lower\nPower 1000"},
		Widths: []int{16, 16, 16, 16},
		Notes: []string{"* Rests on a ruling, which is not official: the halved Guard also counts for the damage (SHARD-R11).",
			"A direct attack needs an opponent without any creature (SHARD-4.9)."},
	}
	var all []Answer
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
			a, err := s.Ask(Question{Attacker: power + row.keyword, Target: row.target})
			if err != nil {
				return nil, nil, err
			}
			cells, all = append(cells, shardTableCell(a)), append(all, a)
		}
		table.Rows = append(table.Rows, cells)
	}
	return []report.Table{table}, all, nil
}

func shardTableCell(a Answer) string {
	lines := []string{"Neither falls", "No damage"}
	owner := "Attacker's owner"
	switch {
	case a.Target == "":
		lines[0], owner = "Direct hit", "Enemy"
	case *a.AttackerFalls && *a.TargetFalls:
		lines[0] = "Both fall"
	case *a.AttackerFalls:
		lines[0], owner = "Attacker falls", "Owner"
	case *a.TargetFalls:
		lines[0], owner = "Target falls", "Owner"
	}
	if damage := *a.AttackerOwnerDamage + *a.TargetOwnerDamage; damage > 0 {
		lines[1] = fmt.Sprintf("%s takes %d", owner, damage)
	}
	rule := string(a.Steps[len(a.Steps)-1].Rule)
	if slices.ContainsFunc(a.Rules, core.RuleID.IsRuling) {
		rule += " *"
	}
	return strings.Join(append(lines, rule), "\n")
}
