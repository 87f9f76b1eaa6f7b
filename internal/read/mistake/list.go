package mistake

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
)

// A List gathers the mistakes of one file, so that they can all be mended at once.
type List struct {
	found []numbered
	more  int
}

type numbered struct {
	number int
	err    error
}

// Add notes the mistake in the line or row of a number. Nil is none.
func (l *List) Add(number int, err error) {
	switch {
	case err == nil:
	case l.Full():
		l.more++
	default:
		l.found = append(l.found, numbered{number, err})
	}
}

// Full reports whether further mistakes are only counted, and so need no explaining.
func (l *List) Full() bool { return len(l.found) >= limit.Mistakes }

// Err returns nil for no mistake, the error of one, or an error with a line for each.
func (l *List) Err() error {
	slices.SortStableFunc(l.found, func(a, b numbered) int { return a.number - b.number })
	switch len(l.found) {
	case 0:
		return nil
	case 1:
		return l.found[0].err
	}
	all := several{more: l.more}
	for _, one := range l.found {
		all.errs = append(all.errs, one.err)
	}
	return all
}

type several struct {
	errs []error
	more int
}

func (s several) Error() string {
	lines := []string{fmt.Sprintf("%d mistakes:", len(s.errs)+s.more)}
	for _, err := range s.errs {
		lines = append(lines, "  "+err.Error())
	}
	if s.more > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", s.more))
	}
	return strings.Join(lines, "\n")
}

func (s several) Unwrap() []error { return s.errs }
