package spelling

import (
	"strings"
	"unicode/utf8"
)

// A spreadsheet runs a cell that begins with a sign, also once it has dropped the apostrophes
// in front. Some begin a new cell at each semicolon.
const signs = "=+＝＋－＠@-"

var (
	formula = Pattern(`^([' ]*[` + signs + `])|(;)('*[` + signs + `])`)
	defused = Pattern(`^'([' ]*[` + signs + `])|(;)'('*[` + signs + `])`)
)

// Defuse puts an apostrophe before whatever of a cell a spreadsheet would run as a formula.
func Defuse(cell string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(cell, "' "))
	if !strings.ContainsRune(signs, first) && !strings.Contains(cell, ";") { // which spares most cells the pattern
		return cell
	}
	return formula().ReplaceAllString(cell, "$2'$1$3")
}

// Undefuse takes those apostrophes away.
func Undefuse(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	return defused().ReplaceAllString(cell, "$2$1$3")
}
