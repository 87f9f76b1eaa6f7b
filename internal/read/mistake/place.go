package mistake

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// placed is an error with the place in the input that caused it.
type placed struct {
	name string // of the card that it is about, if any
	line int    // 0 if unknown
	path []any  // JSON keys (string) and list indexes (int)
	err  error
}

func (e *placed) Error() string {
	if e.name == "" {
		return e.where() + e.err.Error()
	}
	return spelling.Quote(e.name) + ", " + e.where() + e.err.Error()
}

func (e *placed) where() string {
	var b strings.Builder
	if e.line > 0 {
		fmt.Fprintf(&b, "line %d: ", e.line)
	}
	for i, step := range e.path {
		if key, ok := step.(string); !ok {
			fmt.Fprintf(&b, "[%d]", step)
		} else if i > 0 {
			b.WriteString("." + key)
		} else {
			b.WriteString(key)
		}
	}
	if len(e.path) > 0 {
		b.WriteString(": ")
	}
	return b.String()
}

func (e *placed) Unwrap() error { return e.err }

func place(err error) placed {
	if p, ok := err.(*placed); ok { //nolint:errorlint // a wrapped place is already part of a sentence
		return *p
	}
	return placed{err: err}
}

// At puts JSON keys and list indexes in front of err's place. Nil stays nil.
func At(err error, path ...any) error {
	if err == nil {
		return nil
	}
	return replace(err, func(p *placed) { p.path = slices.Concat(path, p.path) })
}

// replace changes the place of each of an error's mistakes.
func replace(err error, change func(*placed)) error {
	return Each(err, func(one error) error {
		p := place(one)
		change(&p)
		return &p
	})
}

// Of has err begin with the name of its card, unless that is empty. Nil stays nil.
func Of(name string, err error) error { return replace(err, func(p *placed) { p.name = name }) }

// Reword returns err with the same name, and with another place and cause. Nil stays nil.
func Reword(err error, words func(path []any, cause error) error) error {
	return replace(err, func(p *placed) { *p = placed{name: p.name, err: words(p.path, p.err)} })
}

// HasLine reports whether an error has been given its line.
func HasLine(err error) bool { return place(err).line > 0 }

// AtLine gives err a line number. Nil stays nil.
func AtLine(line int, err error) error { return replace(err, func(p *placed) { p.line = line }) }

// FromLine is for an error in a part of a file that begins at a line: it counts err's line
// from there, or gives it that one. Nil stays nil.
func FromLine(first int, err error) error {
	return replace(err, func(p *placed) { p.line = first + max(0, p.line-1) })
}

// Split returns the path that At gave err, and the error without its place.
func Split(err error) (path []any, cause error) {
	p := place(err)
	return p.path, p.err
}

// Place returns the words for the place of an error, or of one that it wraps, as they stand
// before its cause; and the first key of that place.
func Place(err error) (words, key string) {
	var p *placed
	if !errors.As(err, &p) {
		return "", ""
	}
	if len(p.path) > 0 {
		key, _ = p.path[0].(string)
	}
	return p.where(), key
}

// Cause returns err without the place that At gave it.
func Cause(err error) error { return place(err).err }

// InFile puts a file's name, unless that is empty, in front of err. Nil stays nil.
func InFile(name string, err error) error {
	if err == nil || name == "" {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}
