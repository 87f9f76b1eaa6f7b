package practice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

const (
	// screenLines are those of a terminal of 24, above the prompt.
	screenLines = 23
	// The bot's last turn is given at least the first of these before the menu has any to spare.
	lastTurnLines, mostLastTurnLines = 2, 5
)

func linesOf(parts ...string) (lines int) {
	for _, part := range parts {
		if part != "" {
			lines += strings.Count(part, "\n") + 1
		}
	}
	return lines
}

// hasRoom reports whether some parts leave room for the bot's last turn.
func hasRoom(parts ...string) bool { return linesOf(parts...)+lastTurnLines <= screenLines }

// showScreen prints the bot's last turn, the board and a menu, and then a legend if there is room.
// Where the board and the menu cannot both fit, the board scrolls away first.
func (d *Duel) showScreen(board, menu, legend string) {
	if !hasRoom(board, menu, legend) {
		legend = ""
	}
	spare := screenLines - linesOf(board, menu, legend)
	lastTurn := d.lastTurn().tell(min(spare, mostLastTurnLines))
	parts := []string{lastTurn, board, menu, legend}
	if spare < linesOf(lastTurn) {
		parts = []string{board, lastTurn, menu}
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	d.isFull = linesOf(parts...)+len(parts) > screenLines
	if d.isFull {
		d.out.Code(strings.Join(parts, "\n"))
	} else {
		d.out.Code(strings.Join(parts, "\n\n"))
	}
}

// listOf lays out choices of one action each, a line each, with what their attacks would do.
func (d *Duel) listOf(choices []anygame.Choice) string {
	const indent = "       "
	var lines []string
	for i, choice := range choices {
		action := fmt.Sprintf("%3d  %s", i+1, choice.Actions[0])
		line := action
		if foreseen := d.State().Foresee(choice.Actions[0]); foreseen != "" {
			line += "  [" + foreseen + "]"
		}
		if line != action && !fits(line) {
			foreseen := printer.Wrap(strings.TrimPrefix(line, action), prose.Width-len(indent))
			line = action + "\n" + indent + strings.ReplaceAll(foreseen, "\n", "\n"+indent)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// A menu has three columns. A long entry pushes the next along, or onto the next line.
const (
	menuColumns = 3
	columnWidth = 26
	gap         = "  "
)

// columnsOf lays choices out in few lines. One that cannot be played shows no number.
func columnsOf(choices []anygame.Choice) string {
	var lines, row []string
	for i, choice := range choices {
		number := "-"
		if len(choice.Actions) > 0 {
			number = strconv.Itoa(i + 1)
		}
		cell := fmt.Sprintf("%2s %s", number, strings.TrimSpace(choice.Name+" "+choice.Stats))
		if len(row) == menuColumns || len(row) > 0 && !fits(strings.Join(row, gap)+gap+cell) {
			lines = append(lines, aligned(row))
			row = nil
		}
		row = append(row, cell)
	}
	return strings.Join(append(lines, aligned(row)), "\n")
}

func fits(line string) bool { return twwidth.Width(line) <= prose.Width }

// aligned starts each cell as near its column as the rest of the row allows.
func aligned(row []string) string {
	line := row[0]
	for i := 1; i < len(row); i++ {
		line += gap
		start := min(i*columnWidth, prose.Width-twwidth.Width(strings.Join(row[i:], gap)))
		line += strings.Repeat(" ", max(0, start-twwidth.Width(line))) + row[i]
	}
	return line
}
