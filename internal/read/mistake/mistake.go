// Package mistake words the errors in what people give us: each names its cause,
// its place and, where there is one, the nearest valid name.
package mistake

import (
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Unknown returns the error for a word that is not among the valid ones. It
// suggests the nearest, and lists them all when they are few.
func Unknown(what, word string, valid []string) error {
	message := fmt.Sprintf("unknown %s %s", what, spelling.Quote(word))
	nearest, similar := spelling.Nearest(word, valid)
	switch {
	case len(valid) == 0:
		return fmt.Errorf("%s; there are none", message)
	case similar:
		return fmt.Errorf("%s; did you mean %q?", message, nearest)
	case len(valid) <= 20:
		return fmt.Errorf("%s; use one of: %s", message, strings.Join(valid, ", "))
	}
	return fmt.Errorf("%s; the nearest is %q", message, nearest)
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
		return outOfRange(key, n, lowest, highest)
	}
	return nil
}

// outOfRange stands apart so that Range is small enough to be inlined.
func outOfRange(key string, n, lowest, highest int) error {
	return At(fmt.Errorf("%d is out of range; give %d to %d", n, lowest, highest), key)
}

// Most checks that the list under key has at most most items.
func Most(key string, n, most int) error {
	if n > most {
		return At(fmt.Errorf("%d entries are more than the limit of %d", n, most), key)
	}
	return nil
}
