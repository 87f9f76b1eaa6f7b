package spelling

import (
	"strings"
	"unicode"
)

// Letters returns a name's letters alone, folded, so that "Kings-Hall" is as "King's Hall".
func Letters(name string) string {
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	return strings.Join(strings.FieldsFunc(Fold(name), isNoLetter), "")
}

// IsOneOf reports whether a name has the same [Letters] as one of some others.
func IsOneOf(name string, others []string) bool {
	for _, other := range others {
		if Letters(name) == Letters(other) {
			return true
		}
	}
	return false
}
