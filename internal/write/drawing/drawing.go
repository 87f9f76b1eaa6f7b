// Package drawing has what the games share in drawing a board as text.
package drawing

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Drawing is the lines of a board.
type Drawing struct{ lines []string }

// Line adds a line, with those of some remarks that are not empty, each after a comma.
func (d *Drawing) Line(text string, remarks ...string) {
	d.lines = append(d.lines, prose.Commas(append([]string{text}, remarks...)...))
}

// Gap adds an empty line.
func (d *Drawing) Gap() { d.lines = append(d.lines, "") }

// Zone adds a zone's cards, sorted and counted, unless it shows none.
func (d *Drawing) Zone(title string, names []string) {
	if len(names) > 0 {
		wrapped := prose.Wrap("  "+title+": "+notation.Sorted(names), prose.Width-2, columns)
		d.Line(strings.ReplaceAll(wrapped, "\n", "\n  "))
	}
}

// End adds the outcome, if there is one, and returns the whole.
func (d *Drawing) End(outcome core.Outcome) string {
	if outcome.Over() {
		d.Gap()
		d.Line(fmt.Sprintf("The end: %v (%s).", outcome, outcome.Rule))
	}
	return strings.Join(d.lines, "\n")
}

// columns is the width of a word in a terminal. A game may not import the table library, which
// measures all other text.
func columns(word string) (n int) {
	for _, r := range spelling.Look(word) {
		n++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
	}
	return n
}
