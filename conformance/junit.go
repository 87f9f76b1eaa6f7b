package conformance

import (
	"encoding/xml"

	"github.com/duelrules/duelrules/internal/write/prose"
)

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string     `xml:"classname,attr"`
	Name    string     `xml:"name,attr"`
	File    string     `xml:"file,attr,omitempty"`
	Line    int        `xml:"line,attr,omitempty"`
	Failure *junitNote `xml:"failure"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit returns the run as JUnit XML. Known failures, and scenarios that are unsupported
// or not judged, are skipped, and each of the run's own problems is a failure.
func (r *Report) JUnit() ([]byte, error) {
	var suites []*junitSuite
	add := func(name string, c junitCase) {
		if len(suites) == 0 || suites[len(suites)-1].Name != name {
			suites = append(suites, &junitSuite{Name: name})
		}
		last := suites[len(suites)-1]
		last.Tests = last.Tests + 1
		last.Cases = append(last.Cases, c)
		if c.Failure != nil {
			last.Failures++
		} else if c.Skipped != nil {
			last.Skipped++
		}
	}
	for _, result := range r.Results {
		c := junitCase{
			Class: result.Game + "." + string(result.Rule),
			Name:  result.Name,
			File:  result.File,
			Line:  result.Line,
		}
		switch {
		case result.Status == Unsupported:
			c.Skipped = &junitNote{"unsupported: " + result.Err.Error(), needsText(result.Needs)}
		case result.Status == NotJudged:
			c.Skipped = &junitNote{"not judged: " + result.Err.Error(), needsText(result.Needs)}
		case result.Status == Failed && result.Known:
			c.Skipped = &junitNote{Message: "known to fail"}
		case result.Status == Failed:
			c.Failure = &junitNote{result.Step, result.Explanation}
		}
		add(result.Game, c)
	}
	for _, problem := range r.Problems {
		add("run", junitCase{Class: "run", Name: problem, Failure: &junitNote{Message: problem}})
	}
	data, err := xml.MarshalIndent(struct {
		XMLName xml.Name      `xml:"testsuites"`
		Suites  []*junitSuite `xml:"testsuite"`
	}{Suites: suites}, "", "  ")
	return []byte(xml.Header + string(data) + "\n"), err
}

func needsText(needs []string) string {
	return prose.If(len(needs) > 0, "needs "+prose.Commas(needs...))
}
