package compare

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
)

// A Report is the outcome of a comparison.
type Report struct {
	Games, Actions, Ignored int
	// Unsupported counts the games that the engine cut short, and Lack says why it last did.
	Unsupported int
	Lack        string
	// Undecided has an entry for each ruling or option, in the order of the catalogue.
	Undecided []Undecided
	// Acted counts, by rule, the steps in which it acted and the engines agreed.
	Acted      map[core.RuleID]int
	Difference *Difference
}

// Undecided are the differences that one ruling is the likeliest to explain.
type Undecided struct {
	Ruling core.RuleID
	Count  int
	// Option is the alternative that the engine follows, as NAME=VALUE, if it is one.
	Option  string
	Example string
}

// A Difference is the one that has failed the comparison, shrunk.
type Difference struct {
	Rules   []core.RuleID
	Message string
	// Scenario is a feature file that our engine passes and the other fails.
	Scenario string
}

// A tally is what a comparison counts.
type tally struct {
	games, actions, ignored, unsupported int
	lack                                 string
	acted                                map[core.RuleID]int
	// refusals counts the illegal moves that have been tried.
	refusals map[refused]int
	shelves  []*shelf
	adopted  []Undecided
}

// A shelf holds the undecided differences that have the same excuses.
type shelf struct {
	label   string
	example *witness
	count   int
}

func newTally() tally { return tally{acted: map[core.RuleID]int{}, refusals: map[refused]int{}} }

func (t *tally) countActs(m moment) {
	if !m.ends {
		return
	}
	for _, rule := range m.notes.Acted {
		t.acted[rule]++
	}
}

// maxShelves bounds the memory of a long run. Beyond it, differences go by their first rule.
const maxShelves = 500

func (t *tally) shelve(w *witness) {
	points := []string{string(w.Rules[0])}
	for _, d := range w.Excuses {
		if len(t.shelves) < maxShelves {
			points = append(points, string(d.Ruling)+d.Point)
		}
	}
	label := strings.Join(slices.Compact(slices.Sorted(slices.Values(points))), " ")
	i := slices.IndexFunc(t.shelves, func(s *shelf) bool { return s.label == label })
	if i < 0 {
		i = len(t.shelves)
		t.shelves = append(t.shelves, &shelf{label: label, example: w})
	}
	t.shelves[i].count++
}

func (c *comparer) report() Report {
	r := Report{
		Games:       c.games,
		Actions:     c.actions,
		Ignored:     c.ignored,
		Unsupported: c.unsupported,
		Lack:        c.lack,
		Acted:       c.acted,
	}
	shelves := slices.Clone(c.shelves)
	if c.failure != nil {
		r.Difference = c.describe(c.failure)
		if c.failure.Verdict == blame.Undecided {
			shelves = append(shelves, &shelf{example: c.failure, count: 1})
		}
	}
	// The plainest difference makes the best example.
	slices.SortStableFunc(shelves, func(a, b *shelf) int { return len(a.example.Rules) - len(b.example.Rules) })
	for _, rule := range c.Game.Rules {
		r.Undecided = append(r.Undecided, c.undecidedBy(rule.ID, shelves)...)
	}
	return r
}

func (c *comparer) undecidedBy(id core.RuleID, shelves []*shelf) []Undecided {
	all := slices.DeleteFunc(slices.Clone(c.adopted), func(u Undecided) bool { return u.Ruling != id })
	rest := Undecided{Ruling: id}
	for _, s := range shelves {
		if s.example.Rules[0] == id && s.count > 0 {
			rest.Count += s.count
			rest.Example = cmp.Or(rest.Example, s.example.summary())
		}
	}
	if rest.Count > 0 {
		all = append(all, rest)
	}
	return all
}
