package input

import (
	"bytes"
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

func (e *placed) Error() string {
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
	return b.String() + e.err.Error()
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

// Split returns the path that At gave err, and the error without its place.
func Split(err error) (path []any, cause error) {
	p := place(err)
	return p.path, p.err
}

// First returns the first error that is not nil.
func First(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// Range checks that the number under key lies from lowest to highest.
func Range(key string, n, lowest, highest int) error {
	if n < lowest || n > highest {
		return At(fmt.Errorf("%d is out of range; give %d to %d", n, lowest, highest), key)
	}
	return nil
}

func lineOf(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(max(offset, 0), len(data))], []byte("\n"))
}

// Most checks that the list under key has at most most items.
func Most(key string, n, most int) error {
	if n > most {
		return At(fmt.Errorf("%d entries are more than the limit of %d", n, most), key)
	}
	return nil
}
