package anygame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/wordsearch"
)

// A Rule is an entry of a catalogue, with the name of its game.
type Rule struct {
	core.Rule
	Game string
}

// SearchRules looks rules up as "duelrules rules" does. A game's name in the query keeps
// it to that game, and a rule's ID, or the start of one, to those rules. The rest is a
// question, or some words, as a player would put it.
//
// The best answer comes first. The list has every rule that holds all the words as they
// were typed, and the few that match best in part. Without words, it is in the catalogues'
// order. Finding none is an error.
func SearchRules(rulesets []Ruleset, query string) ([]Rule, error) {
	var all []Rule
	var ids []core.RuleID
	for _, ruleset := range rulesets {
		for _, rule := range ruleset.Rules() {
			all = append(all, Rule{rule, ruleset.Name()})
			ids = append(ids, rule.ID)
		}
	}
	s := readSearch(withOwnNames(query, rulesets), names(rulesets), ids)
	if err := ruleterm.Check(s.ids, ids); err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(slices.Clone(all), s.leavesOut)
	if len(s.words) > 0 {
		found = s.rank(found)
	}
	found = s.addCiting(found, all)
	if len(found) == 0 {
		return nil, s.explainNone(query, all, names(rulesets))
	}
	return found, nil
}

// withOwnNames returns a query with each game's name in the place of its other names.
func withOwnNames(query string, rulesets []Ruleset) string {
	words := strings.Fields(query)
	for _, ruleset := range rulesets {
		for _, other := range ruleset.OtherNames() {
			for from := 0; from < len(words); from++ {
				for to := from + 1; to <= min(len(words), from+len(strings.Fields(other))); to++ {
					if spelling.Letters(strings.Join(words[from:to], "")) == spelling.Letters(other) {
						words = slices.Replace(words, from, to, ruleset.Name())
					}
				}
			}
		}
	}
	return strings.Join(words, " ")
}

type search struct {
	games, ids, words []string
	// punctuated are those of the games and IDs that had punctuation, with it.
	punctuated []string
}

func readSearch(query string, games []string, ids []core.RuleID) (s search) {
	for word := range strings.FieldsSeq(spelling.Fold(query)) {
		bare := strings.TrimSuffix(trimPunctuation(word), "'s")
		switch {
		case slices.Contains(games, bare):
			s.games = append(s.games, bare)
		case ruleterm.IsMeantAsOne(bare, ids):
			s.ids = append(s.ids, strings.ToUpper(bare))
		default:
			s.words = append(s.words, cmp.Or(trimPunctuation(word), word))
			continue
		}
		if bare != word {
			s.punctuated = append(s.punctuated, word)
		}
	}
	return s
}

// addCiting adds the rules whose text has a game or an ID just as it was typed, such as "(4.14)".
func (s search) addCiting(found, all []Rule) []Rule {
	if len(s.punctuated) == 0 {
		return found
	}
	for _, rule := range all {
		isListed := slices.ContainsFunc(found, func(other Rule) bool { return other.ID == rule.ID })
		if !isListed && rule.hasAll(s.punctuated) && rule.hasAll(s.words) {
			found = append(found, rule)
		}
	}
	return found
}

func trimPunctuation(word string) string { return strings.TrimFunc(word, unicode.IsPunct) }

func (s search) leavesOut(rule Rule) bool {
	if len(s.games) > 0 && !slices.Contains(s.games, rule.Game) {
		return true
	}
	return len(s.ids) > 0 && !ruleterm.Covers(s.ids, rule.ID)
}

// A match in part is listed only among the first few, and only if it is not far behind the best.
const (
	mostInPart = 5
	leastShare = 0.4
)

// oneWordRuling marks down a ruling that shares only one word with a question, so that a written rule
// outranks it. A ruling touches on more than it decides.
const oneWordRuling = 0.8

// rank returns the rules that match, the best first.
func (s search) rank(rules []Rule) (found []Rule) {
	entries := make([]wordsearch.Entry, len(rules))
	order := make([]int, len(rules))
	for i, rule := range rules {
		entries[i] = rule.entry()
		order[i] = i
	}
	question := strings.Join(s.words, " ")
	scores := wordsearch.Scores(entries, question)
	for i, rule := range rules {
		if rule.ID.IsRuling() && entries[i].SharedWords(question) <= 1 {
			scores[i] *= oneWordRuling
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	for place, i := range order {
		isClose := place < mostInPart && scores[i] > leastShare*scores[order[0]]
		if isClose || s.namesOnly(rules) || rules[i].hasAll(s.words) {
			found = append(found, rules[i])
		}
	}
	return found
}

// namesOnly reports whether the query has the ID of its one rule, as in "what does SHARD-R5 mean?".
func (s search) namesOnly(rules []Rule) bool {
	return len(rules) == 1 && ruleterm.Names(s.ids, rules[0].ID)
}

// hasAll reports whether a rule has each word, if only as a part of another.
func (r Rule) hasAll(words []string) bool {
	text := r.searched()
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// explainNone names a word that no rule has, with the nearest.
func (s search) explainNone(query string, all []Rule, games []string) error {
	var text strings.Builder
	for _, rule := range all {
		text.WriteString(rule.searched() + " ")
	}
	for _, word := range s.words {
		if !strings.Contains(text.String(), word) {
			known := strings.FieldsFunc(text.String(), func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
			return mistake.Unknown("game, rule or word", word, append(games, known...))
		}
	}
	return fmt.Errorf("no rule matches %s; try other words", spelling.Quote(query))
}

func (r Rule) entry() wordsearch.Entry {
	text := r.Section + ". " + r.Text
	for _, option := range r.Options {
		text += " " + option.Name
	}
	return wordsearch.Entry{Text: text, SearchWords: r.SearchWords}
}

func (r Rule) searched() string {
	entry := r.entry()
	return spelling.Fold(fmt.Sprint(r.ID, " ", entry.Text, " ", entry.SearchWords))
}
