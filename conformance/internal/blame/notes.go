// Package blame says what a difference between our engine and another means.
//
// A game's [Reviewer] reads what our engine did, and takes [Notes]: the doubts, where a
// ruling decided something, and the clues, which point to written rules. [Evidence] is what
// is known of the other engine's readings. A [Judge] puts them together: a difference is
// undecided if each of its keys has a doubt that is still open, and no invariant is broken.
package blame

import (
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
)

// A Doubt is a point of a ruling that has decided something. An engine that reads it
// otherwise may differ there.
type Doubt struct {
	Ruling core.RuleID
	// Point is as in the probes' tags; the whole ruling if empty.
	Point string
	// Case tells apart things of which one says nothing about another, such as lanes.
	Case string
	// Keys are all in which another reading could show; any, if there are none.
	Keys []Key
	// One that could show in any key has those in which it would first as Firsts. It Spares
	// the others that no card of the step can change.
	Firsts, Spares []Key
	// Presumed stands in for the evidence: where there is none if it is Followed, and in
	// any case if it is Departed.
	Presumed Standing
}

// A point is what evidence is kept about.
type point struct {
	ruling     core.RuleID
	name, kind string
}

func (d Doubt) point() point { return point{d.Ruling, d.Point, d.Case} }

func (d Doubt) isNarrow() bool { return len(d.Keys) > 0 }

func (d Doubt) covers(key Key) bool {
	isAmong := func(keys []Key) bool { return len(keys) > 0 && covers(keys, key) }
	return covers(d.Keys, key) && (isAmong(d.Firsts) || !isAmong(d.Spares))
}

// Name returns its point as a probe's tag has it, such as "AB-R1:floor".
func (d Doubt) Name() string { return strings.TrimSuffix(string(d.Ruling)+":"+d.Point, ":") }

// Points that are no readings. Our engine cannot know what has happened at one.
const (
	// OwnChance is that the other engine has rolled, or has reached into cards that are unseen.
	OwnChance = "own-chance"
	// OurLimit is that our engine has met a limit of its own, which binds no other.
	OurLimit = "our-limit"
)

func (d Doubt) isBlind() bool { return d.Point == OwnChance || d.Point == OurLimit }

// Blind returns the doubt of one of those points.
func Blind(ruling core.RuleID, point string) Doubt {
	return Doubt{Ruling: ruling, Point: point, Presumed: Departed}
}

// BearsOn reports whether another reading could show in any of some keys.
func (d Doubt) BearsOn(keys []Key) bool { return slices.ContainsFunc(keys, d.covers) }

func covers(keys []Key, key Key) bool {
	return len(keys) == 0 || slices.ContainsFunc(keys, func(k Key) bool { return k.Covers(key) })
}

// A Clue is something that a rule did or nearly did, and that an engine which breaks the
// rule would do otherwise.
type Clue struct {
	Rule core.RuleID
	// Case tells a rule's clues apart. The narrower it is, the more it can prove.
	Case string
	// Keys are those in which that would show; any, if there are none.
	Keys []Key
}

func (c Clue) point() point { return point{ruling: c.Rule, kind: c.Case} }

func (c Clue) bearsOn(keys []Key) bool {
	return slices.ContainsFunc(keys, func(key Key) bool { return covers(c.Keys, key) })
}

// Notes are what a reviewer has made of a step or a dispute.
type Notes struct {
	Doubts []Doubt
	// Tests are doubts on which any other reading would have shown, so that agreeing is
	// evidence of following them.
	Tests []Doubt
	// Deferred are doubts that excuse nothing in this step, but may in one that follows from it.
	Deferred []Doubt
	// Clues go likeliest first.
	Clues []Clue
	// Acted are the rules that have done something.
	Acted []core.RuleID
}

// Doubt notes that some points of a ruling have decided something. They are written as
// "AB-R1:one,another", with "/case" after them where there are several cases.
func (n *Notes) Doubt(points string, keys ...Key) {
	doubts := readPoints(points, keys)
	n.Doubts = append(n.Doubts, doubts...)
	n.Act(doubts[0].Ruling)
}

// Show is Doubt, where the other engine's position itself shows another reading.
func (n *Notes) Show(isShown bool, point string, keys ...Key) {
	n.Doubt(point, keys...)
	if isShown {
		n.Doubts[len(n.Doubts)-1].Presumed = Departed
	}
}

// Presume is Doubt, for a point that counts as followed unless a probe or a test says otherwise.
func (n *Notes) Presume(point string, keys ...Key) {
	n.Doubt(point, keys...)
	n.Doubts[len(n.Doubts)-1].Presumed = Followed
}

