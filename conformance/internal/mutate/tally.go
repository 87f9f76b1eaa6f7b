package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/duelrules/duelrules/conformance/internal/mutate/overlay"
	"github.com/duelrules/duelrules/conformance/internal/mutate/trial"
)

type verdict string

const (
	byWritten    verdict = "killed by the written level"
	byRulings    verdict = "killed by the rulings"
	excused      verdict = "killed by the rulings, with written scenarios not judged"
	byProperties verdict = "killed by the properties"
	equivalent   verdict = "equivalent"
	survived     verdict = "survived"
	broken       verdict = "does not compile"
)

func verdictOf(outcome trial.Outcome, isListed bool) verdict {
	switch {
	case outcome.Passed && isListed:
		return equivalent
	case outcome.Passed:
		return survived
	case outcome.Stage == trial.Rulings:
		return byRulings
	case outcome.Stage == trial.Excused:
		return excused
	case outcome.Stage == trial.Properties:
		return byProperties
	}
	return byWritten
}

// readEquivalent returns the names of a folder's mutants that have been shown to play the
// same game. In their list, an indented line is the reason for the names above it.
func readEquivalent(folder string) (map[string]bool, error) {
	text, err := os.ReadFile(filepath.Join(overlay.Folder, filepath.Base(folder), "equivalent.txt"))
	names := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, folder+"/") {
			names[strings.TrimSpace(line)] = true
		}
	}
	return names, err
}

// A tally counts verdicts, by folder, by kind, and in all.
type tally map[string]map[verdict]int

const all = "all"

func (t tally) add(m *mutant, v verdict) {
	for _, key := range []string{m.file.folder(), string(m.kind), all} {
		if t[key] == nil {
			t[key] = map[verdict]int{}
		}
		t[key][v]++
	}
}

func (t tally) print() error {
	keys := slices.Clone(folders)
	for _, k := range kinds {
		keys = append(keys, string(k))
	}
	var b strings.Builder
	b.WriteString("\tmutants\tequivalent\twritten\trulings\tproperties\tsurvived\tkilled\tdo not compile\n")
	for _, key := range append(keys, all) {
		if c := t[key]; c != nil {
			killed := c[byWritten] + c[byRulings] + c[excused] + c[byProperties]
			fmt.Fprintf(&b, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.1f%%\t%d\n", key, killed+c[survived]+c[equivalent],
				c[equivalent], c[byWritten], c[byRulings]+c[excused], c[byProperties], c[survived],
				100*float64(killed)/float64(max(1, killed+c[survived])), c[broken])
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, b.String())
	return errors.Join(err, table.Flush())
}
