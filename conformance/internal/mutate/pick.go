package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/mutate/overlay"
)

var gameFolders = games.All().Names()

// folders are all that have rule code.
var folders = append(slices.Clone(gameFolders), overlay.Engine)

// notRules are the files of a game that read, check, copy or word data, and decide
// nothing in play. The games' own tests cover them.
var notRules = []string{
	"action.go", "actionfields.go", "advice.go", "arena.go", "arenaguard.go", "arenaorder.go", "arenarows.go",
	"arenaset.go", "arenatable.go", "arenatext.go", "arenawrath.go", "card.go", "cardcheck.go", "cardfile.go", "cards.go",
	"cardtext.go", "changes.go", "custom.go", "deal.go", "deckfile.go", "doc.go", "drawing.go", "evaluate.go",
	"load.go", "menu.go", "narrate.go", "narratepassive.go", "position.go", "random.go", "record.go", "rules.go",
	"ruleset.go", "rulings.go", "samples.go", "solve.go", "statline.go", "words.go",
	"dictionary.go", "drawodds.go", "question.go", "unknown.go",
}

// notInterpreter are the like files of the card engine, and simple.go, which never runs in an
// Engine. The engine's own tests cover them.
var notInterpreter = []string{
	"check.go", "checkcard.go", "checkcount.go", "contribution.go", "custom.go", "doc.go", "key.go", "language.go",
	"link.go", "narrate.go", "phrase.go", "position.go", "protocol.go", "rulings.go", "simple.go", "summary.go",
	"task.go", "text.go", "unknown.go", "words.go", "work.go",
	"blanks.go", "checkzone.go", "counttext.go", "deedwords.go", "dictionary.go", "known.go", "noun.go", "remarks.go",
	"triggerwords.go",
}

// notPlay are the methods of a game that serve Go programs alone, which its own tests cover.
var notPlay = []string{"Clone", "CloneInto", "CopyFrom", "FirstPlayer"}

// filesOf returns the rule code of a folder, or else the one file that is named.
func filesOf(path string) ([]string, error) {
	path = filepath.Clean(path)
	if slices.Contains(folders, filepath.Dir(path)) {
		return []string{path}, nil
	}
	if !slices.Contains(folders, path) {
		return nil, fmt.Errorf("%s is neither one of %s nor a file of one", path, strings.Join(folders, ", "))
	}
	leftOut := notRules
	if path == overlay.Engine {
		leftOut = notInterpreter
	}
	isLeftOut := func(file string) bool { return slices.Contains(leftOut, filepath.Base(file)) }
	return slices.DeleteFunc(overlay.Sources(path), isLeftOut), nil
}

// gather returns the mutants of some files or games.
func gather(paths []string) (mutants []*mutant, err error) {
	var files []string
	for _, path := range paths {
		more, err := filesOf(path)
		if err != nil {
			return nil, err
		}
		files = append(files, more...)
	}
	slices.Sort(files)
	for _, file := range slices.Compact(files) {
		more, err := mutantsOf(file)
		if err != nil {
			return nil, err
		}
		mutants = append(mutants, more...)
	}
	return slices.DeleteFunc(mutants, func(m *mutant) bool {
		return m.within != nil && slices.Contains(notPlay, m.within.Name.Name)
	}), nil
}

// sample keeps every operator, and of each other kind a percentage of each file's, rounded
// up. The draw goes by the seed and the mutants' names, so other changes hardly move it.
func sample(mutants []*mutant, percent, seed int) []*mutant {
	lot := func(m *mutant) string { return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, seed, m.name))) }
	groups := map[string][]string{}
	group := func(m *mutant) string { return m.file.path + string(m.kind) }
	for _, m := range mutants {
		groups[group(m)] = append(groups[group(m)], lot(m))
	}
	for _, lots := range groups {
		slices.Sort(lots)
	}
	return slices.DeleteFunc(mutants, func(m *mutant) bool {
		lots := groups[group(m)]
		return m.kind != operator && 100*slices.Index(lots, lot(m)) >= percent*len(lots)
	})
}

// again keeps the mutants whose verdict in an earlier output matches a regular expression.
func again(mutants []*mutant, path, expression string) ([]*mutant, error) {
	earlier, badFile := os.ReadFile(path)
	wanted, badExpression := regexp.Compile(expression)
	if err := errors.Join(badFile, badExpression); err != nil {
		return nil, err
	}
	named := map[string]bool{}
	for line := range strings.Lines(string(earlier)) {
		if name, verdict, _ := strings.Cut(line, arrow); wanted.MatchString(verdict) {
			named[name] = true
		}
	}
	return slices.DeleteFunc(mutants, func(m *mutant) bool { return !named[m.name] }), nil
}
