// Command readings shows that the written level passes each other reading of a ruling that
// is kept as an overlay, and fails each planted fault. Run it from the module's root, with
// "make readings". docs/mutation.md gives the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/mutate/overlay"
	"github.com/duelrules/duelrules/conformance/internal/mutate/trial"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

var (
	only    = flag.String("only", "", "try only the entries whose title matches this regular expression")
	kinds   = flag.String("kinds", "readings,faults,pairs", "the files of overlays to try")
	workers = flag.Int("j", runtime.GOMAXPROCS(0), "the number of trials at a time")
)

var comparing trial.Comparing

func main() {
	comparing.Flags()
	flag.Parse()
	log.SetFlags(0)
	names := flag.Args()
	if len(names) == 0 {
		names = games.All().Names()
	}
	var errs []error
	for _, game := range names {
		for kind := range strings.SplitSeq(*kinds, ",") {
			errs = append(errs, tryFile(game, kind))
		}
	}
	if err := errors.Join(errs...); err != nil {
		log.Fatal(err)
	}
}

func tryFile(game, kind string) error {
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	entries, err := overlay.Read(filepath.Join(overlay.Folder, game, kind+".txt"))
	entries = slices.DeleteFunc(entries, func(e *overlay.Entry) bool { return !wanted.MatchString(e.Title) })
	if err != nil || len(entries) == 0 {
		return err
	}
	scratch, err := os.MkdirTemp("", "readings")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // only scratch files
	program, variants, err := build(overlay.Builder{Game: game, Scratch: scratch}, entries)
	if err != nil {
		return err
	}
	if comparing.IsOn() {
		return compareAll(game+" "+kind, program, entries, variants)
	}
	var wrong atomic.Int64
	err = trial.Each(len(entries), *workers, func(i int) error {
		outcome, err := trial.Order{Variant: variants[i].Name(), Rules: entries[i].Rules}.Try(program)
		if !outcome.Passed {
			wrong.Add(1)
		}
		report(entries[i], outcome)
		return err
	})
	fmt.Printf("%s: %d of %d %s are judged rightly\n", game, len(entries)-int(wrong.Load()), len(entries), kind)
	if err == nil && wrong.Load() > 0 {
		return fmt.Errorf("%s: some %s are misjudged", game, kind)
	}
	return err
}

func compareAll(title, program string, entries []*overlay.Entry, variants []overlay.Variant) error {
	var findings trial.Findings
	defer findings.Print(title)
	return trial.Each(len(entries), *workers, func(i int) error {
		order := trial.Order{Variant: variants[i].Name(), Rules: entries[i].Rules, Comparing: comparing}
		outcome, err := order.Try(program)
		findings.Add(entries[i].Title, outcome)
		return err
	})
}

// build returns one program with a variant for each entry.
func build(b overlay.Builder, entries []*overlay.Entry) (program string, variants []overlay.Variant, err error) {
	var errs []error
	for _, e := range entries {
		v, err := e.Apply(b.Game)
		variants = append(variants, v)
		errs = append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return "", nil, err
	}
	complaints, err := b.Compile(variants)
	for i, v := range variants {
		if complaint := complaints[v.Name()]; complaint != "" {
			errs = append(errs, fmt.Errorf("%s: it does not compile:\n%s", entries[i].Title, complaint))
		}
	}
	if err := mistake.First(err, errors.Join(errs...)); err != nil {
		return "", nil, err
	}
	program, err = b.Link(variants)
	return program, variants, err
}

func report(e *overlay.Entry, outcome trial.Outcome) {
	mark := "ok   "
	if !outcome.Passed {
		mark = "WRONG"
	}
	details := strings.ReplaceAll(strings.TrimSpace(outcome.Output), "\n", "\n\t")
	fmt.Printf("%s %s\n\t%s\n", mark, e.Title, details)
}
