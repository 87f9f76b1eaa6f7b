package report

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Width is that of the terminal for which text is wrapped.
const Width = 80

// SampleNotice goes under a result that rests on sample cards.
const SampleNotice = "This uses sample cards: their numbers are not official."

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
				lines, line = append(lines, line), indent+word
			default:
				line += " " + word
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

var (
	markdownEscapes = strings.NewReplacer(
		`\`, `\\`, "|", `\|`, "<", "&lt;", ">", "&gt;", "&", "&amp;",
		"`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "#", `\#`,
	)
	number = regexp.MustCompile(`^-\d+$`)
)

func escapeMarkdown(text string) string { return markdownEscapes.Replace(text) }

// escapeCSV puts an apostrophe before what a spreadsheet would run as a formula.
// Semicolons are quoted too, as some spreadsheets split at them.
func escapeCSV(cell string) string {
	if cell = spelling.Plain(cell); spelling.LooksLikeFormula(cell) && !number.MatchString(cell) {
		cell = "'" + cell
	}
	if strings.ContainsAny(cell, ",;\"\n") {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}
