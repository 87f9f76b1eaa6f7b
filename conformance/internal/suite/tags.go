package suite

import (
	"fmt"
	"path"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// An assumption is a point of a ruling or, without a point, all of it.
type assumption struct {
	ruling core.RuleID
	point  string
}

var ruleTag = spelling.Pattern(`^(?:[A-Za-z]+-\d+\.\d+|[A-Za-z]+-[Rr]\d+(?::.+)?)$`)

// readTags finds a scenario's rules and its game, which a tag or folder names.
func (f *file) readTags(s *Scenario, pickle *messages.Pickle) error {
	var named []*undertest.Game
	for _, tag := range pickle.Tags {
		game, err := f.readTag(s, tag.Name, f.standsOnRule(pickle, tag.Name))
		if err != nil {
			return err
		}
		if game != nil {
			named = append(named, game)
		}
	}
	if s.Rule == "" && len(s.IDs) > 0 {
		s.Rule = s.IDs[0]
	}
	s.narrowAssumptions()
	if game, err := f.games.Find(path.Base(path.Dir(f.name))); err == nil {
		named = append(named, game)
	}
	named = slices.Compact(named)
	if len(named) != 1 {
		return fmt.Errorf("a scenario needs the tag of exactly one game, such as @%s, or of its rules, such as @%s",
			f.games[0].Name, f.games[0].Rules[0].ID)
	}
	s.Game = named[0]
	return nil
}

// narrowAssumptions drops a whole ruling that the scenario tests, or of which it names points.
func (s *Scenario) narrowAssumptions() {
	hasPoints := map[core.RuleID]bool{}
	for _, a := range s.assumes {
		hasPoints[a.ruling] = hasPoints[a.ruling] || a.point != ""
	}
	s.assumes = slices.DeleteFunc(s.assumes, func(a assumption) bool {
		return a.point == "" && (!s.underRule || a.ruling == s.Rule || hasPoints[a.ruling])
	})
}

// readTag takes note of one tag, and returns the game that it belongs to, if any.
func (f *file) readTag(s *Scenario, tag string, isOnRule bool) (*undertest.Game, error) {
	word := strings.TrimPrefix(tag, "@")
	if game, err := f.games.Find(word); err == nil {
		return game, nil
	}
	id, point, _ := strings.Cut(word, ":")
	if id == "probe" {
		s.probes = point
	}
	if !ruleTag().MatchString(word) {
		return nil, nil
	}
	game, rule, err := f.games.FindRule(id)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(s.IDs, rule.ID) {
		s.IDs = append(s.IDs, rule.ID)
	}
	if rule.ID.IsRuling() {
		s.assumes = append(s.assumes, assumption{rule.ID, point})
	}
	if !s.underRule && point == "" && isOnRule {
		s.Rule = rule.ID
		s.underRule = true
		s.IDs = slices.DeleteFunc(s.IDs, func(id core.RuleID) bool { return id == rule.ID })
		s.IDs = slices.Insert(s.IDs, 0, rule.ID)
	}
	return game, nil
}

func (f *file) standsOnRule(pickle *messages.Pickle, tag string) bool {
	return slices.ContainsFunc(f.owners[pickle.AstNodeIds[0]], func(t *messages.Tag) bool { return t.Name == tag })
}
