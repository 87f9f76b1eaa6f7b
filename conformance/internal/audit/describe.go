package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Difference is the first of a record that is not passed.
type Difference struct {
	Place
	// NextGame is that of a series which differs, from 1; 0 is the record's first game.
	NextGame int
	After    int
	// Action is the next, if it is refused.
	Action      string
	Rules       []core.RuleID
	IsUndecided bool
	Message     string
	Values      []Value
	Narration   []string
}

// A Value is a part of a position that differs.
type Value struct{ Key, Expected, Seen string }

// A witness is a finding that has been judged.
type witness struct {
	dossier *dossier
	play    int
	trail   *trail
	*finding
	blame.Judgement
}

// valuesOf returns the parts of a sighting that have some keys.
func (t *table) valuesOf(s sighting, keys []blame.Key) (values []Value) {
	expected, seen := suite.Describe(t.style(), s.ours), suite.Describe(t.style(), s.seen)
	if outcome := suite.OutcomeOf(s.ours); outcome.Over() {
		expected["the outcome"] += ", by " + string(outcome.Rule)
	}
	if rule := suite.OutcomeOf(s.seen).Rule; rule != "" {
		seen["the outcome"] = fmt.Sprintf("%v, by %s", suite.OutcomeOf(s.theirs).Result, rule)
	}
	for _, key := range keys {
		name := suite.PartName(string(key.Part()))
		values = append(values, Value{string(key.Part()), unseen.Alike(expected[name]), seen[name]})
	}
	return slices.Compact(values)
}

// sentences say what differs. What no ruling explains comes first.
func (w witness) sentences() (sentences []string) {
	if w.impossible != nil {
		sentences = append(sentences, w.impossible.Reason)
	}
	if w.refusal != nil {
		return append([]string{w.refusalSentence()}, sentences...)
	}
	var excused []string
	for _, v := range w.values {
		name := prose.Capital(suite.PartName(v.Key))
		sentence := fmt.Sprintf("%s should be %s, and the record has %s.", name, v.Expected, v.Seen)
		switch {
		case v.Expected == v.Seen: // a pile that lacks unseen cards
		case slices.ContainsFunc(w.Left, blame.Key(v.Key).Covers):
			sentences = append(sentences, sentence)
		default:
			excused = append(excused, sentence)
		}
	}
	return append(sentences, excused...)
}

func (w witness) refusalSentence() string {
	action := fmt.Sprintf("action %d, %q", w.after+1, w.action())
	if w.ended.Over() {
		return fmt.Sprintf("The game has ended (%v, by %s), and the record goes on with %s.", w.ended, w.ended.Rule, action)
	}
	reason := strings.TrimSuffix(unseen.Alike(w.refusal.Reason), ".")
	citation := prose.If(w.refusal.Rule != "", " ("+string(w.refusal.Rule)+")")
	return fmt.Sprintf("The rules forbid %s: %s%s.", action, reason, citation)
}

// action is the move that is refused, if any, as a record has it.
func (w witness) action() string {
	return prose.If(w.refusal != nil, string(blame.Of(w.move.Player))+": "+w.move.Action)
}

// example is the first sentence, with its place.
func (w witness) example() string {
	return fmt.Sprintf("Game %d, after %s: %s", w.dossier.Game, prose.Count(w.after, "action"), w.sentences()[0])
}

func (w witness) describe() Difference {
	lines := slices.Concat(w.sentences(), w.hints)
	if w.option != "" {
		lines = append(lines, fmt.Sprintf("With the option %s the record would agree here.", w.option))
	}
	if w.Verdict == blame.Undecided {
		lines = append(lines, "A ruling may explain this, so the engine may be right; --written goes on past it.")
	}
	return Difference{
		Place:       w.dossier.Place,
		NextGame:    w.play,
		After:       w.after,
		Action:      w.action(),
		Rules:       append([]core.RuleID{}, w.Rules...),
		IsUndecided: w.Verdict == blame.Undecided,
		Message:     strings.Join(lines, "\n"),
		Values:      w.values,
		Narration:   w.narration(),
	}
}

// narration has a line for each move of the story, and for each of its events.
func (w witness) narration() []string {
	lines := []string{}
	for i, entry := range w.story {
		if entry.Action != "" {
			lines = append(lines, fmt.Sprintf("%d. %v: %s", w.after-len(w.story)+i+1, entry.Player, entry.Action))
		}
		for _, e := range entry.Events {
			if w.trail.hidesShuffles && w.dossier.game.Draws(e) && e.Masked != "" { // the card is ours, not theirs
				e.Text = e.Masked
			}
			lines = append(lines, fmt.Sprintf("  %-10s  %s", e.Rule, unseen.Alike(e.Text)))
		}
	}
	return lines
}
