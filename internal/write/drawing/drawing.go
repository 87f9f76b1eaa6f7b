// Package drawing has what the games share in drawing a board as text.
package drawing

import (
	"cmp"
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

// Row adds some cards after a title, as many on a line as fit, unless there are none.
func (d *Drawing) Row(title string, cards []string) {
	if len(cards) == 0 {
		return
	}
	line := cmp.Or(title, " ") + " " + cards[0]
	for _, card := range cards[1:] {
		if longer := line + "; " + card; columns(longer) < prose.Width {
			line = longer
		} else {
			d.Line(line + ";")
			line = "  " + card
		}
	}
	d.Line(line)
}

// Copies puts a count in front of a card's text, if there are several.
func Copies(count int, card string) string {
	return prose.If(count > 1, fmt.Sprint(count, " x ")) + card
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
