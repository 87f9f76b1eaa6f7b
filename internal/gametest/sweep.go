package gametest

import (
	"os"
	"testing"
)

// Sweeping reports whether the tests try all their cases, as in "make sweep". Otherwise the slow
// ones try a fixed sample, so that "make test" is quick.
func Sweeping() bool { return os.Getenv("SWEEP") != "" }

// SweepOnly skips a slow test, of which a sample would show nothing, unless this is a sweep.
func SweepOnly(t *testing.T) {
	t.Helper()
	if !Sweeping() {
		t.Skip("make sweep runs this")
	}
}

// Sample returns one in so many of a slow test's cases, beginning at an offset, or in a sweep all.
func Sample[T any](cases []T, oneIn, offset int) (some []T) {
	if Sweeping() {
		return cases
	}
	for i := offset % oneIn; i < len(cases); i += oneIn {
		some = append(some, cases[i])
	}
	return some
}
