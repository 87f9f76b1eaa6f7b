package blame

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
)

// A Verdict is what becomes of a difference.
type Verdict uint8

// The verdicts.
const (
	// Agreed is that on no difference.
	Agreed Verdict = iota
	// Ignored is that on one which the rules that the user knows of can explain.
	Ignored
	// Undecided is that on one which a ruling may explain.
	Undecided
	// Broken is that on any other.
	Broken
)

// A Judge weighs the differences of one engine.
type Judge struct {
	Evidence
	// Ignore has the IDs and sections of the rules that the user knows the engine to
	// depart from.
	Ignore []string
}

// A Judgement is a verdict with its grounds.
type Judgement struct {
	Verdict Verdict
	Explanation
	// Rules go likeliest first. Those of an undecided difference are all rulings.
	Rules []core.RuleID
}

// Judge returns what it means that some keys differ after a step that has some notes.
func (j *Judge) Judge(notes Notes, keys []Key) Judgement {
	if len(keys) == 0 {
		return Judgement{}
	}
	if x := Explain(notes, keys, j.ignores); len(x.Left) == 0 {
		return Judgement{Ignored, x, j.Rulings(x.Excuses)}
	}
	x := Explain(notes, keys, func(d Doubt) bool { return j.IsOpen(d) || j.ignores(d) })
	if len(x.Left) == 0 {
		return Judgement{Undecided, x, j.Rulings(x.Excuses)}
	}
	written, rulings := j.Suspects(notes, x)
	switch {
	case ruleterm.Covers(j.Ignore, written...), len(written) == 0 && ruleterm.Covers(j.Ignore, rulings...):
		return Judgement{Ignored, x, slices.Concat(written, rulings)}
	case len(written) == 0 && len(rulings) > 0: // the rulebook has no say in it
		return Judgement{Undecided, x, rulings}
	}
	return Judgement{Broken, x, slices.Concat(written, rulings)}
}

// ignores takes the user's word for a ruling that they name. A whole section does not
// excuse those that the engine has been shown to follow.
func (j *Judge) ignores(d Doubt) bool {
	return ruleterm.Names(j.Ignore, d.Ruling) || ruleterm.Covers(j.Ignore, d.Ruling) && j.IsOpen(d)
}
