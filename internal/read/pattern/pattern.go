// Package pattern compiles regular expressions when they are first used, so that a
// short command does not wait for those that it never needs.
package pattern

import (
	"regexp"
	"sync"
)

// Lazy returns the function that gives an expression, compiled.
func Lazy(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
