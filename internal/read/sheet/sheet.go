// Package sheet reads plain creatures from a spreadsheet's export.
package sheet

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

type reader[Card any] struct {
	layout Layout[Card]
	fields []Column[Card]
	header
	named   int // the columns up to the last that has a heading
	row     int
	cards   []Card
	rows    []int          // of the cards
	indexes map[string]int // of the cards, by folded name
	ignored map[int]bool   // columns that hold something
	summed  bool           // a row of totals has been passed
	notes   []string
}

// Read returns the cards of a text, and notes on what it passed over. It gives
// them to check, whose errors have a card's index and key as their path. Every
// error names its row and column.
func Read[Card any](l Layout[Card], text string, check func([]Card) error) (cards []Card, notes []string, err error) {
	r := &reader[Card]{layout: l, fields: l.columns(), indexes: map[string]int{}, ignored: map[int]bool{}}
	var wanted headings
	for _, field := range r.fields {
		wanted = append(wanted, field.heading)
	}
	if r.header, r.row, text, err = wanted.findHeader(text); err != nil {
		return nil, nil, err
	}
	r.named = len(trimmed(r.cells))
	r.row++
	if r.row > 1 {
		r.note("the header is row %d; what is above it is taken for a title", r.row)
	}
	for text != "" {
		var cells []string
		r.row++
		if cells, text, err = splitRow(text, r.separator); err != nil {
			return nil, nil, r.at(r.row, len(cells), err)
		}
		if err := r.readRow(cells); err != nil {
			return nil, nil, err
		}
	}
	if len(r.cards) == 0 {
		return nil, nil, errors.New("there is no card below the header")
	}
	if err := check(r.cards); err != nil {
		return nil, nil, r.locate(err)
	}
	for _, column := range slices.Sorted(maps.Keys(r.ignored)) {
		r.note("%s is ignored", r.title(column))
	}
	return r.cards, r.notes, nil
}

const maxNotes = 20

func (r *reader[Card]) note(format string, args ...any) {
	if len(r.notes) < maxNotes {
		r.notes = append(r.notes, fmt.Sprintf(format, args...))
	} else if len(r.notes) == maxNotes {
		r.notes = append(r.notes, "further notes are left out")
	}
}

func (r *reader[Card]) at(row, column int, err error) error {
	return fmt.Errorf("row %d, %s: %w", row, r.title(column), err)
}

func (r *reader[Card]) locate(err error) error {
	path, cause := mistake.Split(err)
	if len(path) < 2 {
		return cause
	}
	return r.at(r.rows[path[0].(int)], r.columns[fmt.Sprint(path[1])], cause)
}

func trimmed(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func (r *reader[Card]) readRow(all []string) error {
	cells, headings := trimmed(all), r.cells[:r.named]
	switch {
	case len(cells) == 0:
		return nil
	case slices.EqualFunc(cells, headings, strings.EqualFold):
		r.note("row %d repeats the header", r.row)
		return nil
	case len(cells) == 1 && strings.HasPrefix(cells[0], "# "):
		r.note("row %d is taken for a comment", r.row)
		return nil
	case len(cells) > len(headings):
		return r.at(r.row, len(cells)-1, fmt.Errorf(
			"%s lies beyond the last column; put quotes around a cell that holds the separator",
			spelling.Quote(cells[len(cells)-1])))
	}
	if err := mistake.First(r.checkKind(cells), r.checkSplitNumbers(all)); err != nil {
		return err
	}
	card, err := r.readCard(cells)
	if err != nil {
		return err
	}
	return r.add(card, spelling.Fold(*r.layout.Name(&card)))
}

func (r *reader[Card]) readCard(cells []string) (card Card, err error) {
	used := make([]bool, len(cells))
	for i, field := range r.fields {
		column, present := r.columns[field.heading.key]
		switch {
		case present && column < len(cells) && cells[column] != "":
			used[column] = true
			err = field.set(&card, cells[column])
		case i < required:
			err = fmt.Errorf("the cell is blank; every row needs its %s, "+
				"and a card that is no plain creature needs the JSON form", field.heading.key)
		}
		if err != nil {
			return card, r.at(r.row, column, err)
		}
	}
	for column, cell := range cells {
		if cell != "" && !used[column] {
			r.ignored[column] = true
		}
	}
	return card, nil
}

// otherKinds are the kinds of card, in any game, that are no plain creature.
var otherKinds = []string{"spell", "trap", "fusion", "token", "rune", "skill", "artifact", "tavern", "aura", "hero"}

// checkKind refuses a row that says it is something which a sheet cannot hold.
func (r *reader[Card]) checkKind(cells []string) error {
	for _, column := range r.kinds {
		if column >= len(cells) {
			break
		}
		words := strings.Fields(spelling.Fold(cells[column]))
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(otherKinds, word) }) {
			return r.at(r.row, column, fmt.Errorf(
				"%s is no plain creature, which is all that a spreadsheet holds; give it in a JSON card file",
				spelling.Quote(cells[column])))
		}
	}
	return nil
}

var splitNumber = pattern.Lazy(`^[1-9]\d?,\d{3}$`)

// checkSplitNumbers refuses a row in which 1,800 without quotes may have pushed
// the rest along, into a last column that takes anything.
func (r *reader[Card]) checkSplitNumbers(cells []string) error {
	if r.separator != ',' || len(cells) <= len(r.cells) {
		return nil
	}
	for _, stat := range r.layout.Stats {
		column := r.columns[stat.Heading.key]
		if joined := cells[column] + "," + cells[column+1]; splitNumber().MatchString(joined) {
			return r.at(r.row, column, fmt.Errorf("the row is longer than the header, and %s may be one number; "+
				"put quotes around it, or drop the extra comma", joined))
		}
	}
	return nil
}

var summaries = []string{"total", "totals", "grand total", "sum", "average", "mean"}

// isSum reports whether a row's stats are those of the rows above it, added up.
func (r *reader[Card]) isSum(last Card) bool {
	for _, stat := range r.layout.Stats {
		var sum int64
		for i := range r.cards {
			sum += int64(*stat.Field(&r.cards[i]))
		}
		if sum != int64(*stat.Field(&last)) {
			return false
		}
	}
	return len(r.cards) > 1
}

func (r *reader[Card]) add(card Card, name string) error {
	i, seen := r.indexes[name]
	if slices.Contains(summaries, strings.TrimSuffix(name, ":")) && !seen && !r.summed {
		r.summed = r.isSum(card)
		if r.summed {
			r.note("row %d is taken for the sum of the rows above it", r.row)
			return nil
		}
		r.note("row %d is read as a card named %q; delete it if it is a summary", r.row, name)
	}
	switch {
	case !seen && len(r.cards) == limit.Cards:
		return fmt.Errorf("row %d: more cards than the limit of %d in a set", r.row, limit.Cards)
	case !seen:
		r.indexes[name] = len(r.cards)
		r.cards = append(r.cards, card)
		r.rows = append(r.rows, r.row)
	case spelling.Fold(fmt.Sprintf("%#v", card)) == spelling.Fold(fmt.Sprintf("%#v", r.cards[i])):
		r.note("row %d repeats the card of row %d", r.row, r.rows[i])
	default:
		return r.at(r.row, r.columns["name"], fmt.Errorf("row %d has a different card of this name", r.rows[i]))
	}
	return nil
}
