package combat

import (
	"github.com/duelrules/duelrules/internal/report"
)

// Tables implements Arena: who falls in a fight, and who may attack whom.
func (b *boardArena) Tables() ([]report.Table, []Answer, error) {
	fights, answers, err := examples(b, "Sharedboard: who falls in a fight, on example numbers", []example{
		{"Neither attack reaches the other's health", Question{Attacker: "2/4", Target: "3/3"}},
		{"Only the attacker's does", Question{Attacker: "3/4", Target: "3/3"}},
		{"Only the target's does", Question{Attacker: "2/3", Target: "3/3"}},
		{"Both do", Question{Attacker: "3/3", Target: "3/3"}},
		{"The player", Question{Attacker: "3/3"}},
		{"Battle Fever", Question{Attacker: "3/3,fever", Target: "3/3"}},
	})
	if err != nil {
		return nil, nil, err
	}
	reach := report.Table{
		Title:  "Which keyword may attack which",
		Header: []string{"Target", "Plain, Guard or Burrow", "Aerial"},
		Notes:  []string{"* The rulebook only names these keywords (BOARD-5.5). What they do is a ruling. Burrow is shown before the being has attacked."},
	}
	for _, row := range []struct {
		label, target string
		beside        []string
	}{
		{"Plain", "1/5", nil}, {"Guard", "1/5,guard", nil}, {"Aerial", "1/5,aerial", nil}, {"Burrow", "1/5,burrow", nil},
		{"Plain, beside a Guard", "1/5", []string{"1/5,guard"}},
		{"Player, behind a Guard", "", []string{"1/5,guard"}},
		{"Player, behind Aerial Guard", "", []string{"1/5,guard,aerial"}},
		{"Player, behind Burrow Guard", "", []string{"1/5,guard,burrow"}},
	} {
		cells := []string{row.label}
		for _, attacker := range []string{"2/2", "2/2,aerial"} {
			a, err := b.Ask(Question{Attacker: attacker, Target: row.target, Beside: row.beside})
			if err != nil {
				return nil, nil, err
			}
			cells, answers = append(cells, reachCell(a)), append(answers, a)
		}
		reach.Rows = append(reach.Rows, cells)
	}
	return []report.Table{fights, reach}, answers, nil
}

// reachCell cites the ruling on a keyword, if one mattered, or else the first rule.
func reachCell(a Answer) string {
	rule := a.Rules[len(a.Rules)-1]
	if rule == "BOARD-R11" {
		rule = a.Rules[0]
	}
	if a.Legal {
		return "yes  " + starred(rule)
	}
	return "no   " + starred(rule)
}
