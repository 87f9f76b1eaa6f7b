package practice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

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
		d.showScreen(menu.Board, columnsOf(menu.Choices)+"\n"+menu.Legend)
	} else {
		d.showScreen(d.State().Board(d.Human), story.Menu(d.State(), true))
	}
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
		return slices.DeleteFunc(menu.Choices, func(c anygame.Choice) bool { return len(c.Actions) == 0 })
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
	if !isNumber {
		return text, nil
	}
	choices := d.choices()
	if n < 1 || n > len(choices) {
		return "", fmt.Errorf("there is no action %s; the list has %d", spelling.Quote(text), len(choices))
	}
	choice := &choices[n-1]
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
	lines := []string{prose.Wrap(card+` Where? Type the place, or "back".`, prose.Width)}
	for i, place := range choice.Places {
		foreseen := d.State().Foresee(choice.Actions[i])
		lines = append(lines, "  "+place+prose.If(foreseen != "", "  ["+foreseen+"]"))
	}
	menu, _ := d.State().Menu()
	d.showScreen(menu.Board, strings.Join(lines, "\n"))
}

// isPlace reports whether a text begins as one of a choice's places does.
func isPlace(choice *anygame.Choice, text string) bool {
	word, _, _ := strings.Cut(spelling.Fold(text), " ")
	return slices.ContainsFunc(choice.Places, func(place string) bool { return strings.HasPrefix(place, word+" ") })
}

// placed returns a choice's action for a place, whose number will do if only one has it.
func placed(choice *anygame.Choice, text string) (string, error) {
	var actions []string
	for i, place := range choice.Places {
		if strings.HasSuffix(" "+place, " "+spelling.Fold(text)) {
			actions = append(actions, choice.Actions[i])
		}
	}
	if len(actions) != 1 {
		const format = `%s is not one place for %s; type "back", or one of: %s`
		return "", fmt.Errorf(format, spelling.Quote(text), choice.Name, strings.Join(choice.Places, ", "))
	}
	return actions[0], nil
}

// A menu has three columns. A long entry pushes the next along, or onto the next line.
const (
	menuColumns = 3
	columnWidth = 26
	gap         = "  "
)

// columnsOf numbers the choices that can be played, and lays all out.
func columnsOf(choices []anygame.Choice) string {
	var lines, row []string
	playable := 0
	for _, choice := range choices {
		number := "-"
		if len(choice.Actions) > 0 {
			playable++
			number = strconv.Itoa(playable)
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
