package practice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/story"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// screenLines are those of a terminal of 24, above the prompt and its empty line.
const screenLines = 22

// showMenu prints the board and what the person can do.
func (d *Duel) showMenu() {
	if menu, hasMenu := d.State().Menu(); hasMenu {
		d.showScreen(d.withLastMove(menu.Board), columnsOf(menu.Choices)+"\n"+menu.Legend)
	} else {
		d.showScreen(d.State().Board(d.Human), story.Menu(d.State(), true))
	}
}

// withLastMove adds the bot's last move to a board's first line, as a full screen hides the narration.
func (d *Duel) withLastMove(board string) string {
	var last anygame.Entry
	for entry := range d.LogFor(d.Human, d.Steps()-1) {
		last = entry
		break
	}
	if d.Steps() == 1 || last.Player == d.Human || len(last.Events) == 0 {
		return board
	}
	first, rest, _ := strings.Cut(board, "\n")
	return fmt.Sprintf("%s (%s)\n%s", first, last.Events[0].Text, rest)
}

// showScreen keeps the board in sight: it comes last if the two do not fit.
func (d *Duel) showScreen(board, menu string) {
	switch lines := strings.Count(board+menu, "\n") + 2; {
	case lines < screenLines:
		d.out.Code(board + "\n\n" + menu)
	case lines == screenLines:
		d.out.Code(board + "\n" + menu)
	default:
		d.out.Code(menu + "\n\n" + board)
	}
}

// choices returns what the menu's numbers stand for.
func (d *Duel) choices() (choices []anygame.Choice) {
	if menu, hasMenu := d.State().Menu(); hasMenu {
		return menu.Choices
	}
	for _, action := range d.State().Actions() {
		choices = append(choices, anygame.Choice{Actions: []string{action}})
	}
	return choices
}

// pick returns the action that a line stands for, or "" if it has asked where that is to go.
func (d *Duel) pick(text string) (action string, err error) {
	n, err := strconv.Atoi(text)
	isNumber := err == nil || errors.Is(err, strconv.ErrRange)
	if d.asked != nil && (isNumber || isPlace(d.asked, text)) {
		return placed(d.asked, text)
	}
	choices := d.choices()
	if !isNumber {
		isNamed := func(c anygame.Choice) bool { return spelling.Look(c.Name) == spelling.Look(text) }
		n = 1 + slices.IndexFunc(choices, isNamed)
	}
	if !isNumber && n == 0 {
		return text, nil
	}
	if n < 1 || n > len(choices) {
		return "", fmt.Errorf("there is no action %s; the list has %d", spelling.Quote(text), len(choices))
	}
	choice := &choices[n-1]
	if len(choice.Actions) == 0 {
		return "", fmt.Errorf("%s cannot be played now; type its whole action to learn why", choice.Name)
	}
	if choice.Places == nil {
		return choice.Actions[0], nil
	}
	d.askWhere(choice)
	return "", nil
}

func (d *Duel) askWhere(choice *anygame.Choice) {
	d.asked = choice
	card, err := d.describe(choice.Name)
	if err != nil { // it is a stat line
		card = choice.Name + "."
	}
	lines := []string{printer.Wrap(card+` Where? Type the place, or "back".`, prose.Width)}
	for i, place := range choice.Places {
		foreseen := d.State().Foresee(choice.Actions[i])
		lines = append(lines, "  "+place+prose.If(foreseen != "", "  [then your attack "+foreseen+"]"))
	}
	menu, _ := d.State().Menu()
	d.showScreen(menu.Board, strings.Join(lines, "\n"))
}

// isPlace reports whether a text begins as one of a choice's places does.
func isPlace(choice *anygame.Choice, text string) bool {
	word, _, _ := strings.Cut(spelling.Fold(text), " ")
	return slices.ContainsFunc(choice.Places, func(place string) bool { return strings.HasPrefix(place, word+" ") })
}

// placed returns a choice's action for a place. Its number will do if all are on one side.
func placed(choice *anygame.Choice, text string) (string, error) {
	side, _, _ := strings.Cut(choice.Places[0], " ")
	isElsewhere := func(place string) bool { return !strings.HasPrefix(place, side) }
	i := slices.Index(choice.Places, spelling.Fold(text))
	if i < 0 && !slices.ContainsFunc(choice.Places, isElsewhere) {
		i = slices.Index(choice.Places, side+" "+text)
	}
	if i < 0 {
		const format = `%s is no place for %s; type "back", or one of: %s`
		return "", fmt.Errorf(format, spelling.Quote(text), choice.Name, strings.Join(choice.Places, ", "))
	}
	return choice.Actions[i], nil
}

// A menu has three columns. A long entry pushes the next along, or onto the next line.
const (
	menuColumns = 3
	columnWidth = 26
	gap         = "  "
)

// columnsOf lays choices out. Each keeps its number from turn to turn, shown while it can be played.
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
