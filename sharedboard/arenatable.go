package sharedboard

import (
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Tables returns the combat tables: who falls in a fight, and who may attack whom.
func (a *Arena) Tables() ([]combat.Table, error) {
	fights, err := question.Examples(a.Ask, "Sharedboard: who falls in a fight, on example numbers", []question.Case{
		{Label: "Neither attack reaches the other's health", Attacker: "2/4", Target: "3/3"},
		{Label: "Only the attacker's does", Attacker: "3/4", Target: "3/3"},
		{Label: "Only the target's does", Attacker: "2/3", Target: "3/3"},
		{Label: "Both do", Attacker: "3/3", Target: "3/3"},
		{Label: "The player", Attacker: "3/3"},
		{Label: "Battle Fever", Attacker: "3/3,fever", Target: "3/3"},
	})
	reach, badReach := a.reachTable()
	if err := mistake.First(err, badReach); err != nil {
		return nil, err
	}
	return []combat.Table{fights, reach}, nil
}

func (a *Arena) reachTable() (combat.Table, error) {
	table := combat.Table{
		Title:  "Which keyword may attack which",
		Header: []string{"Target", "Plain, Guard or Burrow", "Aerial"},
		Notes: []string{
			"* The rulebook only names these keywords (BOARD-5.5). What they do is a ruling. " +
				"Burrow is shown before the being has attacked.",
		},
	}
	for _, row := range []struct {
		label, target string
		beside        []string
	}{
		{"Plain", "1/5", nil},
		{"Guard", "1/5,guard", nil},
		{"Aerial", "1/5,aerial", nil},
		{"Burrow", "1/5,burrow", nil},
		{"Plain, beside a Guard", "1/5", []string{"1/5,guard"}},
		{"Player, behind a Guard", "", []string{"1/5,guard"}},
		{"Player, behind Aerial Guard", "", []string{"1/5,guard,aerial"}},
		{"Player, behind Burrow Guard", "", []string{"1/5,guard,burrow"}},
	} {
		cells := []string{row.label}
		for _, attacker := range []string{"2/2", "2/2,aerial"} {
			answer, err := a.Ask(combat.Question{Attacker: attacker, Target: row.target, Beside: row.beside})
			if err != nil {
				return combat.Table{}, err
			}
			cells = append(cells, reachCell(answer))
			table.Answers = append(table.Answers, answer.Answer)
		}
		table.Rows = append(table.Rows, cells)
	}
	return table, nil
}

// reachCell cites the ruling on a keyword, if one mattered, or else the first rule.
func reachCell(a Answer) string {
	rule := a.Rules[len(a.Rules)-1]
	if rule == "BOARD-R11" {
		rule = a.Rules[0]
	}
	if a.Legal {
		return "yes  " + question.Starred(rule)
	}
	return "no   " + question.Starred(rule)
}
