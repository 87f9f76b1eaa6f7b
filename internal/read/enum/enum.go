// Package enum gives small enumerations their text forms.
package enum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Names are the words for the values 0, 1, 2… of T. The word for 0 may be
// empty, where 0 means "none".
type Names[T ~uint8] struct {
	what  string
	words []string
}

// New returns the names of an enumeration; what describes it in errors.
func New[T ~uint8](what string, words ...string) Names[T] {
	return Names[T]{what, words}
}

// String returns v's word, or a description of a value that has none.
func (n Names[T]) String(v T) string {
	if int(v) >= len(n.words) {
		return fmt.Sprintf("%s(%d)", n.what, uint8(v))
	}
	return n.words[v]
}

// Check returns an error if v is not one of the values.
func (n Names[T]) Check(v T) error {
	if int(v) >= len(n.words) {
		return fmt.Errorf("unknown %s %d", n.what, uint8(v))
	}
	return nil
}

// Marshal implements MarshalText.
func (n Names[T]) Marshal(v T) ([]byte, error) {
	return []byte(n.String(v)), n.Check(v)
}

// Unmarshal implements UnmarshalText. Letter case does not matter, and spaces
// and underscores stand for hyphens.
func (n Names[T]) Unmarshal(v *T, text []byte) error {
	i := slices.Index(n.words, string(text))
	if i < 0 {
		i = slices.Index(n.words, Standard(string(text)))
	}
	if i < 0 {
		return mistake.Unknown(n.what, string(text), n.Words())
	}
	*v = T(i)
	return nil
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

// Standard returns a word in lower case, with hyphens for spaces and underscores.
func Standard(word string) string { return hyphens.Replace(spelling.Look(word)) }

// Words returns every word but the empty one.
func (n Names[T]) Words() []string {
	return slices.DeleteFunc(slices.Clone(n.words), func(word string) bool { return word == "" })
}
