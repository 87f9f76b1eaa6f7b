package mistake

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// placed is an error with the place in the input that caused it.
type placed struct {
	line int   // 0 if unknown
	path []any // JSON keys (string) and list indexes (int)
	err  error
}

func (e *placed) Error() string { return e.where() + e.err.Error() }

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
	p := place(err)
	p.path = slices.Concat(path, p.path)
	return &p
}

// AtLine gives err a line number. Nil stays nil.
func AtLine(line int, err error) error {
	if err == nil {
		return nil
	}
	p := place(err)
	p.line = line
	return &p
}

// FromLine is for an error in a part of a file that begins at a line: it counts err's line
// from there, or gives it that one. Nil stays nil.
func FromLine(first int, err error) error { return AtLine(first+max(0, place(err).line-1), err) }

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
