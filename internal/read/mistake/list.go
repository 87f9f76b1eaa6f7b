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
	more  bool
}

type numbered struct {
	number int
	err    error
}

// Add notes the mistake in the line or row of a number. Nil is none.
func (l *List) Add(number int, err error) {
	switch {
	case err == nil:
	case len(l.found) == limit.Mistakes:
		l.more = true
	default:
		l.found = append(l.found, numbered{number, err})
	}
}

// Full reports whether there are more mistakes than it lists, so that reading on is of no use.
func (l *List) Full() bool { return l.more }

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

// Each returns an error with each of its mistakes changed: those of a [List], or else itself. Nil stays nil.
func Each(err error, change func(error) error) error {
	all, isList := err.(several) //nolint:errorlint // a wrapped list is already part of a sentence
	switch {
	case err == nil:
		return nil
	case !isList:
		return change(err)
	}
	changed := several{more: all.more}
	for _, one := range all.errs {
		changed.errs = append(changed.errs, change(one))
	}
	return changed
}

// All returns the mistakes of a [List]'s error, or else the error itself, or none for nil.
func All(err error) (all []error) {
	_ = Each(err, func(one error) error { // which changes none
		all = append(all, one)
		return one
	})
	return all
}

type several struct {
	errs []error
	more bool
}

func (s several) Error() string {
	lines := []string{fmt.Sprintf("%d mistakes:", len(s.errs))}
	for _, err := range s.errs {
		lines = append(lines, "  "+err.Error())
	}
	if s.more {
		lines[0] = "more than " + lines[0]
		lines = append(lines, "  and more; the rest of the file is not checked")
	}
	return strings.Join(lines, "\n")
}

func (s several) Unwrap() []error { return s.errs }
