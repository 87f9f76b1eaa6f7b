package sheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var (
	ornaments = spelling.Pattern(`\s*\(.*\)$|[:*.]+$`)
	spaces    = strings.NewReplacer("_", " ", "-", " ")
	camelCase = spelling.Pattern(`(\p{Ll})(\p{Lu})`)
)

func headingForm(heading string) string {
	return spelling.Tidy(spaces.Replace(ornaments().ReplaceAllString(spelling.Look(spelling.Clip(heading)), "")))
}

// names reports whether a heading's form is the key or one of its synonyms.
func (h Heading) names(form string) bool {
	return form == notation.Words(h.key) || slices.Contains(h.synonyms, form) || slices.Contains(h.general, form)
}

// In returns the column of a header that has the heading, or else the only one that contains
// it, or else -1.
func (h Heading) In(header []string) int {
	if column := slices.IndexFunc(header, func(cell string) bool { return h.names(headingForm(cell)) }); column >= 0 {
		return column
	}
	contains := func(cell string) bool { return h.isAmong(wordsOf(cell)) }
	column := slices.IndexFunc(header, contains)
	if slices.ContainsFunc(header[column+1:], contains) {
		return -1
	}
	return column
}

// wordsOf returns those of a heading, in lower case and with a space on each side.
func wordsOf(heading string) string {
	text := spelling.Look(camelCase().ReplaceAllString(spelling.Clip(heading), "$1 $2"))
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return " " + strings.Join(words, " ") + " "
}

// isAmong reports whether a heading's words have a synonym, or the key even within a word, as
// "manacost" does.
func (h Heading) isAmong(words string) bool {
	isWord := func(synonym string) bool { return strings.Contains(words, " "+synonym+" ") }
	return !h.isExact && (strings.Contains(words, h.key) || slices.ContainsFunc(h.synonyms, isWord))
}
