package printer

import (
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

var (
	markdownEscapes = strings.NewReplacer(
		`\`, `\\`, "|", `\|`, "<", "&lt;", ">", "&gt;", "&", "&amp;",
		"`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "#", `\#`,
	)
	// A line that begins so would be an item of a list, a rule, or the underline of a heading.
	numberedItem = spelling.Pattern(`(?m)^ *(\d+)([.)]( |$))`)
	markedLine   = spelling.Pattern(`(?m)^ *([-+]( |$)|[-=][-= ]*$)`)
	number       = spelling.Pattern(`^-\d+$`)
)

func escapeMarkdown(text string) string { return markdownEscapes.Replace(text) }

// escapeMarkdownLine is escapeMarkdown for text that begins a line.
func escapeMarkdownLine(text string) string {
	text = numberedItem().ReplaceAllString(escapeMarkdown(text), `$1\$2`)
	return markedLine().ReplaceAllString(text, `\$1`)
}

// escapeCSV keeps a spreadsheet from running a cell as a formula.
func escapeCSV(cell string) string {
	if strings.HasPrefix(cell, "-") && number().MatchString(cell) {
		return cell
	}
	return spelling.Defuse(spelling.Plain(cell))
}
