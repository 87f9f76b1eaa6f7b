// Package lookup finds rules by game, ID or words, with their scenarios.
package lookup

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/features"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/suite"
)

// A Rule is an entry of a catalogue, with the scenarios that are tagged with it.
type Rule struct {
	ID        core.RuleID       `json:"id"`
	Game      string            `json:"game"`
	Kind      string            `json:"kind"`
	Section   string            `json:"section"`
	Text      string            `json:"text"`
	Reason    string            `json:"reason,omitempty"`
	Options   []core.Option     `json:"options,omitempty"`
	Scenarios int               `json:"scenarios"`
	Shown     []*suite.Scenario `json:"-"`
}

var idForm = regexp.MustCompile(`^([a-z]+-)?(r\d+|\d+\.\d+)$|^[a-z]+-(r|\d+)$`)

// Covers reports whether a term is a rule's ID, in any letter case, or its
// section ("SHARD-4", "SHARD-R"), or the ID without its game.
func Covers(term string, id core.RuleID) bool {
	term, whole := spelling.Fold(term), strings.ToLower(string(id))
	return term == whole || strings.HasSuffix(whole, "-"+term) || strings.HasPrefix(whole, term+".") ||
		strings.HasSuffix(term, "-r") && strings.HasPrefix(whole, term)
}

// Rules returns the rules that are of one of the terms' games, have one of
// their IDs, and hold all their other words. Finding none is an error.
func Rules(all spec.Games, terms []string) (found []Rule, err error) {
	var chosen spec.Games
	var ids, words []string
	for _, term := range strings.Fields(spelling.Fold(strings.Join(terms, " "))) {
		if game, err := all.Find(term); err == nil {
			chosen = append(chosen, game)
		} else if idForm.MatchString(term) {
			ids = append(ids, strings.ToUpper(term))
		} else {
			words = append(words, term)
		}
	}
	if err := mistake.First(CheckIDs(all, ids), checkWords(all, words)); err != nil {
		return nil, err
	}
	for _, game := range all {
		rules := slices.DeleteFunc(slices.Clone(game.Rules), func(rule core.Rule) bool {
			return len(chosen) > 0 && !slices.Contains(chosen, game) ||
				len(ids) > 0 && !CoversAny(ids, rule.ID) ||
				slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(searched(rule), word) })
		})
		described, err := describe(all, game, rules)
		if err != nil {
			return nil, err
		}
		found = append(found, described...)
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("no rule matches all of %s; try fewer words", spelling.Quote(strings.Join(terms, " ")))
	}
	return found, nil
}

func searched(rule core.Rule) string {
	text := fmt.Sprint(rule.ID, " ", rule.Section, " ", rule.Text)
	for _, option := range rule.Options {
		text += " " + option.Name
	}
	return spelling.Fold(text)
}

// checkWords refuses a word that no rule has, and names the nearest.
func checkWords(all spec.Games, words []string) error {
	var text strings.Builder
	for _, game := range all {
		for _, rule := range game.Rules {
			text.WriteString(searched(rule) + " ")
		}
	}
	for _, word := range words {
		if !strings.Contains(text.String(), word) {
			known := strings.FieldsFunc(text.String(), func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
			return mistake.Unknown("game, rule or word", word, append(all.Names(), known...))
		}
	}
	return nil
}

func describe(all spec.Games, game *spec.Game, rules []core.Rule) (described []Rule, err error) {
	if len(rules) == 0 {
		return nil, nil
	}
	scenarios, err := suite.Read(features.FS(), game.Name, all)
	for _, rule := range rules {
		shown := slices.DeleteFunc(slices.Clone(scenarios), func(s *suite.Scenario) bool { return !slices.Contains(s.IDs, rule.ID) })
		kind := "written"
		if rule.ID.IsRuling() {
			kind = "ruling"
		}
		described = append(described, Rule{rule.ID, game.Name, kind, rule.Section, rule.Text, rule.Reason, rule.Options, len(shown), shown})
	}
	return described, err
}
