package tally

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/suite"
)

// ReadKnown reads a list of known failures: a scenario's title a line. Its
// other lines are blank, or remarks, which begin with #.
func ReadKnown(path string) (lines []string, err error) {
	file, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for line := range strings.Lines(string(text)) {
		if line = spelling.Tidy(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// Expect sets the known failures. Each must be the title of one of all the
// scenarios, selected or not.
func (s *Summary) Expect(lines []string, all []*suite.Scenario) {
	exists := map[string]bool{}
	for _, scenario := range all {
		exists[scenario.Title()] = true
	}
	s.known = map[string]bool{}
	for _, line := range lines {
		switch {
		case line[0] == '#':
			s.remarks = append(s.remarks, line)
		case exists[line]:
			s.known[line] = true
		default:
			s.Problems = append(s.Problems, fmt.Sprintf("the known failure %s matches no scenario", spelling.Quote(line)))
		}
	}
}

const heading = "# Scenarios that are known to fail, for duelrules conform --known-failing."

// Replaceable reports whether the lines given to Expect were a list of known
// failures, or nothing, and not some other file.
func (s *Summary) Replaceable() bool {
	return len(s.known) > 0 || len(s.Problems) == 0 || slices.Contains(s.remarks, heading)
}

// Accept makes every failure a known one, and returns the new list as a file.
// It keeps the remarks, and the entries of scenarios that did not run.
func (s *Summary) Accept() []byte {
	results, known, remarks := s.results, s.known, s.remarks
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
	if !slices.Contains(remarks, heading) {
		remarks = append([]string{heading}, remarks...)
	}
	lines := append(remarks, slices.Sorted(maps.Keys(known))...)
	return []byte(strings.Join(lines, "\n") + "\n")
}
