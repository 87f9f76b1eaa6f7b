// Package catalogue assembles a game's list of rules.
package catalogue

import (
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// RulingsTitle is the section of every ruling.
const RulingsTitle = "Rulings"

// A Section is a run of written rules on one subject.
type Section struct {
	Title string
	Rules []core.Rule
}

// Join returns the written rules and then the rulings, each with its section.
func Join(written []Section, rulings []core.Rule) (all []core.Rule) {
	for _, section := range append(written, Section{RulingsTitle, rulings}) {
		for _, rule := range section.Rules {
			rule.Section = section.Title
			all = append(all, rule)
		}
	}
	return all
}

// Find returns the rule that has an ID, in any letter case. Its error names the nearest.
func Find(rules []core.Rule, id core.RuleID) (core.Rule, error) {
	wanted := core.RuleID(strings.ToUpper(strings.TrimSpace(string(id))))
	var ids []string
	for _, rule := range rules {
		if rule.ID == wanted {
			return rule, nil
		}
		ids = append(ids, string(rule.ID))
	}
	return core.Rule{}, mistake.Unknown("rule", string(id), ids)
}
