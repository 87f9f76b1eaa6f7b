package blame

import (
	"cmp"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
)

// A Standing is what is known of an engine's reading of a point.
type Standing int8

// The standings. The greater one is, the better it explains a difference.
const (
	Followed Standing = iota - 1
	Unknown
	Departed
)

// Evidence is what has been seen of one engine. The zero value knows nothing.
type Evidence struct {
	probed map[point]Standing
	// tests counts the steps that had each, and notes those that had each clue or doubt.
	tests, notes tally
}

// A count is of the steps in which engines agreed, and those in which they differed.
type count struct{ agreed, differed int }

type tally map[point]count

// add counts a step once for each of some points.
func (t *tally) add(points []point, agreed bool) {
	if *t == nil {
		*t = tally{}
	}
	for i, p := range points {
		c := (*t)[p]
		switch {
		case slices.Contains(points[:i], p):
		case agreed:
			c.agreed++
		default:
			c.differed++
		}
		(*t)[p] = c
	}
}

// likelihood is high for a point that has come with many differences, and seldom without one.
func (t tally) likelihood(p point) float64 {
	c := t[p]
	return float64(c.differed) / math.Sqrt(float64(1+c.differed+c.agreed))
}

// Probed notes what a probe has shown of a point of a ruling; "" is the whole ruling.
func (e *Evidence) Probed(ruling core.RuleID, name string, standing Standing) {
	if e.probed == nil {
		e.probed = map[point]Standing{}
	}
	e.probed[point{ruling: ruling, name: name}] = standing
}

// A point without a probe's word counts as followed once the engine has passed a few tests of it,
// and two more for each that it has failed. Another reading fails half or all, and a fault some.
const leastTests, passesPerFailure = 3, 2

// Standing returns what is known of a doubt's point.
func (e *Evidence) Standing(d Doubt) Standing {
	if d.Presumed == Departed {
		return Departed
	}
	if standing := e.probed[point{ruling: d.Ruling, name: d.Point}]; standing != Unknown {
		return standing
	}
	switch c := e.tests[d.point()]; {
	case c.agreed >= leastTests+passesPerFailure*c.differed:
		return Followed
	case c.agreed < c.differed:
		return Unknown
	}
	return d.Presumed
}

// IsOpen reports whether the engine may read a point otherwise.
func (e *Evidence) IsOpen(d Doubt) bool { return e.Standing(d) != Followed }

// Learn takes in a step, after which some keys have differed, or none.
func (e *Evidence) Learn(notes Notes, keys []Key) {
	e.learnTests(notes, keys)
	e.Count(notes, keys)
}

// learnTests passes a test only if nothing has differed in which it could show, but for what a
// known departure explains. It does not fail one for what an open, narrow doubt may explain.
func (e *Evidence) learnTests(notes Notes, keys []Key) {
	leftBy := func(least Standing) []Key {
		return Explain(notes, keys, func(d Doubt, _ Key) bool { return d.isNarrow() && e.Standing(d) >= least }).Left
	}
	notDeparted, unexplained := leftBy(Departed), leftBy(Unknown)
	var passed, failed []point
	for _, test := range notes.Tests {
		switch {
		case test.isNarrow() && test.BearsOn(keys), test.BearsOn(unexplained):
			failed = append(failed, test.point())
		case !test.BearsOn(notDeparted):
			passed = append(passed, test.point())
		}
	}
	e.tests.add(passed, true)
	e.tests.add(failed, false)
}

// Count is Learn without the tests. It only tells which clues and doubts are likeliest.
func (e *Evidence) Count(notes Notes, keys []Key) {
	var agreed, differed []point
	for _, c := range notes.Clues {
		if c.bearsOn(keys) {
			differed = append(differed, c.point())
		} else {
			agreed = append(agreed, c.point())
		}
	}
	for _, d := range notes.Doubts {
		if d.BearsOn(keys) {
			differed = append(differed, d.point())
		} else {
			agreed = append(agreed, d.point())
		}
	}
	e.notes.add(slices.DeleteFunc(agreed, func(p point) bool { return slices.Contains(differed, p) }), true)
	e.notes.add(differed, false)
}

// Merge adds other evidence of the same engine.
func (e *Evidence) Merge(other Evidence) {
	e.tests.merge(other.tests)
	e.notes.merge(other.notes)
}

func (t *tally) merge(other tally) {
	if *t == nil {
		*t = tally{}
	}
	for p, c := range other {
		(*t)[p] = count{(*t)[p].agreed + c.agreed, (*t)[p].differed + c.differed}
	}
}

// Suspects returns the rules whose clues bear on some keys or, if none does, those of all
// the clues. The written ones go likeliest first.
func (e *Evidence) Suspects(notes Notes, keys []Key) (written, rulings []core.RuleID) {
	clues := slices.DeleteFunc(slices.Clone(notes.Clues), func(c Clue) bool { return !c.bearsOn(keys) })
	if len(clues) == 0 {
		clues = slices.Clone(notes.Clues)
	}
	weight := func(c Clue) float64 {
		if c.Case == refusal { // the rule itself says that it is broken
			return math.Inf(1)
		}
		return e.notes.likelihood(c.point())
	}
	slices.SortStableFunc(clues, func(a, b Clue) int { return cmp.Compare(weight(b), weight(a)) })
	for _, c := range clues {
		if c.Rule.IsRuling() {
			rulings = appendNew(rulings, c.Rule)
		} else {
			written = appendNew(written, c.Rule)
		}
	}
	return written, rulings
}

// likeliestFirst sorts a copy of some doubts. One from which the engine is known to depart
// comes before one of which nothing is known.
func (e *Evidence) likeliestFirst(doubts []Doubt) []Doubt {
	return slices.SortedStableFunc(slices.Values(doubts), func(a, b Doubt) int {
		byStanding := cmp.Compare(e.Standing(b), e.Standing(a))
		return cmp.Or(byStanding, cmp.Compare(e.weight(b), e.weight(a)))
	})
}

// weight prefers, of two doubts that go alike with the differences, the one that points to their keys.
func (e *Evidence) weight(d Doubt) float64 {
	const ofANarrowOne = 1.5
	if d.isNarrow() {
		return ofANarrowOne * e.notes.likelihood(d.point())
	}
	return e.notes.likelihood(d.point())
}

// rulings returns those of an explanation, likeliest first.
func (e *Evidence) rulings(x Explanation) (rulings []core.RuleID) {
	for _, d := range e.likeliestFirst(x.Doubts()) {
		rulings = appendNew(rulings, d.Ruling)
	}
	return rulings
}
