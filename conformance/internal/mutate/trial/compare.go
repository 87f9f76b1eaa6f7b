package trial

import (
	"flag"
	"fmt"
	"maps"
	"path/filepath"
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
	// Again has a reading that differs run a second time, with the baseline that it has written.
	Again bool
}

// IsOn reports whether there is to be a comparison or an audit.
func (c Comparing) IsOn() bool { return c.Games > 0 || c.Audited > 0 }

// Flags lets a command's flags set the fields.
func (c *Comparing) Flags() {
	flag.IntVar(&c.Games, "compare", 0, `run "compare --written" for this many games, in place of the suite`)
	flag.BoolVar(&c.BuiltIn, "built-in", false, "with -compare, offer the sample cards as built in")
	flag.BoolVar(&c.Parts, "parts", false, "with -compare, offer the words of the parts too")
	flag.BoolVar(&c.Again, "baseline", false, "run each reading again with its own baseline, which it must pass")
	flag.IntVar(&c.Audited, "audit", 0, `run "audit --written" on this many recorded games, in place of the suite`)
	flag.IntVar(&c.Every, "every", 0, "with -audit, observe after every so many actions, and not only at the end")
}

// A Finding is what a comparison has made of a variant.
type Finding string

// The findings. A variant is rightly named if one of the first two rules is one that it breaks:
// that of a planted fault, or for a mutant, one whose written scenarios it fails.
const (
	Unseen     Finding = "no difference"
	Optioned   Finding = "passed under options"
	Undecided  Finding = "inconclusive"
	Unsettled  Finding = "inconclusive even with its own baseline"
	Named      Finding = "failed and rightly named"
	Misnamed   Finding = "failed, with other rules first"
	Accused    Finding = "accused, though it passes the written level"
	Unreadable Finding = "its records are refused"
	Crashed    Finding = "failed as it crashed or hung"
)

// Finding returns that of a trial which has compared.
func (o Outcome) Finding() Finding {
	for _, f := range []Finding{Unseen, Optioned, Undecided, Unsettled, Named, Misnamed, Accused, Unreadable} {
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
		output = fmt.Sprintf("%s: %.900s", Crashed, strings.Join(strings.Fields(output), " "))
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
	config := conformance.CompareConfig{Games: r.Games, Seed: 1, Written: true, Progress: func(int) { r.allow(60) }}
	if r.Parts {
		subject.Vocabulary = game.Vocabulary
	}
	if r.BuiltIn {
		subject.Cards = undertest.Names(game.Samples())
		subject.Vocabulary = nil
		config.Cards = strictjson.Encode(game.Samples())
	}
	run := func(b conformance.Baseline) conformance.Comparison {
		r.allow(60)
		config.Baseline = b
		c, err := conformance.Compare(r.Context(), config, subject)
		if err != nil {
			r.Fatal(err)
		}
		return c
	}
	path := filepath.Join(r.TempDir(), "baseline.json")
	if c := run(conformance.Baseline{Path: path, Write: true}); c.Difference != nil {
		fmt.Printf("%s: %v\n%s", r.findingOf(c.Difference.Rules), c.Difference.Rules, c.Difference.Scenario)
	} else {
		r.reportGuesses(c.Findings, func() conformance.Findings { return run(conformance.Baseline{Path: path}).Findings })
	}
}

// reportGuesses is for a run that has not failed, and has written its baseline. again reads that,
// which a reading must pass.
func (r *running) reportGuesses(written conformance.Findings, again func() conformance.Findings) {
	finding := Unseen
	var lines []string
	for _, g := range written.Guesses {
		lines = append(lines, fmt.Sprint(g.Point, g.Option, " (", g.Values, ") ", g.Count, " ", g.Example))
		if g.Option == "" {
			finding = Undecided
		} else if finding == Unseen {
			finding = Optioned
		}
	}
	isReading := len(r.Rules) > 0 && r.Rules[0].IsRuling()
	if finding != Unseen && isReading && r.Again || written.Verdict != conformance.RunPassed {
		if second := again(); second.Verdict != conformance.RunPassed {
			finding = Unsettled
			lines = append(lines, fmt.Sprint(second.Verdict, second.Open))
		}
	}
	fmt.Printf("%s:\n%s\n", finding, strings.Join(lines, "\n"))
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
	case slices.ContainsFunc(blamed[:min(2, len(blamed))], func(id core.RuleID) bool { return slices.Contains(broken, id) }):
		return Named
	}
	return Misnamed
}