// Defer notes points on which another reading would show only in a later step.
func (n *Notes) Defer(points string) { n.Deferred = append(n.Deferred, readPoints(points, nil)...) }

// Test is Doubt, and also notes a test of those points if the step is a plain one.
func (n *Notes) Test(isPlain bool, points string, keys ...Key) {
	n.Doubt(points, keys...)
	if isPlain {
		n.Tests = append(n.Tests, readPoints(points, keys)...)
	}
}

func readPoints(text string, keys []Key) (doubts []Doubt) {
	text, kind, _ := strings.Cut(text, "/")
	ruling, points, _ := strings.Cut(text, ":")
	for name := range strings.SplitSeq(points, ",") {
		d := Doubt{Ruling: core.RuleID(ruling), Point: name, Case: kind, Keys: keys}
		if slices.Contains(keys, anyKey) {
			d.Keys, d.Firsts = nil, keys[1:]
		}
		doubts = append(doubts, d)
	}
	return doubts
}

// Suspect notes a clue about a rule that may not have acted.
func (n *Notes) Suspect(rule core.RuleID, kind string, keys ...Key) {
	n.Clues = append(n.Clues, Clue{Rule: rule, Case: kind, Keys: keys})
}

// Cite notes a rule that has acted without an event of its own, and its clue.
func (n *Notes) Cite(rule core.RuleID, kind string, keys ...Key) {
	n.Suspect(rule, kind, keys...)
	n.Act(rule)
}

// Refuse notes a rule that says itself that it is broken, which makes it the likeliest.
func (n *Notes) Refuse(rule core.RuleID, keys ...Key) { n.Cite(rule, refusal, keys...) }

// Act notes that a rule has acted.
func (n *Notes) Act(rule core.RuleID) {
	if !slices.Contains(n.Acted, rule) {
		n.Acted = append(n.Acted, rule)
	}
}

// With returns the notes, and then others.
func (n Notes) With(others Notes) Notes {
	n.Doubts = slices.Concat(n.Doubts, others.Doubts)
	n.Tests = slices.Concat(n.Tests, others.Tests)
	n.Deferred = slices.Concat(n.Deferred, others.Deferred)
	n.Clues = slices.Concat(n.Clues, others.Clues)
	n.Acted = slices.Clone(n.Acted)
	for _, rule := range others.Acted {
		n.Act(rule)
	}
	return n
}

// Wide returns the doubts that bear on any key.
func (n Notes) Wide() []Doubt { return slices.DeleteFunc(slices.Clone(n.Doubts), Doubt.isNarrow) }

// Distinct returns the doubts and the clues, each where it first comes.
func (n Notes) Distinct() Notes {
	return Notes{
		Doubts: distinct(n.Doubts, func(d Doubt) note {
			return noteOf(d.point(), d.Presumed,
				slices.Concat(d.Keys, d.Firsts), d.Spares)
		}),
		Clues: distinct(n.Clues, func(c Clue) note { return noteOf(c.point(), Unknown, c.Keys, nil) }),
	}
}

// A note is a doubt or a clue in a form that can be compared.
type note struct {
	point
	keys     Key
	presumed Standing
}

func noteOf(p point, presumed Standing, keys, spares []Key) note {
	n := note{point: p, presumed: presumed}
	for _, key := range slices.Concat(keys, []Key{"but"}, spares) {
		n.keys += key + " "
	}
	return n
}

func distinct[T any](all []T, form func(T) note) (firsts []T) {
	met := map[note]bool{}
	for _, one := range all {
		if n := form(one); !met[n] {
			met[n] = true
			firsts = append(firsts, one)
		}
	}
	return firsts
}

// Lasting returns the notes on what can leave a mark that positions do not show, such as
// whether a creature may still move.
func (n Notes) Lasting() (lasting Notes) {
	lasting.Doubts = slices.Clone(n.Deferred)
	for _, d := range n.Doubts {
		if slices.ContainsFunc(d.Keys, Actions.Covers) {
			lasting.Doubts = append(lasting.Doubts, d)
		}
	}
	for _, c := range n.Clues {
		if slices.ContainsFunc(c.Keys, Actions.Covers) {
			lasting.Clues = append(lasting.Clues, c)
		}
	}
	return lasting
}

const anyKey Key = "any"

// Unless returns the keys of a doubt. If a difference could spread from them, it bears on any.
func Unless(spreads bool, keys ...Key) []Key {
	if spreads {
		return append([]Key{anyKey}, keys...)
	}
	return keys
}
