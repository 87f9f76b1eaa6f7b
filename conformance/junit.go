package conformance

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/duelrules/duelrules/internal/write/prose"
)

type junitSuite struct {
	Name     string       `xml:"name,attr"`
	Tests    int          `xml:"tests,attr"`
	Failures int          `xml:"failures,attr"`
	Errors   int          `xml:"errors,attr"` // always 0: whatever goes wrong is a failure
	Skipped  int          `xml:"skipped,attr"`
	Time     junitSeconds `xml:"time,attr"`
	Cases    []junitCase  `xml:"testcase"`
}

type junitCase struct {
	Class   string       `xml:"classname,attr"`
	Name    string       `xml:"name,attr"`
	Time    junitSeconds `xml:"time,attr"`
	Failure *junitNote   `xml:"failure"`
	Skipped *junitNote   `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

type junitSeconds time.Duration

// MarshalText writes no exponent, and the most decimals that the schema allows.
func (s junitSeconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.3f", time.Duration(s).Seconds()), nil
}

// JUnit returns the run as JUnit XML, valid under junit-10.xsd, the schema by which Jenkins
// checks it. That allows no file or line on a case, so a failure's text has them.
//
// Known failures, and scenarios that are unsupported
// or not judged, are skipped, and each of the run's own problems is a failure. No two cases
// have one name, as some readers would keep only the first.
func (r *Report) JUnit() ([]byte, error) {
	var suites []*junitSuite
	var names uniqueNames
	add := func(name string, c junitCase) {
		if len(suites) == 0 || suites[len(suites)-1].Name != name {
			suites = append(suites, &junitSuite{Name: name})
		}
		suites[len(suites)-1].add(c)
	}
	for _, result := range r.Results {
		c := junitCaseOf(result)
		if names.has(c.Name) { // a rule keeps it the same from run to run, as a number would not
			c.Name += " (" + c.Class + ")"
		}
		c.Name = names.take(c.Name)
		add(result.Game, c)
	}
	for _, problem := range slices.Concat(r.Problems, r.Open) {
		add("run", junitCase{Class: "run", Name: names.take(problem), Failure: &junitNote{Message: problem}})
	}
	data, err := xml.MarshalIndent(struct {
		XMLName xml.Name      `xml:"testsuites"`
		Suites  []*junitSuite `xml:"testsuite"`
	}{Suites: suites}, "", "  ")
	return []byte(xml.Header + string(data) + "\n"), err
}

func (s *junitSuite) add(c junitCase) {
	s.Tests++
	s.Time += c.Time
	s.Cases = append(s.Cases, c)
	if c.Failure != nil {
		s.Failures++
	} else if c.Skipped != nil {
		s.Skipped++
	}
}

func junitCaseOf(result Result) junitCase {
	c := junitCase{
		Class: classOf(result),
		Name:  result.Name,
		Time:  junitSeconds(result.Duration),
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
	return c
}

// classOf has a single dot, at which Jenkins splits a package from its class.
func classOf(result Result) string {
	rule := strings.ReplaceAll(string(result.Rule), ".", "_")
	return result.Game + "." + cmp.Or(rule, "no-rule")
}

func needsText(needs []string) string {
	return prose.If(len(needs) > 0, "needs "+prose.Commas(needs...))
}
