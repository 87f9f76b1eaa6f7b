package audit

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// An account is what the minutes have on a finding.
type account struct {
	notes blame.Notes
	gap   blame.Gap
	// story has the moves that have led to it, and values are those that differ.
	story  []anygame.Entry
	values []Value
	// ended is our engine's outcome.
	ended core.Outcome
	// option, as NAME=VALUE, is one under which the record would agree here.
	option string
	hints  []string
}

// accountOf is for values that differ. The doubts of a single step since the last observation
// excuse them as they would in a comparison; any others lie in a gap.
func (m *minutes) accountOf(f *finding, last, past, lasting blame.Notes) account {
	// What has happened to the cards in play can have had any consequence since.
	past = m.deciding(past).With(reaching(past, []blame.Key{m.inPlay()}))
	a := account{story: m.story.soFar(), notes: last.With(blame.Notes{Clues: past.Clues})}
	a.gap.Doubts = slices.Concat(past.Doubts, lasting.Doubts)
	if len(m.unobserved) > 0 {
		a.gap.Doubts = slices.Concat(last.Doubts, a.gap.Doubts)
		a.notes.Doubts = nil
		return a
	}
	for _, key := range f.keys {
		if m.shown.showsAll([]blame.Key{key}) {
			a.gap.IsFresh = true
			a.gap.IsBypassed = a.gap.IsBypassed || m.life().Covers(key) && m.open.Events.IsLeftToRules(key)
		}
	}
	return a
}

// refuse takes down the account of a move that our engine refuses.
func (m *minutes) refuse(r *replay, f *finding) {
	if m == nil {
		return
	}
	m.shelve(r)
	d := blame.Dispute{Table: m.open.Table, Move: f.move, At: m.open.After, Refusal: f.refusal}
	grounds := m.checks.Grounds(d)
	past := reaching(m.past(), grounds).With(m.allLasting())
	if slices.Contains(grounds, blame.Pending) { // which no observation shows
		past = reaching(m.latest, []blame.Key{blame.Pending}).With(past)
	}
	f.notes = blame.ReviewDispute(m.checks, d).With(blame.Notes{Clues: past.Clues})
	f.gap.Doubts = past.Doubts
	f.story = m.story.soFar()
	f.ended = r.ours.Outcome()
	if f.ended.Over() && m.hasJustShown(grounds) { // the record itself has the game over
		f.gap.Doubts = nil
	}
	if f.impossible != nil && f.impossible.IsForeign {
		f.blameChance()
	}
	r.acted[f.refusal.Rule] = true
}

// hasJustShown reports whether an observation since the last move has had the outcome, or its grounds.
func (m *minutes) hasJustShown(grounds []blame.Key) bool {
	return len(m.story.entries) == 0 && (m.shown.showsAll(grounds) || m.shown.showsAll([]blame.Key{blame.Outcome}))
}

// blameChance puts first the rule by which a card that is impossible would have had to come.
// At the start, that may be another rule than later.
func (f *finding) blameChance() {
	if f.impossible == nil {
		return
	}
	var own blame.Notes
	isCited := func(c blame.Clue) bool { return c.Rule == f.impossible.Rule }
	if f.after > 0 || f.refusal != nil || slices.ContainsFunc(f.notes.Clues, isCited) {
		own.Refuse(f.impossible.Rule)
	}
	if f.refusal == nil {
		f.notes = own.With(f.notes)
	} else {
		f.notes = f.notes.With(own)
	}
	if f.impossible.IsForeign {
		f.notes.Doubts = nil
		f.gap.Doubts = nil
	}
}

// unspent drops the clues to the rules whose last step has shown in some keys. Those have had
// their difference, so that to ignore one does not hide all that follows.
func unspent(clues []blame.Clue, last blame.Notes, keys []blame.Key) []blame.Clue {
	return slices.DeleteFunc(clues, func(open blame.Clue) bool {
		hasShown := func(c blame.Clue) bool { return c.Rule == open.Rule && overlap(c.Keys, keys) }
		return slices.ContainsFunc(last.Clues, hasShown)
	})
}
