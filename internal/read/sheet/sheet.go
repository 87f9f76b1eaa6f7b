// Package sheet reads plain creatures from a spreadsheet's export.
package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

type reader[Card any] struct {
	layout Layout[Card]
	fields []Column[Card]
	header
	remarks
	row      int
	cards    []Card
	rows     []int         // of the cards
	names    spelling.Roll // of the cards
	summed   bool          // a row of totals has been passed
	mistakes mistake.List
}

// Read returns the cards of a text, and notes on what it assumed or passed over. It gives
// them to check, whose errors have a card's index and key as their path. The error names
// the row and column of each mistake.
func Read[Card any](l Layout[Card], text string, check func([]Card) error) (cards []Card, notes []string, err error) {
	r := &reader[Card]{layout: l, fields: l.columns()}
	r.remarks = remarks{blank: map[string][]int{}, filled: map[string]bool{}, ignored: map[int]bool{}}
	var wanted headings
	for _, field := range r.fields {
		wanted = append(wanted, field.heading)
	}
	found := wanted.findHeader(text)
	if found.err != nil {
		return nil, nil, found.err
	}
	r.header = found.header
	r.row = found.above + 1
	text = found.rest
	if r.row > 1 {
		r.note("the header is row %d; what is above it is taken for a title", r.row)
	}
	r.noteLooseHeadings()
	if strings.Count(text, "\n") > maxRows {
		return nil, nil, fmt.Errorf("the sheet has more lines than the limit of %d", maxRows)
	}
	r.readRows(text)
	r.checkBlanks()
	r.checkCards(check)
	switch err := r.mistakes.Err(); {
	case err != nil:
		return nil, nil, err
	case len(r.cards) == 0 && len(r.passedOver.rows) > 0:
		return nil, nil, fmt.Errorf("no row is a plain creature: %s; other cards need a JSON card file", &r.passedOver)
	case len(r.cards) == 0:
		return nil, nil, errors.New("there is no card below the header")
	}
	return r.cards, r.notes(), nil
}

// maxRows is Excel's, which may export them all as empty ones.
const maxRows = 1 << 20

var errTooMany = fmt.Errorf("more cards than the limit of %d in a set", limit.Cards)

func (r *reader[Card]) readRows(text string) {
	for text != "" {
		r.row++
		cells, rest, err := SplitRow(text, r.separator)
		if err != nil { // after which no row can be told from the next
			r.mistakes.Add(r.row, r.at(r.row, len(cells), err))
			return
		}
		err = r.readRow(cells)
		r.mistakes.Add(r.row, err)
		if errors.Is(err, errTooMany) || r.mistakes.Full() {
			return
		}
		text = rest
	}
}

// batch is how many cards are checked at once where there are mistakes, as each takes a check.
const batch = 100

// checkCards notes each card that check refuses. If there is none, check sees all of them, once.
func (r *reader[Card]) checkCards(check func([]Card) error) {
	if r.mistakes.Full() || len(r.cards) == 0 {
		return
	}
	path, cause := mistake.Split(check(r.cards))
	if len(path) < 2 {
		r.mistakes.Add(r.row, cause)
		return
	}
	refuse := func(bad int) (next int) {
		r.mistakes.Add(r.rows[bad], r.at(r.rows[bad], r.columns[fmt.Sprint(path[1])], cause))
		return bad + 1
	}
	for next := refuse(path[0].(int)); next < len(r.cards) && !r.mistakes.Full(); {
		path, cause = mistake.Split(check(r.cards[next:min(next+batch, len(r.cards))]))
		if len(path) < 2 {
			next += batch
			continue
		}
		next = refuse(next + path[0].(int))
	}
}

func (r *reader[Card]) at(row, column int, err error) error {
	return fmt.Errorf("row %d, %s: %w", row, r.title(column), err)
}

func (r *reader[Card]) readRow(all []string) error {
	cells, headings := Trimmed(all), Trimmed(r.cells)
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
	if !r.admit(cells) {
		return nil
	}
	if err := r.checkSplitNumbers(all); err != nil {
		return err
	}
	card, err := r.readCard(cells)
	if err != nil {
		return err
	}
	return r.add(card, cells)
}

// admit reports whether a row is a creature, and notes why if that is in doubt.
func (r *reader[Card]) admit(cells []string) bool {
	switch kind, cell := r.kindOfRow(cells); {
	case kind == other || kind == unfamiliar && !r.hasStats(cells):
		r.passedOver.add(r.row, cell)
		r.noteFilled(cells)
		return false
	case kind == unfamiliar:
		r.doubted.add(r.row, cell)
	case kind == creature:
		r.stated = true
	}
	return true
}

func (r *reader[Card]) hasStats(cells []string) bool {
	return slices.ContainsFunc(r.layout.Stats[:], func(stat Stat[Card]) bool { return !r.isBlank(cells, stat.Heading) })
}

func (r *reader[Card]) isBlank(cells []string, h Heading) bool {
	column, present := r.columns[h.key]
	return !present || cellAt(cells, column) == "" || meansNone(cells[column])
}

func (r *reader[Card]) readCard(cells []string) (card Card, err error) {
	used := make([]bool, len(r.cells))
	for _, column := range r.kinds {
		used[column] = kindOf(cellAt(cells, column)) == creature
	}
	for i, field := range r.fields {
		column, present := r.columns[field.heading.key]
		used[column] = used[column] || present
		switch {
		case i < required && cellAt(cells, column) == "":
			err = fmt.Errorf("the cell is blank; every row needs its %s, "+
				"and a card that is no plain creature needs the JSON form", field.heading.key)
		case i < required || !r.isBlank(cells, field.heading):
			err = field.set(&card, cells[column])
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

var splitNumber = spelling.Pattern(`^[1-9]\d?,\d{3}$`)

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

// add takes the card of a row's cells, unless it is a sum or a repeat.
func (r *reader[Card]) add(card Card, cells []string) error {
	name := spelling.Fold(*r.layout.Name(&card))
	i, seen := r.names.Spelt(name)
	if IsSummary(name) && !seen && !r.summed {
		// Rows that are passed over may count towards the sum.
		r.summed = r.isSum(card) || len(r.passedOver.rows) > 0 && r.saysNoKind(cells)
		if r.summed {
			r.note("row %d is taken for the sum of the rows above it", r.row)
			return nil
		}
		r.note("row %d is read as a card named %q; delete it if it is a summary", r.row, name)
	}
	switch {
	case !seen && len(r.cards) == limit.Cards:
		return fmt.Errorf("row %d: %w", r.row, errTooMany)
	case !seen:
		r.names.Add(name)
		r.cards = append(r.cards, card)
		r.rows = append(r.rows, r.row)
		r.noteBlanks(cells)
		r.noteFilled(cells)
	case spelling.Fold(fmt.Sprintf("%#v", card)) == spelling.Fold(fmt.Sprintf("%#v", r.cards[i])):
		r.note("row %d repeats the card of row %d", r.row, r.rows[i])
	default:
		return r.at(r.row, r.columns["name"], fmt.Errorf("row %d has a different card of this name", r.rows[i]))
	}
	return nil
}

func (r *reader[Card]) saysNoKind(cells []string) bool {
	kind, _ := r.kindOfRow(cells)
	return kind == unstated
}
