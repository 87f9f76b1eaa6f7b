package report

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/duelrules/duelrules/internal/input"
)

// Width is that of the terminal for which text is wrapped.
const Width = 80

// SampleNotice goes under a result that rests on sample cards.
const SampleNotice = "This uses sample cards: their numbers are not official."

func steers(r rune) bool { return r != '\n' && input.Unprintable(r) }

// Plain spells out whatever could steer a terminal, line ends aside.
func Plain(text string) string {
	return plainJSON(strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\t", " "))
}

// plainJSON keeps the meaning of JSON, where such characters stand only in strings.
func plainJSON(text string) string {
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
	if cell = Plain(cell); input.LooksLikeFormula(cell) && !number.MatchString(cell) {
		cell = "'" + cell
	}
	if strings.ContainsAny(cell, ",;\"\n") {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}
