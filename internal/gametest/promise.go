package gametest

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// update, which "make docs" sets, has the tests write what they would check.
var update = os.Getenv("UPDATE_DOCS") != ""

// Generated compares a committed file with what the code gives now.
func Generated(t *testing.T, path, want string) {
	t.Helper()
	if update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := os.ReadFile(path) // a missing file is a stale one
	lines := strings.Split(string(got)+"\n(the end)", "\n")
	wanted := strings.Split(want+"\n(the end)", "\n")
	for i := range min(len(lines), len(wanted)) {
		if lines[i] != wanted[i] {
			t.Errorf("%s:%d is stale; if the change is meant, run `make docs`\n has: %s\nwant: %s",
				path, i+1, lines[i], wanted[i])
			return
		}
	}
}

// Promised checks that every line of a record is still true, and that every true line is
// recorded. Updating adds lines. It takes one away only if the pattern in REMOVE matches it,
// so that nothing goes by accident.
func Promised(t *testing.T, path string, lines []string) {
	t.Helper()
	old, _ := os.ReadFile(path) // a missing file is an empty record
	for line := range strings.Lines(string(old)) {
		line = strings.TrimSuffix(line, "\n")
		if !slices.Contains(lines, line) && !isRemovedOnPurpose(t, line) {
			t.Errorf("%s: this is gone: %s\n%s", path, line, howToRemove)
		}
	}
	if !t.Failed() {
		Generated(t, path, strings.Join(slices.Compact(slices.Sorted(slices.Values(lines))), "\n")+"\n")
	}
}

const howToRemove = "If that is meant, run `make docs REMOVE=PATTERN`. " +
	"If the manual shows it, also give the upgrade step in CHANGELOG.md."

func isRemovedOnPurpose(t *testing.T, line string) bool {
	pattern := os.Getenv("REMOVE")
	if !update || pattern == "" {
		return false
	}
	matches, err := regexp.MatchString(pattern, line)
	Must(t, err)
	return matches
}
