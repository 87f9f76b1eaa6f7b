package blame

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
)

// A Class is what becomes of a difference. The graver ones are greater.
type Class uint8

// The classes.
const (
	// Agreed is that of no difference.
	Agreed Class = iota
	// Ignored is that of one which the rules that the user knows of can explain.
	Ignored
	// Accepted is that of one which is of kinds that the user's baseline has.
	Accepted
	// Unfollowed is that of one where our engine cannot know what has happened.
	Unfollowed
	// Undecided is that of one which a ruling may explain.
	Undecided
	// Broken is that of any other.
	Broken
)

// A Judge weighs the differences of one engine.
type Judge struct {
	Evidence
	// Ignore has the IDs and sections of the rules that the user knows the engine to
	// depart from.
	Ignore []string
	// Accepted are the kinds of difference in the user's baseline.
	Accepted []Kind
}

// A Difference is all that is known of one.
type Difference struct {
	Keys []Key
	Notes
	// Breaches are the invariants that the other engine has broken there.
	Breaches []Breach
}

// A Breach is a broken invariant.
type Breach struct {
	Rule core.RuleID
	// Says is what the invariant holds, and Message a sentence on what the engine has shown.
	Says, Message string
}

// A Judgement is a class with its grounds.
type Judgement struct {
	Class Class
	Explanation
	// Rules go likeliest first. Those of an undecided difference are all rulings.
	Rules []core.RuleID
}

// Judge returns what a difference means. No doubt excuses a breach.
func (j *Judge) Judge(d Difference) Judgement {
	if len(d.Breaches) > 0 {
		return j.judgeBreaches(d)
	}
	if len(d.Keys) == 0 {
		return Judgement{}
	}
	if x := Explain(d.Notes, d.Keys, j.ignores); len(x.Left) == 0 {
		return Judgement{Ignored, x, j.rulings(x)}
	}
	x := Explain(d.Notes, d.Keys, j.excuses)
	if len(x.Left) == 0 {
		return j.judgeExcused(d, x)
	}
	written, rulings := j.Suspects(d.Notes, x.Left)
	switch {
	case ruleterm.Covers(j.Ignore, written...), len(written) == 0 && ruleterm.Covers(j.Ignore, rulings...):
		return Judgement{Ignored, x, slices.Concat(written, rulings)}
	case len(written) > 0 || len(rulings) == 0:
		return Judgement{Broken, x, slices.Concat(written, rulings)}
	}
	// Only rulings have acted on what is left, so the rulebook has no say in it.
	for _, key := range x.Left {
		x.Excuses = append(x.Excuses, Excuse{key, []Doubt{{Ruling: rulings[0]}}})
	}
	x.Left = nil
	return j.judgeExcused(d, x)
}

func (j *Judge) judgeBreaches(d Difference) Judgement {
	x := Explanation{Left: d.Keys}
	var rules []core.RuleID
	for _, b := range d.Breaches {
		rules = appendNew(rules, b.Rule)
	}
	switch {
	case ruleterm.Covers(j.Ignore, rules...):
		return Judgement{Ignored, x, rules}
	case len(d.Keys) == 0:
		return Judgement{Broken, x, rules}
	}
	suspects, _ := j.Suspects(d.Notes, d.Keys)
	return Judgement{Broken, x, appendNew(rules, suspects...)}
}

func (j *Judge) judgeExcused(d Difference, x Explanation) Judgement {
	class := Accepted
	for _, e := range x.Excuses {
		switch {
		case slices.ContainsFunc(e.Doubts, func(d Doubt) bool { return j.accepts(d, e.Key) }):
		case slices.ContainsFunc(e.Doubts, Doubt.isBlind):
			class = max(class, Unfollowed)
		default:
			class = Undecided
		}
	}
	if suspects, _ := j.Suspects(d.Notes, d.Keys); class > Accepted && ruleterm.Covers(j.Ignore, suspects...) {
		class = Ignored
	}
	return Judgement{class, x, j.rulings(x)}
}

// excuses reports whether the engine may read a doubt's point otherwise.
func (j *Judge) excuses(d Doubt, key Key) bool {
	return j.IsOpen(d) || j.ignores(d, key) || j.accepts(d, key)
}

func (j *Judge) accepts(d Doubt, key Key) bool {
	return slices.Contains(j.Accepted, Kind{d.Name(), key.Value()})
}

// ignores takes the user's word for a ruling that they name. A whole section does not
// excuse those that the engine has been shown to follow.
func (j *Judge) ignores(d Doubt, _ Key) bool {
	return ruleterm.Names(j.Ignore, d.Ruling) || ruleterm.Covers(j.Ignore, d.Ruling) && j.IsOpen(d)
}

func appendNew[T comparable](list []T, more ...T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
