package compare

import (
	"fmt"
	"maps"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// A Report is the outcome of a comparison.
type Report struct {
	Games, Actions, Ignored int
	// Unsupported counts the games that the engine cut short, and Lack says why it last did.
	Unsupported, UnsupportedScenes int
	Lack                           string
	// Options are those that our engine has taken over.
	Options   []Option
	Undecided blame.Groups[*Difference]
	// Untested counts the excuses for which the effort did not suffice.
	Untested int
	// Acted counts, by rule, the steps in which it acted and the engines agreed.
	Acted      map[core.RuleID]int
	Difference *Difference
}

// An Option is one that the engine has been found to play by, in some steps.
type Option struct {
	settings.Option
	Value, Example string
	Steps          int
}

// A Difference is one that has been shrunk.
type Difference struct {
	Rules   []core.RuleID
	Message string
	// Summary is a sentence, and Scenario a feature file that our engine passes and the other fails.
	Summary, Scenario string
}

// A tally is what a comparison counts.
type tally struct {
	games, actions, ignored                  int
	unsupported, unsupportedScenes, untested int
	lack                                     string
	// hasRunOut says that the failure has not been shrunk to the end.
	hasRunOut bool
	acted     map[core.RuleID]int
	// refusing counts, by verb, the rules that have refused a move. legal has the verbs of the legal moves.
	refusing map[string]map[core.RuleID]int
	legal    map[string]bool
	// refusals counts the illegal moves that have been tried.
	refusals  map[refused]int
	undecided []*alike
	byLabel   map[string]*alike
}

func newTally() tally {
	return tally{
		acted:    map[core.RuleID]int{},
		refusing: map[string]map[core.RuleID]int{},
		legal:    map[string]bool{},
		refusals: map[refused]int{},
		byLabel:  map[string]*alike{},
	}
}

func (t *tally) count(r *run, m moment) {
	if m.moved {
		t.actions++
		t.legal[r.moves[len(r.moves)-1].Verb()] = true
	}
	if !m.ends || len(m.found) > 0 {
		return
	}
	acted := t.acted
	if verb := m.tried.Verb(); verb != "" {
		if t.refusing[verb] == nil {
			t.refusing[verb] = map[core.RuleID]int{}
		}
		acted = t.refusing[verb]
	}
	for _, rule := range m.notes.Acted {
		acted[rule]++
	}
}

// coverage leaves out the refusals of a verb that was never played, as no card could use it.
func (t *tally) coverage() map[core.RuleID]int {
	acted := maps.Clone(t.acted)
	for verb := range t.legal {
		for rule, steps := range t.refusing[verb] {
			acted[rule] += steps
		}
	}
	return acted
}

func (c *comparer) report() Report {
	r := Report{
		Games:             c.games,
		Actions:           c.actions,
		Ignored:           c.ignored,
		Unsupported:       c.unsupported,
		UnsupportedScenes: c.unsupportedScenes,
		Lack:              c.lack,
		Options:           c.adopted,
		Untested:          c.untested,
		Acted:             c.coverage(),
	}
	if c.failure != nil {
		r.Difference = c.describe(c.failure, c.title())
	}
	for _, g := range c.groups() {
		example := c.describe(g.Example, "Undecided by "+g.Point)
		r.Undecided = append(r.Undecided, &blame.Group[*Difference]{
			Point: g.Point, Values: g.Values, IsAccepted: g.IsAccepted, Count: g.Count, Example: example,
		})
	}
	return r
}

func (c *comparer) title() string {
	if c.games == 0 {
		return "A scripted scene, shrunk"
	}
	return fmt.Sprintf("Game %d of seed %d, shrunk", c.games, c.Seed)
}
