package conformance

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

const knownHeading = "# Scenarios that are known to fail, for duelrules conform --known-failing."

// A knownList is a list of known failures: a scenario's title a line. Its other lines
// are blank, or remarks, which begin with #.
type knownList struct {
	titles  map[string]bool
	remarks []string
	strays  []string // the first lines that match no scenario
	kind    safefile.Kind
}

// readKnown reads the list of a suite. Each title must be that of one of all the
// scenarios, picked or not.
func readKnown(config SuiteConfig, all []*suite.Scenario) (knownList, error) {
	path := config.KnownFailing
	if path == "" && config.WriteKnownFailing {
		return knownList{}, errors.New("writing the known failures needs the path of their list")
	}
	if path == "" {
		return knownList{}, nil
	}
	titles := newTitleList(all)
	kind := titles.kindOfList()
	kind.Force = config.Force
	empty := knownList{titles: map[string]bool{}, kind: kind}
	if config.WriteKnownFailing {
		if err := kind.Check(path); err != nil {
			return knownList{}, err
		}
		if !safefile.IsOnDisk(path) {
			return empty, nil
		}
	}
	list, err := readList(path, titles)
	isNoList := err != nil || list.isOtherFile() && len(list.titles) == 0
	if config.WriteKnownFailing && isNoList { // so the writing has been forced
		return empty, nil
	}
	list.kind = kind
	return list, err
}

func readList(path string, titles titleList) (knownList, error) {
	file, err := textfile.Read(path)
	if err != nil {
		return knownList{}, err
	}
	text, err := textfile.Decode(file)
	return parseKnown(string(text), titles), mistake.InFile(path, err)
}

// kindOfList is the kind of file that has our heading, or else only titles and remarks.
func (t titleList) kindOfList() safefile.Kind {
	return safefile.Kind{Other: "has lines that are no known failures", Matches: func(file io.Reader) bool {
		data, badFile := textfile.ReadAll(file)
		text, badText := textfile.Decode(data)
		return badFile == nil && badText == nil && !parseKnown(string(text), t).isOtherFile()
	}}
}

func parseKnown(text string, titles titleList) knownList {
	list := knownList{titles: map[string]bool{}}
	for line := range strings.Lines(text) {
		line = spelling.Tidy(line)
		switch title, isTitle := titles.find(line); {
		case line == "":
		case line[0] == '#':
			list.remarks = append(list.remarks, line)
		case isTitle:
			list.titles[title] = true
		case len(list.strays) < limit.Mistakes:
			list.strays = append(list.strays, line)
		}
	}
	return list
}

func (l knownList) isOtherFile() bool {
	return len(l.strays) > 0 && !slices.Contains(l.remarks, knownHeading)
}

// problems returns what is wrong with the list, in the light of a run.
func (l knownList) problems(results []Result) (problems []string) {
	for _, line := range l.strays {
		problems = append(problems, fmt.Sprintf("the known failure %s matches no scenario", spelling.Quote(line)))
	}
	for _, r := range results {
		if r.Known && r.Status == Passed {
			problems = append(problems,
				spelling.Quote(r.Title)+" is listed as failing, and passes; take it off the list")
		}
	}
	return problems
}

// accept marks each failure of a run as known, and returns the new list as a file. It
// keeps the remarks, and the titles of scenarios that did not run.
func (l knownList) accept(results []Result) []byte {
	titles := maps.Clone(l.titles)
	for _, r := range results {
		delete(titles, r.Title)
	}
	for i, r := range results {
		results[i].Known = r.Status == Failed
		if r.Status == Failed {
			titles[r.Title] = true
		}
	}
	lines := slices.Concat(l.remarks, slices.Sorted(maps.Keys(titles)))
	if !slices.Contains(lines, knownHeading) {
		lines = slices.Insert(lines, 0, knownHeading)
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}
