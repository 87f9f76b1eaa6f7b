package compare

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
)

// alike are the undecided differences that have the same excuses.
type alike struct {
	example *difference
	count   int
	// isShrunk says that the example has been, which tests its excuse.
	isShrunk bool
}

// mostAlike bounds the memory of a long run. Beyond it, differences go by their likeliest kinds.
const mostAlike = 500

// keep counts an undecided difference.
func (c *comparer) keep(d *difference) {
	label := fmt.Sprint(d.kind, c.judge.Kinds(d.Explanation))
	if len(c.undecided) < mostAlike {
		for _, doubt := range d.Doubts() {
			label += doubt.Name()
		}
	}
	if c.byLabel[label] == nil {
		c.byLabel[label] = &alike{example: d}
		c.undecided = append(c.undecided, c.byLabel[label])
	}
	c.byLabel[label].count++
}

// All excuses together, and each, have so much effort. A few examples of each kind are shrunk.
const excusesEffort, excuseEffort, shrunkOfAKind = 8000, 400, 2

// testExcuses judges the undecided differences again, by all that has been learnt since. It then
// shrinks some, which takes away what the rulings are about. If one stays, no ruling is its cause.
func (c *comparer) testExcuses() {
	slices.SortStableFunc(c.undecided, func(a, b *alike) int {
		return cmp.Compare(len(a.example.Doubts()), len(b.example.Doubts()))
	})
	left, shrunk := excusesEffort, map[string]int{}
	for _, a := range c.undecided {
		if c.isOver() {
			return
		}
		d := c.judged(a.example)
		kinds := fmt.Sprint(d.kind, c.likeliestKinds(d))
		switch {
		case d.Class == blame.Broken:
			d = c.trace(d)
		case shrunk[kinds] < shrunkOfAKind && left <= 0:
			c.untested++
		case shrunk[kinds] < shrunkOfAKind:
			shrunk[kinds]++
			s := c.newShrinker(d, excuseEffort)
			s.shedsAnyDoubt = true
			d = s.shrink()
			left -= excuseEffort - s.left
			a.isShrunk = true
		}
		a.example = d
		if d.Class == blame.Broken {
			c.failure = d
		}
	}
}

// likeliestKinds returns those of a difference, whatever the baseline has.
func (c *comparer) likeliestKinds(d *difference) []blame.Kind {
	return (&blame.Judge{Evidence: c.judge.Evidence}).Kinds(d.Explanation)
}

// groups returns the undecided differences by point. A point that a shrunk example has shown
// stands for all that it can explain, which keeps the list short.
func (c *comparer) groups() (groups blame.Groups[*difference]) {
	all := slices.Clone(c.undecided)
	if c.failure != nil && c.failure.isExcused() {
		all = append(all, &alike{example: c.failure, count: 1})
	}
	slices.SortStableFunc(all, func(a, b *alike) int { return cmp.Compare(rank(b), rank(a)) })
	listing := c.judge
	listing.Accepted = slices.Clone(c.judge.Accepted)
	for _, a := range all {
		if !a.example.isExcused() {
			continue
		}
		kinds := listing.Kinds(a.example.Explanation)
		if a.example.Class == blame.Accepted {
			kinds = c.judge.Kinds(a.example.Explanation)
		}
		listing.Accepted = append(listing.Accepted, kinds...)
		for range a.count {
			groups.Add(kinds, c.judge.Accepted, a.example)
		}
	}
	return groups.Sorted()
}

func rank(a *alike) int {
	if a.isShrunk {
		return 1
	}
	return 0
}
