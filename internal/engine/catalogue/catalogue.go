// Package catalogue assembles a game's list of rules.
package catalogue

import "github.com/duelrules/duelrules/core"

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
