// Package shell writes the commands that a user is told to run.
package shell

import (
	"runtime"
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Command joins words into a line for the system's shell, with quotes where they are needed.
func Command(words ...string) string {
	quote := forPOSIX
	if runtime.GOOS == "windows" {
		quote = forCmd
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

var (
	plainWord    = spelling.Pattern(`^[\w./=-]+$`)
	plainInCmd   = spelling.Pattern(`^[\w./=:\\-]+$`)
	beforeAQuote = spelling.Pattern(`(\\*)("|%|$)`)
)

func forPOSIX(word string) string {
	if plainWord().MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// forCmd quotes for cmd, which knows no single quotes, and for the program that it starts,
// which takes a backslash before a quote for an escape. Cmd expands % even in quotes, so
// that goes outside them.
func forCmd(word string) string {
	if plainInCmd().MatchString(word) {
		return word
	}
	word = beforeAQuote().ReplaceAllString(word, "$1$1$2")
	return `"` + strings.NewReplacer(`"`, `"\^""`, `%`, `"^%"`).Replace(word) + `"`
}
