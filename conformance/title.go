package conformance

import (
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// uniqueNames hands out each name once. Its zero value has handed out none.
type uniqueNames struct {
	// next has, for each name that is taken, the number to try after it.
	next map[string]int
}

func (u *uniqueNames) has(name string) bool { return u.next[name] > 0 }

// take returns a name, or else that with the first free number after it, as in "Name (2)".
func (u *uniqueNames) take(name string) string {
	if u.next == nil {
		u.next = map[string]int{}
	}
	free := name
	for u.has(free) {
		free = fmt.Sprintf("%s (%d)", name, u.next[name])
		u.next[name]++
	}
	u.next[free] = 2
	return free
}

// nameApart numbers the scenarios that have an earlier one's title. No other title changes.
func nameApart(all []*suite.Scenario) {
	var titles uniqueNames
	var repeats []*suite.Scenario
	for _, s := range all {
		if titles.has(s.Title()) {
			repeats = append(repeats, s)
		} else {
			titles.take(s.Title())
		}
	}
	for _, s := range repeats {
		s.Name += strings.TrimPrefix(titles.take(s.Title()), s.Title())
	}
}

// A titleList finds the titles of scenarios as people type them.
type titleList struct {
	all   []string
	exact map[string]bool
	roll  *spelling.Roll
}

func newTitleList(scenarios []*suite.Scenario) titleList {
	t := titleList{exact: map[string]bool{}}
	for _, s := range scenarios {
		t.all = append(t.all, s.Title())
		t.exact[s.Title()] = true
	}
	t.roll = spelling.NewRoll(t.all)
	return t
}

func (t titleList) find(typed string) (title string, found bool) {
	if t.exact[typed] {
		return typed, true
	}
	i, found := t.roll.Find(typed)
	if !found {
		return "", false
	}
	return t.all[i], true
}
