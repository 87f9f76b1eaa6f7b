package practice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// showMenu prints the board and what the person can do: each action if there is room, and otherwise
// each choice, of which more is asked.
func (d *Duel) showMenu() {
	menu := d.State().Menu()
	if menu.Fixed {
		d.listed = menu.Choices
		d.showScreen(menu.Board, columnsOf(d.listed), menu.Legend)
		return
	}
	d.listed = eachAlone(d.State().Actions())
	if list := d.listOf(d.listed); hasRoom(menu.Board, list) {
		d.showScreen(menu.Board, list, "")
		return
	}
	d.listed = menu.Choices
	for i, choice := range d.listed {
		if len(choice.Actions) == 1 {
			d.listed[i].Name = choice.Actions[0]
		} else {
			d.listed[i].Stats = "..."
		}
	}
	d.showScreen(menu.Board, columnsOf(d.listed), "")
}

func eachAlone(actions []string) (choices []anygame.Choice) {
	for _, action := range actions {
		choices = append(choices, anygame.Choice{Name: action, Actions: []string{action}})
	}
	return choices
}

// askWhich puts the actions of a choice in the place of the menu.
func (d *Duel) askWhich(choice *anygame.Choice) {
	const question = `Which? Type its number, or "back".`
	board := d.State().Menu().Board
	d.listed = eachAlone(choice.Actions)
	list := d.listOf(d.listed)
	if !hasRoom(board, question, list) {
		list = columnsOf(d.listed)
	}
	d.showScreen(board, question+"\n"+list, "")
}

// pick returns the action that a line stands for, or "" if it has to ask more.
func (d *Duel) pick(text string) (action string, err error) {
	n, err := strconv.Atoi(text)
	isNumber := err == nil || errors.Is(err, strconv.ErrRange)
	if d.asked != nil && (isNumber || isPlace(d.asked, text)) {
		return placed(d.asked, text)
	}
	choices := d.listed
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
	switch {
	case len(choice.Actions) == 0:
		return "", fmt.Errorf("%s cannot be played now; type its whole action to learn why", choice.Name)
	case choice.Places != nil:
		d.askWhere(choice)
	case len(choice.Actions) > 1:
		d.askWhich(choice)
	default:
		return choice.Actions[0], nil
	}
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
	d.showScreen(d.State().Menu().Board, strings.Join(lines, "\n"), "")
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
