// Package baseline reads and writes the file in which a user keeps what they have accepted of
// their engine: its options, its undecided differences, and how far each rule was checked.
// docs/testing.md has the form.
package baseline

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A File is a baseline. Nil is none, which accepts nothing.
type File struct {
	Version int              `json:"baseline"`
	Note    string           `json:"note,omitempty"`
	Games   map[string]*Game `json:"games"`
}

// A Game is what a baseline has on one game. The lists in a string have spaces between their items.
type Game struct {
	Options  map[string]json.RawMessage `json:"options,omitempty"`
	Accepted []Accepted                 `json:"accepted,omitempty"`
	// Checked has, for each command, the rules that it has checked. A number after a colon counts scenarios.
	Checked map[Command]string `json:"checked,omitempty"`
	// Records are the checksums of those that are accepted though they could not be checked step by step.
	Records string `json:"records,omitempty"`
}

// Accepted are the differences in some kinds of value that one point of a ruling may explain.
type Accepted struct {
	Point string `json:"point"`
	// Values have commas between them.
	Values  string `json:"values"`
	Example string `json:"example"`
	// Note is the user's own.
	Note string `json:"note,omitempty"`
}

func (a Accepted) values() (values []string) {
	for value := range strings.SplitSeq(a.Values, ",") {
		values = append(values, strings.TrimSpace(value))
	}
	return values
}

// A Command is one of the three that a baseline serves.
type Command string

// The commands.
const (
	Conform Command = "conform"
	Compare Command = "compare"
	Audit   Command = "audit"
)

// Of returns what the baseline has on a game, which may be nothing.
func (f *File) Of(game *undertest.Game) *Game {
	if f == nil || f.Games[game.Name] == nil {
		return &Game{}
	}
	return f.Games[game.Name]
}

// Choices returns a copy of the engine's options.
func (g *Game) Choices() settings.Choices {
	choices := settings.Choices{}
	for name, value := range g.Options {
		choices[name] = string(value)
	}
	return choices
}

// Kinds returns those of all that has been accepted.
func (g *Game) Kinds() (kinds []blame.Kind) {
	for _, a := range g.Accepted {
		for _, value := range a.values() {
			kinds = append(kinds, blame.Kind{Point: a.Point, Value: value})
		}
	}
	return kinds
}

// HasRecord reports whether a record has been accepted as it is.
func (g *Game) HasRecord(checksum string) bool { return strings.Contains(g.Records, checksum) }

// A Run is what one command has found of one game, as far as a baseline holds it.
type Run struct {
	Command Command
	Game    *undertest.Game
	// Options are those that the engine has been found to play by, and has not declared.
	Options settings.Choices
	// Differences and Records are those that the baseline has not accepted.
	Differences []Accepted
	Records     []string
	// Checked counts, by rule, the scenarios that have passed, or the steps or games in which it has
	// acted. It is nil for a run of only some scenarios.
	Checked map[core.RuleID]int
}

// Open returns why a run is inconclusive, in clauses. Without a baseline, an engine may play by any options.
func (f *File) Open(run Run) (reasons []string) {
	if n := len(run.Differences); n > 0 {
		reasons = append(reasons, fmt.Sprintf("%s of difference that a ruling may explain", prose.Count(n, "kind")))
	}
	if n := len(run.Records); n > 0 {
		reasons = append(reasons, fmt.Sprintf("%s that could not be checked step by step", prose.Count(n, "game")))
	}
	if f == nil {
		return reasons
	}
	g := f.Of(run.Game)
	for _, name := range slices.Sorted(maps.Keys(run.Options)) {
		if g.Choices()[name] != run.Options[name] {
			reasons = append(reasons, fmt.Sprintf("the option %s=%s, which the baseline does not have", name,
				run.Options[name]))
		}
	}
	if less := g.checkedLess(run); len(less) > 0 {
		reasons = append(reasons, fmt.Sprintf("less was checked of %s than the baseline has", prose.Commas(less...)))
	}
	return reasons
}

func (g *Game) checkedLess(run Run) (rules []string) {
	for item := range strings.FieldsSeq(g.Checked[run.Command]) {
		rule, count, _ := strings.Cut(item, ":")
		least, _ := strconv.Atoi(cmp.Or(count, "1")) // it has been checked as it was read
		if run.Checked != nil && run.Checked[core.RuleID(rule)] < least {
			rules = append(rules, rule)
		}
	}
	return rules
}

// Add accepts all that a run has found. What other runs have accepted stays.
func (f *File) Add(run Run) {
	g := f.Of(run.Game)
	f.Games[run.Game.Name] = g
	g.addOptions(run)
	for _, found := range run.Differences {
		g.accept(found)
	}
	slices.SortStableFunc(g.Accepted, func(a, b Accepted) int { return cmp.Compare(a.Point, b.Point) })
	g.Records = strings.Join(sortedSet(strings.Fields(g.Records), run.Records), " ")
	if run.Checked != nil {
		g.Checked = withEntry(g.Checked, run.Command, checkedText(run))
	}
}

func (g *Game) addOptions(run Run) {
	for name, value := range run.Options {
		g.Options = withEntry(g.Options, name, json.RawMessage(value))
		if option, _ := run.Game.Options.Find(name); option.Default == value { // it has been found among them
			delete(g.Options, name)
		}
	}
}

func (g *Game) accept(found Accepted) {
	i := slices.IndexFunc(g.Accepted, func(a Accepted) bool { return a.Point == found.Point })
	if i < 0 {
		g.Accepted = append(g.Accepted, found)
	} else {
		g.Accepted[i].Values = strings.Join(sortedSet(g.Accepted[i].values(), found.values()), ", ")
	}
}

// often is the number of steps or games from which a rule is expected to act in any like run.
const often = 10

func checkedText(run Run) string {
	var items []string
	for _, rule := range run.Game.Rules {
		switch n := run.Checked[rule.ID]; {
		case rule.ID.IsRuling():
		case run.Command == Conform && n > 0:
			items = append(items, fmt.Sprintf("%s:%d", rule.ID, n))
		case n >= often:
			items = append(items, string(rule.ID))
		}
	}
	return strings.Join(items, " ")
}

func sortedSet(lists ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}

func withEntry[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}
