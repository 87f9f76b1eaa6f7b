// Command mutate measures how many faults in the games' rule code the conformance
// suite catches. Run it from the module's root, with "make mutate".
// docs/mutation.md gives the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/games"
)

var gameFolders = games.All().Names()

// notRules are the files of a game that read, check, copy or word data, and decide
// nothing in play. The games' own tests cover them.
var notRules = []string{
	"action.go", "advice.go", "arena.go", "arenatable.go", "arenatext.go", "card.go", "cardcheck.go", "cardfile.go",
	"cards.go", "cardtext.go", "deal.go", "deckfile.go", "doc.go", "drawing.go", "game.go", "load.go", "narrate.go",
	"options.go", "parts.go", "position.go", "record.go", "rules.go", "ruleset.go", "rulings.go", "samples.go",
	"words.go",
}

func main() {
	again := flag.String("again", "", "try only the survivors in this earlier output")
	flag.Parse()
	log.SetFlags(0)
	mutants, err := gather(flag.Args(), *again)
	if err == nil {
		err = tryAll(mutants)
	}
	if err != nil {
		log.Fatal("mutate: ", err)
	}
}

// gather returns the mutants of some files or games, or of all the rule code.
func gather(paths []string, again string) (mutants []mutant, err error) {
	if len(paths) == 0 {
		paths = gameFolders
	}
	for _, path := range paths {
		files := []string{filepath.Clean(path)}
		if slices.Contains(gameFolders, files[0]) {
			files, _ = filepath.Glob(filepath.Join(path, "*.go"))
			files = slices.DeleteFunc(files, func(f string) bool {
				return strings.HasSuffix(f, "_test.go") || slices.Contains(notRules, filepath.Base(f))
			})
		} else if !slices.Contains(gameFolders, filepath.Dir(files[0])) {
			return nil, fmt.Errorf("%s is no game and no file of one, such as shardbound/combat.go", path)
		}
		for _, file := range files {
			more, err := mutantsOf(file)
			if err != nil {
				return nil, err
			}
			mutants = append(mutants, more...)
		}
	}
	if again != "" {
		earlier, err := os.ReadFile(again)
		died := func(m mutant) bool { return !strings.Contains(string(earlier), m.name()+": "+string(survived)) }
		return slices.DeleteFunc(mutants, died), err
	}
	return mutants, nil
}

func tryAll(mutants []mutant) error {
	root, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(root) }() // only scratch files
	if err := checkUnmutated(&worker{dir: root}, mutants); err != nil {
		return err
	}
	queue := make(chan mutant, len(mutants))
	for _, m := range mutants {
		queue <- m
	}
	close(queue)
	var (
		lock    sync.Mutex
		workers sync.WaitGroup
		counts  = map[string]map[verdict]int{}
	)
	for range runtime.GOMAXPROCS(0) {
		dir, bad := os.MkdirTemp(root, "")
		workers.Go(func() {
			w := &worker{dir: dir}
			for m := range queue {
				var v verdict
				if bad == nil {
					v, bad = w.try(m)
				}
				lock.Lock()
				record(counts, m, v)
				if bad != nil {
					err = bad
				}
				lock.Unlock()
			}
		})
	}
	workers.Wait()
	if err == nil {
		printCounts(counts)
	}
	return err
}

// checkUnmutated wants each game to pass as it is, or every mutant would count as killed.
func checkUnmutated(w *worker, mutants []mutant) error {
	checked := map[string]bool{}
	for _, m := range mutants {
		if game := filepath.Dir(m.at.Filename); !checked[game] {
			checked[game] = true
			m.to = m.from
			if v, err := w.try(m); err != nil || v != survived {
				return fmt.Errorf("%s must pass its suite before it is mutated: %s (error: %w)", game, v, err)
			}
		}
	}
	return nil
}

func record(counts map[string]map[verdict]int, m mutant, v verdict) {
	for _, key := range []string{filepath.Dir(m.at.Filename), "total"} {
		if counts[key] == nil {
			counts[key] = map[verdict]int{}
		}
		counts[key][v]++
	}
	fmt.Printf("%s: %s\n", m.name(), v)
	if v == survived {
		fmt.Printf("\t%s\n", m.line())
	}
}

func printCounts(counts map[string]map[verdict]int) {
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		c := counts[key]
		killed := c[byFeatures] + c[byProperties]
		tried := killed + c[survived]
		fmt.Printf("%s: %d of %d killed (%.1f%%): ", key, killed, tried, 100*float64(killed)/float64(max(1, tried)))
		fmt.Printf("%d by the features, %d by the properties; ", c[byFeatures], c[byProperties])
		fmt.Printf("%d more did not compile\n", c[broken])
	}
}
