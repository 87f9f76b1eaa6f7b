// Command mutate measures how many faults in the games' rule code and the card engine the conformance
// suite catches. Run it from the module's root, with "make mutate".
// docs/mutation.md gives the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/mutate/overlay"
	"github.com/duelrules/duelrules/conformance/internal/mutate/trial"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

var (
	percent    = flag.Int("sample", 25, "the percentage of each file's constants, removals and exchanges to try")
	seed       = flag.Int("seed", 1, "the seed of the sample")
	earlier    = flag.String("again", "", "try only some mutants of this earlier output")
	which      = flag.String("which", string(survived), "with -again, their verdicts there, such as rulings|properties")
	properties = flag.Bool("properties", true, "run the properties on what the scenarios let live")
	workers    = flag.Int("j", runtime.GOMAXPROCS(0), "the number of trials at a time")
)

// arrow stands between a mutant's name and its verdict.
const arrow = " => "

var comparing trial.Comparing

func main() {
	comparing.Flags()
	flag.Parse()
	log.SetFlags(0)
	if err := run(flag.Args()); err != nil {
		log.Fatal("mutate: ", err)
	}
}

func run(paths []string) error {
	if len(paths) == 0 {
		paths = folders
	}
	mutants, err := gather(paths)
	if err != nil {
		return err
	}
	if *earlier == "" {
		mutants = sample(mutants, *percent, *seed)
	} else if mutants, err = again(mutants, *earlier, *which); err != nil {
		return err
	}
	counts := tally{}
	in := func(folder string) []*mutant {
		return slices.DeleteFunc(slices.Clone(mutants), func(m *mutant) bool { return m.file.folder() != folder })
	}
	for _, game := range gameFolders {
		h := hunt{game: game, isLast: true, withProperties: *properties, counts: counts}
		if _, err := h.tryAll(in(game)); err != nil {
			return err
		}
	}
	alive := in(overlay.Engine)
	for _, h := range huntsOfTheEngine(counts) {
		if alive, err = h.tryAll(alive); err != nil {
			return err
		}
	}
	if comparing.IsOn() {
		return nil
	}
	return counts.print()
}

// huntsOfTheEngine returns those that try what is left of the card engine's mutants, in turn. The
// quickest to kill come first: the scenarios, of the game that has the most words.
func huntsOfTheEngine(counts tally) (hunts []*hunt) {
	byWords := slices.SortedFunc(slices.Values(games.All()), func(a, b *undertest.Game) int {
		return len(b.Vocabulary) - len(a.Vocabulary)
	})
	for _, game := range byWords {
		hunts = append(hunts, &hunt{game: game.Name, counts: counts})
	}
	if *properties && !comparing.IsOn() {
		for _, game := range byWords {
			hunts = append(hunts, &hunt{game: game.Name, withProperties: true, onlyProperties: true, counts: counts})
		}
	}
	hunts[len(hunts)-1].isLast = true
	return hunts
}

// A hunt is the trials of one folder's mutants in one game.
type hunt struct {
	game string
	// isLast says that no other game tries what survives.
	isLast                         bool
	withProperties, onlyProperties bool
	*batch
	listed map[string]bool // as equivalent

	lock   sync.Mutex
	counts tally
	// killers are the feature files that last killed; running them first saves time.
	killers []string
	alive   []*mutant
}

// tryAll returns the mutants that it has left to the next game.
func (h *hunt) tryAll(mutants []*mutant) (alive []*mutant, err error) {
	if len(mutants) == 0 {
		return nil, nil
	}
	scratch, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // only scratch files
	if h.listed, err = readEquivalent(mutants[0].file.folder()); err != nil {
		return nil, err
	}
	if h.batch, err = build(overlay.Builder{Game: h.game, Scratch: scratch}, mutants); err != nil {
		return nil, err
	}
	if comparing.IsOn() {
		return nil, h.compareAll(h.game, mutants)
	}
	h.unmutated.Properties = h.withProperties
	outcome, err := h.unmutated.Try(h.program)
	if err != nil {
		return nil, err
	}
	if !outcome.Passed { // then every mutant would count as killed
		return nil, fmt.Errorf("%s must pass its suite before it is mutated:\n%s", h.game, outcome.Output)
	}
	err = trial.Each(len(mutants), *workers, func(i int) error { return h.try(mutants[i]) })
	// The order of the source is what a build needs.
	return slices.DeleteFunc(mutants, func(m *mutant) bool { return !slices.Contains(h.alive, m) }), err
}

// compareAll leaves out the mutants that do not compile, and the equivalent ones.
func (h *hunt) compareAll(game string, mutants []*mutant) error {
	var findings trial.Findings
	defer findings.Print(game + " mutants")
	return trial.Each(len(mutants), *workers, func(i int) error {
		order, compiles := h.orders[mutants[i]]
		if !compiles || h.listed[mutants[i].name] {
			return nil
		}
		order.Comparing = comparing
		outcome, err := order.Try(h.program)
		findings.Add(mutants[i].name, outcome)
		return err
	})
}

func (h *hunt) try(m *mutant) error {
	order, compiles := h.orders[m]
	if !compiles {
		h.record(m, broken, trial.Outcome{})
		return nil
	}
	if h.onlyProperties && h.listed[m.name] {
		h.record(m, equivalent, trial.Outcome{Passed: true})
		return nil
	}
	order.Properties = h.withProperties && !h.listed[m.name]
	order.NoScenarios = h.onlyProperties
	order.AnyLevel = m.file.folder() == overlay.Engine
	h.lock.Lock()
	order.First = slices.Clone(h.killers)
	h.lock.Unlock()
	outcome, err := order.Try(h.program)
	if err == nil {
		h.record(m, verdictOf(outcome, h.listed[m.name]), outcome)
	}
	return err
}

func (h *hunt) record(m *mutant, v verdict, outcome trial.Outcome) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if outcome.Passed && !h.isLast {
		h.alive = append(h.alive, m)
		return
	}
	h.counts.add(m, v)
	if !outcome.Passed && outcome.File != "" {
		h.killers = slices.DeleteFunc(h.killers, func(name string) bool { return name == outcome.File })
		h.killers = slices.Insert(h.killers, 0, outcome.File)
	}
	fmt.Println(m.name + arrow + prose.Commas(
		string(v),
		prose.If(outcome.TimedOut, "by two timeouts"),
		prose.If(h.listed[m.name] && v != equivalent, "THOUGH LISTED AS EQUIVALENT"),
		fmt.Sprint("line ", m.line)))
}
