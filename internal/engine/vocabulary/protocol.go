package vocabulary

import "slices"

// The prefixes that words have in the protocol, as in "do:destroy".
const (
	Kind     = "kind:"
	Keyword  = "keyword:"
	Trigger  = "when:"
	Deed     = "do:"
	Target   = "target:"
	Key      = "key:"
	Read     = "read:"
	State    = "is:"
	Position = "position:"
	Cause    = "from:"
	Zone     = "to:"
)

// Prefixed returns words as the protocol has them, without the empty ones.
func Prefixed[W ~string](prefix string, words ...W) (prefixed []string) {
	for _, word := range words {
		if word != "" {
			prefixed = append(prefixed, prefix+string(word))
		}
	}
	return prefixed
}

// Join returns the words of some lists, sorted and once each.
func Join(lists ...[]string) []string {
	words := slices.Concat(lists...)
	slices.Sort(words)
	return slices.Compact(words)
}
