package blame

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
)

// A Kind is a sort of undecided difference, as a baseline accepts it.
type Kind struct {
	// Point is such as "AB-R1:floor", or a whole ruling.
	Point string
	// Value is as [Key.Value] gives it.
	Value string
}

// Ruling returns that of its point.
func (k Kind) Ruling() core.RuleID {
	ruling, _, _ := strings.Cut(k.Point, ":")
	return core.RuleID(ruling)
}

// Kinds returns the likeliest kind for each value that an explanation excuses. One that
// has been accepted comes before any other.
func (j *Judge) Kinds(x Explanation) (kinds []Kind) {
	for _, e := range x.Excuses {
		doubts := j.likeliestFirst(e.Doubts)
		i := slices.IndexFunc(doubts, func(d Doubt) bool { return j.accepts(d, e.Key) })
		kinds = appendNew(kinds, Kind{doubts[max(i, 0)].Name(), e.Key.Value()})
	}
	return kinds
}

// A Group is the undecided differences of one point, which are all accepted or all not.
type Group[Example any] struct {
	Point      string
	Values     []string
	IsAccepted bool
	Count      int
	// Example is the first of them.
	Example Example
}

// Groups count undecided differences.
type Groups[Example any] []*Group[Example]

// Add counts a difference of some kinds, of which some have been accepted.
func (all *Groups[Example]) Add(kinds, accepted []Kind, example Example) {
	var counted []*Group[Example]
	for _, kind := range kinds {
		g := all.of(kind.Point, slices.Contains(accepted, kind), example)
		g.Values = appendNew(g.Values, kind.Value)
		slices.Sort(g.Values)
		counted = appendNew(counted, g)
	}
	for _, g := range counted {
		g.Count++
	}
}

func (all *Groups[Example]) of(point string, isAccepted bool, example Example) *Group[Example] {
	for _, g := range *all {
		if g.Point == point && g.IsAccepted == isAccepted {
			return g
		}
	}
	g := &Group[Example]{Point: point, IsAccepted: isAccepted, Example: example}
	*all = append(*all, g)
	return g
}

// Sorted returns the groups, the largest first.
func (all Groups[Example]) Sorted() Groups[Example] {
	return slices.SortedStableFunc(slices.Values(all), func(a, b *Group[Example]) int {
		return cmp.Compare(b.Count, a.Count)
	})
}
