package anygame

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Rule is an entry of a catalogue, with the name of its game.
type Rule struct {
	core.Rule
	Game string
}

// SearchRules looks rules up as "duelrules rules" does. Each word of the query is a
// game, a rule's ID or the start of one, or else a word of a rule's text. It returns
// the rules that are of one of those games, have one of those IDs, and hold all those
// words. Finding none is an error.
func SearchRules(rulesets []Ruleset, query string) ([]Rule, error) {
	var all []Rule
	for _, ruleset := range rulesets {
		for _, rule := range ruleset.Rules() {
			all = append(all, Rule{rule, ruleset.Name()})
		}
	}
	s := readSearch(query, names(rulesets))
	if err := s.check(all, names(rulesets)); err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(all, func(rule Rule) bool { return !s.finds(rule) })
	if len(found) == 0 {
		return nil, fmt.Errorf("no rule matches all of %s; try fewer words", spelling.Quote(query))
	}
	return found, nil
}

type search struct{ games, ids, words []string }

func readSearch(query string, games []string) (s search) {
	for term := range strings.FieldsSeq(spelling.Fold(query)) {
		switch {
		case slices.Contains(games, term):
			s.games = append(s.games, term)
		case ruleterm.LooksLikeOne(term):
			s.ids = append(s.ids, strings.ToUpper(term))
		default:
			s.words = append(s.words, term)
		}
	}
	return s
}

// check refuses an ID or a word that no rule has, and names the nearest.
func (s search) check(all []Rule, games []string) error {
	var ids []core.RuleID
	var texts []string
	for _, rule := range all {
		ids = append(ids, rule.ID)
		texts = append(texts, rule.searched())
	}
	if err := ruleterm.Check(s.ids, ids); err != nil {
		return err
	}
	text := strings.Join(texts, " ")
	for _, word := range s.words {
		if !strings.Contains(text, word) {
			known := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
			return mistake.Unknown("game, rule or word", word, append(games, known...))
		}
	}
	return nil
}

func (s search) finds(rule Rule) bool {
	if len(s.games) > 0 && !slices.Contains(s.games, rule.Game) {
		return false
	}
	if len(s.ids) > 0 && !ruleterm.Covers(s.ids, rule.ID) {
		return false
	}
	text := rule.searched()
	return !slices.ContainsFunc(s.words, func(word string) bool { return !strings.Contains(text, word) })
}

func (r Rule) searched() string {
	text := fmt.Sprint(r.ID, " ", r.Section, " ", r.Text)
	for _, option := range r.Options {
		text += " " + option.Name
	}
	return spelling.Fold(text)
}
