package compare

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/notation"
)

// A witness is a finding, with all that is needed to judge it and to show it again.
type witness struct {
	finding
	script
	checkpoints []checkpoint
	// notes are on the dispute and on its step, and once it is traced, on what led there.
	notes        blame.Notes
	ours, theirs sight
	style        notation.Style
	shuffled     string
	blame.Judgement
}

func (r *run) witness(m moment, f finding) *witness {
	s := r.script
	s.moves = slices.Clip(s.moves)
	notes := m.notes
	if f.isTried() {
		notes = blame.Notes{}
	}
	return &witness{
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

// remember adds what lasts of the notes on earlier steps.
func (w *witness) remember() {
	for _, c := range w.checkpoints {
		w.notes = w.notes.With(c.notes.Lasting())
	}
}

// hear judges a witness as it stands. Nothing excuses a crash.
func (c *comparer) hear(w *witness) *witness {
	w.Judgement = c.judge.Judge(c.withOptions(w), w.keys)
	if w.crashed {
		written, rulings := c.judge.Suspects(w.notes, blame.Explanation{Left: w.keys})
		w.Judgement = blame.Judgement{Verdict: blame.Broken, Rules: slices.Concat(written, rulings)}
	}
	return w
}

// gravest returns the witness of a moment's findings that has the gravest verdict.
func (c *comparer) gravest(r *run, m moment) (gravest *witness) {
	for _, f := range m.found {
		if w := c.hear(r.witness(m, f)); gravest == nil || w.Verdict > gravest.Verdict {
			gravest = w
		}
	}
	return gravest
}

// learn adds a moment's tests to the evidence.
func (c *comparer) learn(m moment) {
	var keys []blame.Key
	for _, f := range m.found {
		keys = append(keys, f.keys...)
	}
	if m.ends {
		c.judge.Learn(m.notes, keys)
	}
}

// weigh is the visitor of the games that count.
func (c *comparer) weigh(r *run, m moment) error {
	if m.moved {
		c.actions++
	}
	if len(m.found) > 0 && !m.found[0].crashed && !c.acquainted {
		r.parted = true // the engine is needed elsewhere
		c.acquaint()
		if len(c.assumed) > 0 { // so our engine has played this by other rules than it will
			return nil
		}
	}
	c.learn(m)
	w := c.gravest(r, m)
	if w == nil {
		c.agree(m)
		c.countActs(m)
		return nil
	}
	r.parted = r.parted || !c.isMereDispute(w)
	if w.Verdict == blame.Broken {
		w = c.trace(w)
	}
	c.judge.Tally(w.notes, w.Explanation)
	return c.settle(w)
}

// agree adds a moment without a finding to the evidence.
func (c *comparer) agree(m moment) {
	if m.ends {
		c.judge.Tally(m.notes.With(m.allowed), blame.Explanation{})
	}
}

// isMereDispute reports whether the engines still stand alike: they differ about an action
// that was not played, for a reason that lies in it.
func (c *comparer) isMereDispute(w *witness) bool {
	isUnplayed := w.kind == missingAction || w.kind == extraAction || w.kind == refusedAction
	return isUnplayed && c.judge.Judge(w.finding.notes, w.keys).Verdict != blame.Broken
}

// settle counts a difference that play goes on past, or makes it the failure.
func (c *comparer) settle(w *witness) error {
	switch {
	case w.Verdict == blame.Ignored:
		c.ignored++
		return nil
	case w.Verdict == blame.Undecided && c.Written:
		c.shelve(w)
		return nil
	case w.Verdict == blame.Undecided && c.surveyed != nil && !c.departs(w):
		w = c.surveyed // which says more
	}
	c.failure = w
	return errStop
}

// departs reports whether the engine is known to depart from a ruling that excuses a witness.
func (c *comparer) departs(w *witness) bool {
	return slices.ContainsFunc(w.Excuses, func(d blame.Doubt) bool { return c.judge.Standing(d) == blame.Departed })
}

// reconsider judges the undecided differences again, by all that has been learnt since.
func (c *comparer) reconsider() {
	for _, s := range c.shelves {
		earlier := s.example.Judgement
		if c.hear(s.example).Verdict == blame.Undecided {
			continue
		}
		if s.example.Verdict == blame.Broken && !c.isOver() {
			if w := c.trace(s.example); w.Verdict == blame.Broken {
				c.failure = w
				s.count--
			}
		}
		copied := *s.example
		copied.Judgement = earlier
		s.example = &copied
	}
}

// investigate gathers more differences like the failure, which tell its clues apart.
func (c *comparer) investigate() {
	const rounds, enough = 15, 12
	dice := core.Chance(c.Seed + 2)
	faults := 0
	visit := func(r *run, m moment) error {
		w := c.gravest(r, m)
		r.parted = r.parted || w != nil
		switch {
		case w == nil:
			c.agree(m)
		case w.crashed:
			faults = enough
			return errStop
		default:
			c.judge.Tally(w.notes, w.Explanation)
			if w.Verdict == c.failure.Verdict {
				faults++
			}
		}
		return nil
	}
	for i := 0; i < rounds && faults < enough && !c.failure.crashed; i++ {
		_ = c.playScenes(scenesAsAGame, &dice, c.aside, visit) // what cannot be played adds nothing
	}
}
