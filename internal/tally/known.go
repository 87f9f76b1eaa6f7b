package tally

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/input"
	"github.com/duelrules/duelrules/internal/suite"
)

// ReadKnown reads a list of known failures: a scenario's title a line. Blank
// lines, and those that begin with #, are passed over.
func ReadKnown(path string) (titles []string, err error) {
	file, err := input.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := input.Text(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for line := range strings.Lines(string(text)) {
		if line = input.Tidy(line); line != "" && line[0] != '#' {
			titles = append(titles, line)
		}
	}
	return titles, nil
}

// Expect sets the known failures. Each must be the title of one of all the
// scenarios, selected or not.
func (s *Summary) Expect(titles []string, all []*suite.Scenario) {
	exists := map[string]bool{}
	for _, scenario := range all {
		exists[scenario.Title()] = true
	}
	s.known = map[string]bool{}
	for _, title := range titles {
		if exists[title] {
			s.known[title] = true
		} else {
			s.Problems = append(s.Problems, fmt.Sprintf("the known failure %s matches no scenario", input.Quote(title)))
		}
	}
}

// Accept makes every failure a known one, and returns the new list as a file.
// It keeps the entries of scenarios that did not run.
func (s *Summary) Accept() []byte {
	results, known := s.results, s.known
	for _, r := range results {
		delete(known, r.Title())
	}
	for _, r := range results {
		if r.Status == suite.Failed {
			known[r.Title()] = true
		}
	}
	*s = Summary{known: known}
	for _, r := range results {
		s.Add(r)
	}
	lines := []string{"# Scenarios that are known to fail, for duelrules conform --known-failing."}
	for title := range known {
		lines = append(lines, title)
	}
	slices.Sort(lines[1:])
	return []byte(strings.Join(lines, "\n") + "\n")
}
