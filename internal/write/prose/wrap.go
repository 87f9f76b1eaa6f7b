package prose

import (
	"strings"
)

// Width is that of the terminal for which text is wrapped.
const Width = 80

// Wrap breaks each line between words, to fit a width. It keeps indentation. Measure
// gives the width of a word.
func Wrap(text string, width int, measure func(string) int) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		indent := paragraph[:len(paragraph)-len(strings.TrimLeft(paragraph, " "))]
		line, used := indent, len(indent)
		for word := range strings.FieldsSeq(paragraph) {
			wide := measure(word)
			switch {
			case line == indent:
			case used+1+wide > width:
				lines = append(lines, line)
				line, used = indent, len(indent)
			default:
				line += " "
				used++
			}
			line += word
			used += wide
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
