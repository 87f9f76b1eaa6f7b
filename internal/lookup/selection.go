package lookup

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/suite"
)

// A Selection picks scenarios. An empty list stands for all.
type Selection struct {
	Games   spec.Games
	Rules   []string // as Covers takes them
	Titles  []string
	Written bool
}

// GamesOf returns the selected games, in the order of all.
func (s Selection) GamesOf(all spec.Games) spec.Games {
	return slices.DeleteFunc(slices.Clone(all), func(g *spec.Game) bool { return len(s.Games) > 0 && !slices.Contains(s.Games, g) })
}

// CoversAny reports whether one of the terms covers one of the IDs.
func CoversAny(terms []string, ids ...core.RuleID) bool {
	return slices.ContainsFunc(terms, func(term string) bool {
		return slices.ContainsFunc(ids, func(id core.RuleID) bool { return Covers(term, id) })
	})
}

// Filter returns the selected scenarios. An unknown ID or title is an error.
func (s Selection) Filter(all spec.Games, scenarios []*suite.Scenario) ([]*suite.Scenario, error) {
	var titles []string
	for _, scenario := range scenarios {
		titles = append(titles, scenario.Title())
	}
	for _, title := range s.Titles {
		if !slices.Contains(titles, title) {
			return nil, mistake.Unknown("scenario", title, titles)
		}
	}
	return slices.DeleteFunc(slices.Clone(scenarios), func(scenario *suite.Scenario) bool {
		return len(s.Games) > 0 && !slices.Contains(s.Games, scenario.Game) || s.Written && !scenario.Written() ||
			len(s.Rules) > 0 && !CoversAny(s.Rules, scenario.IDs...) || len(s.Titles) > 0 && !slices.Contains(s.Titles, scenario.Title())
	}), CheckIDs(all, s.Rules)
}

// CheckIDs refuses a term that covers no rule, and names the nearest.
func CheckIDs(all spec.Games, terms []string) error {
	var ids []core.RuleID
	for _, game := range all {
		for _, rule := range game.Rules {
			ids = append(ids, rule.ID)
		}
	}
	for _, term := range terms {
		if !CoversAny([]string{term}, ids...) {
			_, _, err := all.FindRule(term)
			return err
		}
	}
	return nil
}
