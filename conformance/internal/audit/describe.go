package audit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// judged is a finding of a record, with its judgement.
type judged struct {
	record *record
	// play and number say which of the record's games has it, and which finding it is there.
	play, number int
	*finding
	blame.Judgement
}

func (j judged) trail() *trail { return j.record.trails[j.play] }

// blameChance puts first the rule by which a card that is impossible would have had to come.
// At the start, that may be another rule than later.
func (f *finding) blameChance() {
	if f.impossible == nil {
		return
	}
	var own blame.Notes
	isCited := func(c blame.Clue) bool { return c.Rule == f.impossible.Rule }
	if f.after > 0 || f.refusal != nil || slices.ContainsFunc(f.Clues, isCited) {
		own.Refuse(f.impossible.Rule)
	}
	if f.refusal == nil {
		f.Notes = own.With(f.Notes)
	} else {
		f.Notes = f.With(own)
	}
	if f.impossible.IsForeign {
		f.Doubts = nil
	}
}

// valuesOf returns the parts of a sighting that have some keys.
func (p play) valuesOf(s sighting, keys []blame.Key) (values []report.ValueDifference) {
	expected, seen := suite.Describe(p.style(), s.ours), suite.Describe(p.style(), s.seen)
	if outcome := suite.OutcomeOf(s.ours); outcome.Over() {
		expected["the outcome"] += ", by " + string(outcome.Rule)
	}
	if rule := suite.OutcomeOf(s.seen).Rule; rule != "" {
		seen["the outcome"] = fmt.Sprintf("%v, by %s", suite.OutcomeOf(s.theirs).Result, rule)
	}
	for _, key := range keys {
		if key == blame.Result && !s.gives(key) {
			continue
		}
		name := suite.PartName(string(key.Part()))
		values = append(values, report.ValueDifference{
			Key:      string(key.Part()),
			Expected: unseen.Alike(expected[name]),
			Seen:     seen[name],
		})
	}
	return slices.Compact(values)
}

// sentences say what differs. What no ruling explains comes first.
func (j judged) sentences() (sentences []string) {
	for _, b := range j.Breaches {
		sentences = append(sentences, b.Message)
	}
	sentences = slices.Compact(sentences)
	if j.deckFault != "" {
		return []string{j.deckFault}
	}
	if j.impossible != nil {
		sentences = append(sentences, j.impossible.Reason)
	}
	if j.refusal != nil {
		return slices.Insert(sentences, min(len(j.Breaches), len(sentences)), j.refusalSentence())
	}
	var excused []string
	for _, v := range j.values {
		name := prose.Capital(suite.PartName(v.Key))
		sentence := fmt.Sprintf("%s should be %s, and the record has %s.", name, v.Expected, v.Seen)
		switch {
		case v.Expected == v.Seen: // a pile that lacks unseen cards
		case slices.ContainsFunc(j.Left, blame.Key(v.Key).Covers):
			sentences = append(sentences, sentence)
		default:
			excused = append(excused, sentence)
		}
	}
	return append(sentences, excused...)
}

func (j judged) refusalSentence() string {
	action := fmt.Sprintf("action %d, %q", j.after+1, j.action())
	if j.ended.Over() {
		return fmt.Sprintf("The game has ended (%v, by %s), and the record goes on with %s.", j.ended, j.ended.Rule, action)
	}
	reason := strings.TrimSuffix(unseen.Alike(j.refusal.Reason), ".")
	citation := prose.If(j.refusal.Rule != "", " ("+string(j.refusal.Rule)+")")
	return fmt.Sprintf("The rules forbid %s: %s%s.", action, reason, citation)
}

// action is the move that differs, if any, as a record has it.
func (j judged) action() string {
	return prose.If(j.move.Action != "", string(blame.Of(j.move.Player))+": "+j.move.Action)
}

// example is the first sentence, with its place.
func (j judged) example() string {
	r, actions := j.record, prose.Count(j.after, "action")
	return fmt.Sprintf("Game %d (%s, line %d), after %s: %s", r.Game, r.File, r.Line, actions, cmp.Or(j.sentences()...))
}

func (j judged) describe() report.GameDifference {
	lines := slices.Concat(j.sentences(), j.hints)
	rules := append([]core.RuleID{}, j.Rules...)
	for _, later := range j.laterBreaches() {
		lines = append(lines, later.Message)
		rules = append(rules, later.Rule)
	}
	if j.Class == blame.Undecided {
		lines = append(lines, "A ruling may explain this, so the engine may be right; --written goes on past it.")
	}
	return report.GameDifference{
		Game:      j.record.Game,
		File:      j.record.File,
		Line:      j.record.Line,
		NextGame:  j.play,
		After:     j.after,
		Action:    j.action(),
		Rules:     rules,
		Undecided: j.Class == blame.Undecided,
		Message:   strings.Join(lines, "\n"),
		Values:    append([]report.ValueDifference{}, j.values...),
		Narration: j.narration(),
	}
}

// laterBreaches returns the first breach of each other rule in the rest of the game, with its place.
func (j judged) laterBreaches() (breaches []blame.Breach) {
	named := slices.Clone(j.Rules)
	for _, f := range j.trail().findings[j.number+1:] {
		for _, b := range f.Breaches {
			if !slices.Contains(named, b.Rule) {
				named = append(named, b.Rule)
				b.Message = fmt.Sprintf("After %s, %s is broken too: %s", prose.Count(f.after, "action"), b.Rule, b.Message)
				breaches = append(breaches, b)
			}
		}
	}
	return breaches
}

// narration has a line for each move of the story, and for each of its events.
func (j judged) narration() []string {
	lines := []string{}
	for i, entry := range j.story {
		if entry.Action != "" {
			lines = append(lines, fmt.Sprintf("%d. %v: %s", j.after-len(j.story)+i+1, entry.Player, entry.Action))
		}
		for _, e := range entry.Events {
			if j.trail().hidesShuffles && j.record.game.Draws(e) && e.Masked != "" { // the card is ours, not theirs
				e.Text = e.Masked
			}
			lines = append(lines, fmt.Sprintf("  %-10s  %s", e.Rule, unseen.Alike(e.Text)))
		}
	}
	return lines
}
