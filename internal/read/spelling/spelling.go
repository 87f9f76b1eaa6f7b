// Package spelling compares names as people type them, finds the nearest to a
// misspelt one, and quotes a user's text safely.
package spelling

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duelrules/duelrules/internal/limit"
)

// Fold returns the form in which names are one and the same: lower case, with single
// spaces and plain apostrophes. [Look] is for finding what a person has typed.
func Fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(Tidy(name)), "’", "'")
}

// Tidy trims a name and reduces each run of white space in it to one space.
func Tidy(name string) string {
	last := byte(' ')
	for i := range len(name) {
		if c := name[i]; c < ' ' || c >= utf8.RuneSelf || c == ' ' && (last == ' ' || i == len(name)-1) {
			return strings.Join(strings.Fields(name), " ")
		}
		last = name[i]
	}
	return name
}

// Unprintable reports whether r could steer a terminal or reorder its text.
func Unprintable(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
}

// Quote quotes a user's text for a message, shortened if it is long.
func Quote(text string) string {
	if short := Clip(text); len(short) < len(text) {
		return fmt.Sprintf("%q…", short)
	}
	return fmt.Sprintf("%q", text)
}

// Clip cuts a text to the length of the longest name.
func Clip(text string) string {
	count := 0
	for i := range text {
		count++
		if count > limit.NameRunes {
			return text[:i]
		}
	}
	return text
}

func steers(r rune) bool { return r != '\n' && Unprintable(r) }

// Plain spells out whatever could steer a terminal, line ends aside.
func Plain(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	return PlainJSON(strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\t", " "))
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// PlainJSON is Plain for JSON, whose meaning it keeps: such characters stand only
// in its strings.
func PlainJSON(text string) string {
	if !strings.ContainsFunc(text, steers) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if steers(r) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
