package printer

import (
	"strings"

	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var (
	markdownEscapes = strings.NewReplacer(
		`\`, `\\`, "|", `\|`, "<", "&lt;", ">", "&gt;", "&", "&amp;",
		"`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "#", `\#`,
	)
	number = pattern.Lazy(`^-\d+$`)
)

func escapeMarkdown(text string) string { return markdownEscapes.Replace(text) }

// escapeCSV puts an apostrophe before what a spreadsheet would run as a formula.
// Semicolons are quoted too, as some spreadsheets split at them.
func escapeCSV(cell string) string {
	cell = spelling.Plain(cell)
	if spelling.LooksLikeFormula(cell) && !number().MatchString(cell) {
		cell = "'" + cell
	}
	if strings.ContainsAny(cell, ",;\"\n") {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}
