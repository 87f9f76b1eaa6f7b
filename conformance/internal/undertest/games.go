package undertest

import (
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/catalogue"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Games is a list of games.
type Games []*Game

// Names returns the games' names.
func (all Games) Names() (names []string) {
	for _, g := range all {
		names = append(names, g.Name)
	}
	return names
}

// Find returns the game that has a name, or one of its other names, in any letter case.
func (all Games) Find(name string) (*Game, error) {
	for _, g := range all {
		if g.Name == spelling.Fold(name) || spelling.IsOneOf(name, g.OtherNames) {
			return g, nil
		}
	}
	return nil, mistake.Unknown("game", name, all.Names())
}

// FindRule returns the rule that has an ID, in any letter case, and its game.
func (all Games) FindRule(id string) (*Game, core.Rule, error) {
	var rules []core.Rule
	for _, g := range all {
		if rule, ok := g.Rule(core.RuleID(strings.ToUpper(strings.TrimSpace(id)))); ok {
			return g, rule, nil
		}
		rules = append(rules, g.Rules...)
	}
	_, err := catalogue.Find(rules, core.RuleID(id))
	return nil, core.Rule{}, err
}

// CheckTerms refuses a term that covers no rule, and names the nearest.
func (all Games) CheckTerms(terms []string) error {
	var ids []core.RuleID
	for _, g := range all {
		for _, rule := range g.Rules {
			ids = append(ids, rule.ID)
		}
	}
	return ruleterm.Check(terms, ids)
}

// Choose gives each game the settings of its own options.
func (all Games) Choose(options []string) (map[*Game]settings.Choices, error) {
	choices := map[*Game]settings.Choices{}
	var names, owned []string
	for _, g := range all {
		own := g.Options.Own(options)
		chosen, err := g.Choose(own)
		if err != nil {
			return nil, err
		}
		choices[g] = chosen
		owned = append(owned, own...)
		names = append(names, g.Options.Names()...)
	}
	for _, setting := range options {
		if !slices.Contains(owned, setting) {
			name, _, _ := strings.Cut(setting, "=")
			return nil, mistake.Unknown("option", name, names)
		}
	}
	return choices, nil
}
