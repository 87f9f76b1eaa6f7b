package spelling

import (
	"regexp"
	"sync"
)

// Pattern returns the function that gives an expression, compiled.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
