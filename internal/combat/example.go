package combat

import (
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/report"
)

// An example is a row of a table of cases.
type example struct {
	label string
	Question
}

// examples returns a table of cases, each with its verdict and rules.
func examples(arena Arena, title string, cases []example) (table report.Table, answers []Answer, err error) {
	table = report.Table{
		Title: title, Header: []string{"Case", "Result", "Rules"}, Widths: []int{19, 39, 12},
		Notes: []string{"* A ruling of this project, which is not official."},
	}
	for _, c := range cases {
		a, err := arena.Ask(c.Question)
		if err != nil {
			return table, nil, err
		}
		var rules []string
		for _, id := range a.Rules {
			rules = append(rules, starred(id))
		}
		table.Rows, answers = append(table.Rows, []string{c.label, a.Verdict, strings.Join(rules, "\n")}), append(answers, a)
	}
	return table, answers, nil
}

func starred(id core.RuleID) string {
	if id.IsRuling() {
		return string(id) + " *"
	}
	return string(id)
}
