// Package fieldcheck checks the fields of a card, a deck or a position. Each error
// has the field's JSON key as its place.
package fieldcheck

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/enum"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Pick checks that the word under a key of a card is among those allowed there,
// and rewrites it in its standard form. Allow "" to make the word optional.
func Pick[T ~string](word *T, key, whose string, allowed ...T) error {
	standard := T(enum.Standard(string(*word)))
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
	return mistake.At(&BadWord{Word: string(*word), Key: key, Whose: whose, Allowed: words}, key)
}

// A BadWord is the error for a word that is not allowed under a key.
type BadWord struct {
	Word, Key, Whose string
	Allowed          []string
	// Reason, unless empty, says why a word that the game has does not fit there.
	Reason string
}

func (b *BadWord) Error() string {
	const mostListed = 10
	if b.Reason == "" {
		return fmt.Sprintf("for %s, %v", b.Whose, mistake.Unknown("word", b.Word, b.Allowed))
	}
	message := fmt.Sprintf("%s does not fit %s: %s", spelling.Quote(b.Word), b.Whose, b.Reason)
	if len(b.Allowed) > mostListed {
		return message
	}
	return message + "; use one of: " + strings.Join(b.Allowed, ", ")
}

// Because gives the error of a [Pick] its reason, if it is about a word. Any other stays as it is.
func Because(err error, reason func(word string) string) error {
	if bad := new(BadWord); errors.As(err, &bad) && bad.Reason == "" {
		bad.Reason = reason(enum.Standard(bad.Word))
	}
	return err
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
	if meant && n == 0 && least > 0 {
		return mistake.At(fmt.Errorf("0 is out of range; %s needs %q, from %d to %d", whose, key, least, limit.Stat), key)
	}
	if meant {
		return mistake.Range(key, n, least, limit.Stat)
	}
	return Unused(key, whose, n != 0)
}

// Choose notes a card's chosen target, and refuses a second.
func Choose[T ~string](choice *T, target T) error {
	if *choice != "" && *choice != target {
		return mistake.At(fmt.Errorf("a card has one chosen target, and this one has %s already", *choice), "target")
	}
	*choice = target
	return nil
}

// Each returns a copy of a card's list in which tidy has rewritten each
// item. The list is under key, and may have at most most items.
func Each[T any](list []T, key string, most int, tidy func(i int, item *T) error) ([]T, error) {
	if len(list) == 0 {
		return nil, nil
	}
	if err := mistake.Most(key, len(list), most); err != nil {
		return nil, err
	}
	list = slices.Clone(list)
	for i := range list {
		if err := tidy(i, &list[i]); err != nil {
			return nil, mistake.At(err, key, i)
		}
	}
	return list, nil
}

// Label checks a short text of a card, such as its name or element.
func Label(text string) error {
	switch {
	case utf8.RuneCountInString(text) > limit.NameRunes:
		return fmt.Errorf("%s is longer than the limit of %d characters", spelling.Quote(text), limit.NameRunes)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, spelling.Unprintable):
		return fmt.Errorf("%q holds a character that cannot be printed", text)
	}
	return nil
}
