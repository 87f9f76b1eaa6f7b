// Package sheet reads cards from a spreadsheet's export, and writes them as its cells.
package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
)

type reader[Card any] struct {
	layout Layout[Card]
	fields []Column[Card]
	header
	remarks
	// hasEffects says that the sheet can hold any card, and not only plain creatures.
	hasEffects bool
	row        int
	kind       string // of the row's card
	cards      []strictjson.Deferred[Card]
	rows       []int         // of the cards
	names      spelling.Roll // of the cards
	summed     bool          // a row of totals has been passed
	mistakes   mistake.List
}

// Read gives the cards of a text to check, and returns notes on what it assumed or passed over. Check
// returns the errors that the cards hold, and its own, each with a card's index and key as its path. Read's
// error names the card, row and column of each mistake.
func Read[Card any](l Layout[Card], text string, check func([]strictjson.Deferred[Card]) error) (notes []string, err error) {
	r := &reader[Card]{layout: l, fields: l.columns()}
	r.remarks = remarks{blank: map[string][]int{}, filled: map[string]bool{}, ignored: map[int]bool{}}
	var wanted headings
	for _, field := range r.fields {
		wanted = append(wanted, field.heading)
	}
	found := wanted.findHeader(text)
	if found.err != nil {
		return nil, found.err
	}
	r.header = found.header
	r.row = found.above + 1
	text = found.rest
	if r.row > 1 {
		r.note("the header is row %d; what is above it is taken for a title", r.row)
	}
	r.noteLooseHeadings()
	if strings.Count(text, "\n") > maxRows {
		return nil, fmt.Errorf("the sheet has more lines than the limit of %d", maxRows)
	}
	r.hasEffects = r.holdsEffects(text)
	r.dropColumnsOfEffects()
	r.readRows(text)
	r.checkBlanks()
	r.checkCards(check)
	switch err := r.mistakes.Err(); {
	case err != nil:
		return nil, err
	case len(r.cards) == 0 && len(r.passedOver.rows) > 0:
		return nil, fmt.Errorf("no row is %s: %s%s", r.whatIsRead(), &r.passedOver, r.howToReadMore())
	case len(r.cards) == 0:
		return nil, errors.New("there is no card below the header")
	}
	return r.notes(), nil
}

// maxRows is Excel's, which may export them all as empty ones.
const maxRows = 1 << 20

var errTooMany = fmt.Errorf("more cards than the limit of %d in a set", limit.Cards)

// dropColumnsOfEffects leaves those columns unread in a sheet that holds none.
func (r *reader[Card]) dropColumnsOfEffects() {
	for _, field := range r.fields {
		if field.heading.needsEffects && !r.hasEffects {
			delete(r.columns, field.heading.key)
		}
	}
}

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

// errReported marks the card of a row whose mistake is listed. It is kept, as others may name it.
var errReported = errors.New("the row has a mistake")

// checkCards notes each card that check refuses.
func (r *reader[Card]) checkCards(check func([]strictjson.Deferred[Card]) error) {
	if r.mistakes.Full() || len(r.cards) == 0 {
		return
	}
	for _, err := range mistake.All(check(r.cards)) {
		switch path, _ := mistake.Split(err); {
		case errors.Is(err, errReported):
		case len(path) == 0:
			r.mistakes.Add(r.row, err)
		default:
			row := r.rows[path[0].(int)]
			r.mistakes.Add(row, mistake.Reword(err, func(path []any, cause error) error { return r.under(row, path[1:], cause) }))
		}
	}
}

// under returns an error with the cell of a path into a card, such as the target of its second effect.
func (r *reader[Card]) under(row int, path []any, cause error) error {
	if len(path) == 0 {
		return fmt.Errorf("row %d: %w", row, cause)
	}
	var within []string
	for _, step := range path[1:] {
		if index, isIndex := step.(int); isIndex {
			step = fmt.Sprintf("%s %d", cmp.Or(prose.If(path[0] == effectsKey, "effect"), "part"), index+1)
		}
		within = append(within, notation.Words(fmt.Sprint(step)))
	}
	if len(within) > 0 {
		cause = fmt.Errorf("%s: %w", strings.Join(within, ", "), cause)
	}
	column, present := r.columns[fmt.Sprint(path[0])]
	if !present {
		return fmt.Errorf("row %d, which has no column %q: %w", row, path[0], cause)
	}
	return r.at(row, column, cause)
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
	if isCard, err := r.admit(cells); !isCard {
		return err
	}
	card, err := r.readCard(cells)
	if err = mistake.First(r.checkSplitNumbers(all), err); err == nil {
		return r.add(card, cells)
	}
	name := *r.layout.Name(&card)
	if _, seen := r.names.Spelt(name); !seen && name != "" {
		r.keep(name, strictjson.Refused(card, errReported))
	}
	return mistake.Of(name, err)
}

func (r *reader[Card]) keep(name string, card strictjson.Deferred[Card]) {
	r.names.Add(name)
	r.cards = append(r.cards, card)
	r.rows = append(r.rows, r.row)
}

var splitNumber = spelling.Pattern(`^[1-9]\d?,\d{3}$`)

// checkSplitNumbers refuses a row in which 1,800 without quotes may have pushed
// the rest along, into a last column that takes anything.
func (r *reader[Card]) checkSplitNumbers(cells []string) error {
	if r.separator != ',' || len(cells) <= len(r.cells) {
		return nil
	}
	for _, stat := range r.layout.Stats {
		column, present := r.columns[stat.Heading.key]
		if joined := cells[column] + "," + cells[column+1]; present && splitNumber().MatchString(joined) {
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
	if IsSummary(name) && !seen && !r.summed && (!r.hasEffects || r.saysNoKind(cells)) {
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
		r.keep(name, strictjson.InList(card, len(r.cards)))
		r.noteBlanks(cells)
		r.noteFilled(cells)
	case r.cards[i].Err() != nil: // it cannot be compared
	case spelling.Fold(fmt.Sprintf("%#v", card)) == spelling.Fold(fmt.Sprintf("%#v", r.cards[i].Value())):
		r.note("row %d repeats the card of row %d", r.row, r.rows[i])
	default:
		err := fmt.Errorf("row %d has a different card of this name", r.rows[i])
		return mistake.Of(*r.layout.Name(&card), r.at(r.row, r.columns["name"], err))
	}
	return nil
}
