// Command bench compares the speed of the working tree with that of a commit. It builds both,
// runs each piece of work on them in turn, and prints the median of the ratios. It runs in the
// root of the repository, as "make bench AGAINST=COMMIT" has it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"time"
)

func main() {
	log.SetFlags(0)
	commit := flag.String("against", "HEAD", "the `COMMIT` to compare with")
	only := flag.String("only", "", "do only the work whose name matches a `PATTERN`")
	rounds := flag.Int("rounds", 7, "how often each build does each piece of work")
	flag.Parse()
	if err := run(*commit, *only, *rounds); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(commit, only string, rounds int) error {
	pattern, err := regexp.Compile("(?i)" + only)
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(allWork(), func(w work) bool { return !pattern.MatchString(w.name) })
	if len(chosen) == 0 || rounds < 1 {
		return fmt.Errorf("nothing to do in %d rounds of the work that matches %q", rounds, only)
	}
	scratch, err := os.MkdirTemp("", "duelrules-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	theirs, ours, err := buildBoth(commit, scratch)
	if err != nil {
		return err
	}
	const row = "%-22s %10v %10v %8s %16s  %s\n"
	fmt.Printf(row, "Work", commit, "This tree", "Ratio", "Range", "Results")
	for _, w := range chosen {
		c, err := compare(w, theirs, ours, rounds)
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		ratio := fmt.Sprintf("%.2f", median(c.ratios))
		spread := fmt.Sprintf("%.2f to %.2f", slices.Min(c.ratios), slices.Max(c.ratios))
		fmt.Printf(row, w.name, rounded(median(c.theirs)), rounded(median(c.ours)), ratio, spread, c.results)
	}
	return nil
}

// A comparison has the seconds that two builds took in each round, and their ratios.
type comparison struct {
	theirs, ours, ratios []float64
	results              string
}

func compare(w work, theirs, ours build, rounds int) (comparison, error) {
	c := comparison{results: "the same"}
	for range rounds {
		their, err := w.do(theirs)
		if err != nil {
			return c, err
		}
		our, err := w.do(ours)
		if err != nil {
			return c, err
		}
		c.theirs = append(c.theirs, their.Seconds)
		c.ours = append(c.ours, our.Seconds)
		c.ratios = append(c.ratios, their.Seconds/our.Seconds)
		if their.Result != our.Result {
			c.results = "DIFFERENT"
		}
	}
	return c, nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// rounded returns some seconds to three digits.
func rounded(seconds float64) time.Duration {
	exact, unit := time.Duration(seconds*float64(time.Second)), time.Nanosecond
	for exact/unit >= 1000 {
		unit *= 10
	}
	return exact.Round(unit)
}
