// Package enum gives small enumerations their text forms.
package enum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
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
		i = slices.Index(n.words, hyphens.Replace(spelling.Fold(string(text))))
	}
	if i < 0 {
		return mistake.Unknown(n.what, string(text), n.Words())
	}
	*v = T(i)
	return nil
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

// Words returns every word but the empty one.
func (n Names[T]) Words() []string {
	return slices.DeleteFunc(slices.Clone(n.words), func(word string) bool { return word == "" })
}

// Pick checks that the word under a key of a card is among those allowed there,
// and rewrites it in its standard form. Allow "" to make the word optional.
func Pick[T ~string](word *T, key, whose string, allowed ...T) error {
	standard := T(hyphens.Replace(spelling.Fold(string(*word))))
	if slices.Contains(allowed, standard) {
		*word = standard
		return nil
	}
	var words []string
	for _, a := range allowed {
		if a != "" {
			words = append(words, string(a))
		}
	}
	switch {
	case len(words) == 0:
		return Unused(key, whose, true)
	case standard == "":
		return mistake.At(fmt.Errorf("%s needs one of: %s", whose, strings.Join(words, ", ")), key)
	}
	return mistake.At(fmt.Errorf("for %s, %w", whose, mistake.Unknown("word", string(*word), words)), key)
}

// PickAll is Pick for a list of words, from which it drops repeats.
func PickAll[T ~string](words *[]T, key, whose string, allowed ...T) error {
	var picked []T
	for _, word := range *words {
		if err := Pick(&word, key, whose, allowed...); err != nil {
			return err
		}
		if !slices.Contains(picked, word) {
			picked = append(picked, word)
		}
	}
	*words = picked
	return nil
}

// Unused returns an error if a key was given where it would have no meaning.
func Unused(key, whose string, given bool) error {
	if given {
		return mistake.At(fmt.Errorf("%s takes no %q", whose, key), key)
	}
	return nil
}

// Number checks the number under a key of a card: from least to the limit of a
// stat where it has a meaning, and left out elsewhere.
func Number(key, whose string, n int, meant bool, least int) error {
	if meant {
		return mistake.Range(key, n, least, limit.Stat)
	}
	return Unused(key, whose, n != 0)
}

// Choose notes a card's chosen target, if target is one, and refuses a second.
func Choose[T ~string](choice *T, target T, chosen []T) error {
	switch {
	case !slices.Contains(chosen, target):
	case *choice != "" && *choice != target:
		return mistake.At(fmt.Errorf("a card has one chosen target, and this one has %s already", *choice), "target")
	default:
		*choice = target
	}
	return nil
}
