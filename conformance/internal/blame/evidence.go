package blame

import (
	"cmp"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
)

// A Standing is what is known of an engine's reading of a point.
type Standing uint8

// The standings.
const (
	Unknown Standing = iota
	Followed
	Departed
)

// Evidence is what has been seen of one engine. The zero value knows nothing.
type Evidence struct {
	probed map[point]Standing
	// tests and clues count the steps that had each.
	tests, clues, doubts tally
	// gaps counts, for each doubt, the games that had it and agreed to their end, and the
	// differences that came some steps after it.
	gaps tally
	// shadowed counts, for each clue, the differences on which it bore and that were excused.
	shadowed tally
	// faults counts the differences that nothing excused, and excused the others.
	faults, excused int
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

// likelihood is the Ochiai coefficient: high for a point that comes with most of some
// differences, and seldom without one.
func (t tally) likelihood(p point, differences int) float64 { return t[p].likelihood(differences) }

func (c count) likelihood(differences int) float64 {
	if c.differed == 0 {
		return 0
	}
	return float64(c.differed) / math.Sqrt(float64(differences)*float64(c.differed+c.agreed))
}

// Probed notes what a probe has shown of a point of a ruling; "" is the whole ruling.
func (e *Evidence) Probed(ruling core.RuleID, name string, standing Standing) {
	if e.probed == nil {
		e.probed = map[point]Standing{}
	}
	e.probed[point{ruling: ruling, name: name}] = standing
}

// A point without a probe's word counts as followed after this many tests, if the engine
// has failed at most one in five. Some are failed for another cause than the point.
const leastTests, passesPerFailure = 3, 4

// Standing returns what is known of a doubt's point.
func (e *Evidence) Standing(d Doubt) Standing {
	if d.Presumed == Departed {
		return Departed
	}
	if standing := e.probed[point{ruling: d.Ruling, name: d.Point}]; standing != Unknown {
		return standing
	}
	switch c := e.tests[d.point()]; {
	case c.agreed < passesPerFailure*c.differed:
		return Unknown
	case c.agreed >= leastTests:
		return Followed
	}
	return d.Presumed
}

// IsOpen reports whether the engine may read a point otherwise.
func (e *Evidence) IsOpen(d Doubt) bool { return e.Standing(d) != Followed }

// Learn takes in the tests of a step, in which some keys have differed, or none. A test
// that could show in any key does not fail for those that an open, narrow doubt explains.
func (e *Evidence) Learn(notes Notes, keys []Key) {
	wide := Explain(notes, keys, func(d Doubt) bool { return d.isNarrow() && e.IsOpen(d) }).Left
	var passed, failed []point
	for _, test := range notes.Tests {
		shown := wide
		if test.isNarrow() {
			shown = keys
		}
		if slices.ContainsFunc(shown, test.covers) {
			failed = append(failed, test.point())
		} else {
			passed = append(passed, test.point())
		}
	}
	e.tests.add(passed, true)
	e.tests.add(failed, false)
}

// Merge adds what has been seen of one game, whose agreements stand for those of some games.
func (e *Evidence) Merge(game Evidence, games int) {
	e.tests.merge(game.tests, 1)
	e.clues.merge(game.clues, games)
	e.doubts.merge(game.doubts, games)
	e.gaps.merge(game.gaps, games)
}

func (t *tally) merge(other tally, weight int) {
	if *t == nil {
		*t = tally{}
	}
	for p, c := range other {
		(*t)[p] = count{(*t)[p].agreed + weight*c.agreed, (*t)[p].differed + c.differed}
	}
}

// Tally counts a step for and against its clues and doubts, by what its difference means.
func (e *Evidence) Tally(notes Notes, x Explanation) {
	switch {
	case len(x.Left) > 0:
		e.faults++
		e.clues.add(pointsOf(x.clues(notes)), false)
	case len(x.Excuses) > 0:
		e.excused++
		e.doubts.add(pointsOf(x.Excuses), false)
		if !slices.ContainsFunc(x.Excuses, func(d Doubt) bool { return !d.isNarrow() }) {
			e.clues.add(pointsOf(notes.Clues), true) // all else has agreed
		}
	default:
		e.clues.add(pointsOf(notes.Clues), true)
		e.doubts.add(pointsOf(notes.Doubts), true)
	}
}

func pointsOf[T interface{ point() point }](all []T) []point {
	points := make([]point, len(all))
	for i, one := range all {
		points[i] = one.point()
	}
	return points
}

// An Explanation is how far some doubts go to explain a difference.
type Explanation struct {
	// Excuses are the doubts that explain any of its keys.
	Excuses []Doubt
	// Left are the keys that none explains.
	Left []Key
}

// Explain applies those of some notes' doubts that count to the keys that differ.
func Explain(notes Notes, keys []Key, counts func(Doubt) bool) Explanation {
	x := Explanation{Left: slices.Clone(keys)}
	for _, d := range notes.Doubts {
		if d.BearsOn(keys) && counts(d) {
			x.Excuses = append(x.Excuses, d)
			x.Left = slices.DeleteFunc(x.Left, d.covers)
		}
	}
	return x
}

// clues returns those that bear on what is left or, if none does, all.
func (x Explanation) clues(notes Notes) []Clue {
	bearing := slices.DeleteFunc(slices.Clone(notes.Clues), func(c Clue) bool { return !c.bearsOn(x.Left) })
	if len(bearing) == 0 {
		return slices.Clone(notes.Clues)
	}
	return bearing
}

// Suspects returns the rules whose clues bear on what is left: the written ones, likeliest
// first, and then the rulings.
func (e *Evidence) Suspects(notes Notes, x Explanation) (written, rulings []core.RuleID) {
	clues := x.clues(notes)
	weight := func(c Clue) float64 {
		likelihood := e.clues.likelihood(c.point(), e.faults)
		if c.isRefusal() { // the rule itself says that it is broken
			return likelihood + 1
		}
		return likelihood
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

// Rulings returns those of some excuses, likeliest first. One from which the engine is
// known to depart comes before one of which nothing is known.
func (e *Evidence) Rulings(excuses []Doubt) (rulings []core.RuleID) {
	weight := func(d Doubt) float64 {
		likelihood := e.doubts.likelihood(d.point(), e.excused)
		if e.Standing(d) == Departed {
			return likelihood + 1
		}
		return likelihood
	}
	excuses = slices.Clone(excuses)
	slices.SortStableFunc(excuses, func(a, b Doubt) int { return cmp.Compare(weight(b), weight(a)) })
	for _, d := range excuses {
		rulings = appendNew(rulings, d.Ruling)
	}
	return rulings
}

func appendNew(rules []core.RuleID, id core.RuleID) []core.RuleID {
	if slices.Contains(rules, id) {
		return rules
	}
	return append(rules, id)
}
