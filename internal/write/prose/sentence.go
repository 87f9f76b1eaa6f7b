// Package prose puts words together into English sentences, and wraps them.
package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Sentences joins parts as sentences, leaving out the empty ones.
func Sentences(parts ...string) string {
	var sentences []string
	for _, part := range parts {
		if part != "" {
			sentences = append(sentences, Capital(part)+".")
		}
	}
	return strings.Join(sentences, " ")
}

// List joins words with commas, each with a capital.
func List[Word ~string](words []Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = Capital(string(word))
	}
	return strings.Join(texts, ", ")
}

// Count returns a number with its noun, such as "1 card" or "2 cards".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// And joins parts as a sentence does: "a, b and c".
func And(parts ...string) string { return join(parts, " and ") }

// Or is And for "a, b or c".
func Or(parts ...string) string { return join(parts, " or ") }

func join(parts []string, last string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + last + parts[len(parts)-1]
}

// A Clause is an effect in words, under the words for its trigger, if it has one.
type Clause struct{ When, What string }

// Clauses returns a sentence for each run of clauses with the same trigger.
func Clauses(clauses []Clause) (sentences []string) {
	for i, c := range clauses {
		switch {
		case i > 0 && c.When == clauses[i-1].When:
			sentences[len(sentences)-1] += ", then " + c.What
		case c.When == "":
			sentences = append(sentences, c.What)
		default:
			sentences = append(sentences, c.When+": "+c.What)
		}
	}
	return sentences
}

// SampleNotice goes under a result that rests on sample cards.
const SampleNotice = "This uses sample cards: their numbers are not official."

// If returns words if they are due, and otherwise "".
func If(due bool, words string) string {
	if due {
		return words
	}
	return ""
}

// Commas joins parts with commas, leaving out the empty ones.
func Commas(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), ", ")
}

// Percent writes a chance to a tenth of a per cent. It never rounds to "0%" or "100%".
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.001:
		return "under 0.1%"
	case chance < 1 && chance > 0.999:
		return "over 99.9%"
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", 100*chance), ".0") + "%"
}

// Uncertain follows the words for a preview that is only a part of what an attack does.
const Uncertain = "; an effect may change that"
