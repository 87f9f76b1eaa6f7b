package trial

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Comparing says how a trial is to compare its variant with our engine, in place of
// running the suite.
type Comparing struct {
	// Games is their number; if it is 0, there is no comparison.
	Games int
	// BuiltIn has the variant offer the sample cards and no vocabulary, so that most
	// probes cannot be run.
	BuiltIn bool
	// Parts has it offer every word, and not only those of the samples.
	Parts bool
	// Audited is the number of the variant's games to record and audit, in place of that.
	// Every is as in a recorder.
	Audited, Every int
}

// IsOn reports whether there is to be a comparison or an audit.
func (c Comparing) IsOn() bool { return c.Games > 0 || c.Audited > 0 }

// Flags lets a command's flags set the fields.
func (c *Comparing) Flags() {
	flag.IntVar(&c.Games, "compare", 0, `run "compare --written" for this many games, in place of the suite`)
	flag.BoolVar(&c.BuiltIn, "built-in", false, "with -compare, offer the sample cards as built in")
	flag.BoolVar(&c.Parts, "parts", false, "with -compare, offer the words of the parts too")
	flag.IntVar(&c.Audited, "audit", 0, `run "audit --written" on this many recorded games, in place of the suite`)
	flag.IntVar(&c.Every, "every", 0, "with -audit, observe after every so many actions, and not only at the end")
}

// A Finding is what a comparison has made of a variant.
type Finding string

// The findings. A variant is rightly named if the first rule is one that it breaks: that of
// a planted fault, or for a mutant, one whose written scenarios it fails.
const (
	Unseen     Finding = "no difference"
	Undecided  Finding = "excused"
	Named      Finding = "caught and rightly named"
	Misnamed   Finding = "caught, with another rule first"
	Accused    Finding = "accused, though it passes the written level"
	Unreadable Finding = "its records are refused"
	Crashed    Finding = "caught as it crashed or hung"
)

// Finding returns that of a trial which has compared.
func (o Outcome) Finding() Finding {
	for _, f := range []Finding{Unseen, Undecided, Named, Misnamed, Accused, Unreadable} {
		if strings.HasPrefix(o.Output, string(f)+":") {
			return f
		}
	}
	return Crashed
}

// Findings count them. They are safe for concurrent use.
type Findings struct {
	lock   sync.Mutex
	counts map[Finding]int
}

// Add counts the finding of a trial, and prints it.
func (f *Findings) Add(title string, o Outcome) {
	f.lock.Lock()
	defer f.lock.Unlock()
	if f.counts == nil {
		f.counts = map[Finding]int{}
	}
	f.counts[o.Finding()]++
	output := o.Output
	if o.Finding() == Crashed {
		output = fmt.Sprintf("%s: %.200s", Crashed, strings.Join(strings.Fields(output), " "))
	}
	fmt.Printf("%s\n\t%s\n", title, strings.ReplaceAll(strings.TrimSpace(output), "\n", "\n\t"))
}

// Print writes the counts on one line.
func (f *Findings) Print(title string) {
	var parts []string
	for _, finding := range slices.Sorted(maps.Keys(f.counts)) {
		parts = append(parts, fmt.Sprint(f.counts[finding], " ", finding))
	}
	fmt.Printf("%s: %s\n", title, strings.Join(parts, "; "))
}

// compare runs "compare --written" as a user does, whose engine cites no rule and has no option.
func (r *running) compare() {
	game := r.subject.Game
	subject := conformance.Subject{Game: game.Name, Engine: r.subject.Engine, Vocabulary: game.SampleWords()}
	config := conformance.CompareConfig{Games: r.Games, Seed: 1, Written: true, Progress: func(int) { r.allow(15) }}
	if r.Parts {
		subject.Vocabulary = game.Vocabulary
	}
	if r.BuiltIn {
		subject.Cards = undertest.Names(game.Samples())
		subject.Vocabulary = nil
		config.Cards = strictjson.Encode(game.Samples())
	}
	r.allow(15)
	c, err := conformance.Compare(r.Context(), config, subject)
	switch {
	case err != nil:
		r.Fatal(err)
	case c.Difference != nil:
		fmt.Printf("%s: %v\n%s", r.findingOf(c.Difference.Rules), c.Difference.Rules, c.Difference.Scenario)
	case c.Undecided > 0:
		fmt.Printf("%s: %s\n", Undecided, guessesOf(c.Guesses))
	default:
		fmt.Printf("%s: in %d actions\n", Unseen, c.Actions)
	}
}

func guessesOf(all []conformance.Guess) string {
	var guesses []string
	for _, g := range all {
		guesses = append(guesses, strings.TrimSpace(fmt.Sprint(g.Rule, " ", g.Count, " ", g.Option)))
	}
	return strings.Join(guesses, ", ")
}

func (r *running) findingOf(blamed []core.RuleID) Finding {
	broken := slices.DeleteFunc(slices.Clone(r.Rules), core.RuleID.IsRuling)
	if len(r.Rules) == 0 {
		for _, rule := range r.conform(true).Rules {
			if rule.Verdict == conformance.RuleFailed {
				broken = append(broken, rule.ID)
			}
		}
	}
	switch {
	case len(broken) == 0:
		return Accused
	case len(blamed) > 0 && slices.Contains(broken, blamed[0]):
		return Named
	}
	return Misnamed
}
