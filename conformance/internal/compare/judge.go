package compare

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/notation"
)

// A difference is a finding, with all that is needed to judge it and to show it again.
type difference struct {
	finding
	script
	checkpoints []checkpoint
	// notes are on the dispute and on its step, and once it is traced, on what led there.
	notes        blame.Notes
	ours, theirs state
	style        notation.Style
	shuffled     string
	blame.Judgement
}

func (r *run) difference(m moment, f finding) *difference {
	s := r.script
	s.moves = slices.Clip(s.moves)
	notes := m.notes
	if f.isTried() {
		notes = blame.Notes{}
	}
	return &difference{
		finding:     f,
		script:      s,
		checkpoints: slices.Clip(r.checkpoints),
		notes:       f.notes.With(notes),
		ours:        r.at,
		theirs:      r.theirs,
		style:       r.style(),
		shuffled:    r.shuffled,
	}
}

// remember adds the notes on earlier steps, for a difference that does not show from a later position.
func (d *difference) remember() {
	for _, c := range d.checkpoints {
		d.notes = d.notes.With(c.notes.Lasting()).With(blame.Notes{Doubts: c.notes.Wide()})
	}
}

// judged judges a difference as it stands. Nothing excuses a crash.
func (c *comparer) judged(d *difference) *difference {
	d.Judgement = c.judge.Judge(blame.Difference{Keys: d.keys, Notes: c.withOptions(d), Breaches: d.breaches})
	if d.crashed {
		written, rulings := c.judge.Suspects(d.notes, d.keys)
		d.Judgement = blame.Judgement{Class: blame.Broken, Rules: slices.Concat(written, rulings)}
	}
	return d
}

// isExcused reports whether a ruling may explain the difference, accepted or not.
func (d *difference) isExcused() bool { return d.Class == blame.Undecided || d.Class == blame.Accepted }

// gravest returns the difference of a moment's findings that has the gravest verdict.
func (c *comparer) gravest(r *run, m moment) (gravest *difference) {
	for _, f := range m.found {
		if d := c.judged(r.difference(m, f)); gravest == nil || d.Class > gravest.Class {
			gravest = d
		}
	}
	return gravest
}

// learn adds a moment to the evidence. A broken invariant says nothing of a ruling.
func (c *comparer) learn(m moment) {
	var keys []blame.Key
	notes := m.notes.With(m.allowed)
	for _, f := range m.found {
		keys = append(keys, f.keys...)
		notes = notes.With(f.notes)
		if len(f.breaches) > 0 {
			notes.Tests = nil
		}
	}
	if !m.ends {
		notes.Tests = nil
	}
	if m.ends || len(keys) > 0 {
		c.judge.Learn(notes, keys)
	}
}

// weigh is the visitor of the games that count.
func (c *comparer) weigh(r *run, m moment) error {
	c.count(r, m)
	if len(m.found) > 0 && !m.found[0].crashed && !c.isSurveyed {
		r.parted = true // the engine is needed elsewhere
		if c.survey(); len(c.assumed) > 0 {
			return errAssumed
		}
	}
	c.learn(m)
	d := c.gravest(r, m)
	if d == nil {
		return nil
	}
	r.parted = r.parted || !c.isMereDispute(d)
	if d.Class == blame.Broken {
		d = c.trace(d)
	}
	switch {
	case d.Class == blame.Ignored:
		c.ignored++
	case d.Class == blame.Accepted, d.Class == blame.Undecided && c.Written:
		c.keep(d)
	default:
		c.failure = d
		return errStop
	}
	return nil
}

// isMereDispute reports whether the engines still stand alike: they differ about an action
// that was not played, for a reason that lies in it.
func (c *comparer) isMereDispute(d *difference) bool {
	isUnplayed := d.kind == missingAction || d.kind == extraAction || d.kind == refusedAction
	return isUnplayed && c.judge.Judge(blame.Difference{Keys: d.keys, Notes: d.finding.notes}).Class != blame.Broken
}

// departs reports whether the engine is known to depart from a ruling that excuses a difference.
func (c *comparer) departs(d *difference) bool {
	return d.Has(func(doubt blame.Doubt) bool { return c.judge.Standing(doubt) == blame.Departed })
}

// investigate gathers more differences like the failure, which tell its clues apart.
func (c *comparer) investigate() {
	const rounds, enough = 15, 12
	dice := core.Chance(c.Seed + 2)
	faults := 0
	visit := func(r *run, m moment) error {
		d := c.gravest(r, m)
		r.parted = r.parted || d != nil
		m.notes.Tests = nil // the verdict stands
		c.learn(m)
		if d != nil && d.crashed {
			faults = enough
			return errStop
		}
		if d != nil && d.Class == c.failure.Class {
			faults++
		}
		return nil
	}
	for i := 0; i < rounds && faults < enough && !c.failure.crashed && len(c.failure.breaches) == 0; i++ {
		_ = c.playScenes(scenesAsAGame, &dice, c.aside, visit) // what cannot be played adds nothing
	}
}
