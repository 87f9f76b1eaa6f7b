package prose

import (
	"strings"
	"unicode/utf8"
)

// Width is that of the terminal for which text is wrapped.
const Width = 80

// Wrap breaks each line between words, to fit a width. It keeps indentation.
func Wrap(text string, width int) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		indent := paragraph[:len(paragraph)-len(strings.TrimLeft(paragraph, " "))]
		line := indent
		for word := range strings.FieldsSeq(paragraph) {
			switch {
			case line == indent:
				line += word
			case utf8.RuneCountInString(line)+1+utf8.RuneCountInString(word) > width:
				lines = append(lines, line)
				line = indent + word
			default:
				line += " " + word
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
