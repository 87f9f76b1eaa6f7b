package decklist

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/sheet"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// columns are what the header of a list from a spreadsheet says.
type columns struct {
	separator   byte
	header      []string
	count, name int
}

var (
	countHeading  = sheet.Key("count", "quantity", "qty", "copies", "owned").OrJust("amount", "number", "have", "n", "#")
	startsComment = spelling.Pattern(`^(#|//)`)
	failedFormula = spelling.Pattern(`^#([A-Z/0]+[!?]|N/A|NV)$`)
)

// readRow reads a line that is a row of a spreadsheet, and reports whether it was one.
func (r *reader) readRow(line string) (done bool, err error) {
	separators := []byte(",;\t")
	if r.columns != nil {
		separators = []byte{r.columns.separator}
	}
	for _, separator := range separators {
		if strings.IndexByte(line, separator) < 0 {
			continue
		}
		cells, _, err := sheet.SplitRow(line, separator)
		if errors.Is(err, sheet.ErrTooWide) {
			return true, err
		}
		if _, isEntry := r.find(spelling.Tidy(line)); err != nil || isEntry && r.columns == nil {
			continue
		}
		if done, err := r.readCells(sheet.Trimmed(cells), separator); done {
			return true, err
		}
	}
	return false, nil
}

func (r *reader) readCells(cells []string, separator byte) (done bool, err error) {
	switch {
	case len(cells) == 0 || r.readHeader(cells, separator):
		return true, nil
	case startsComment().MatchString(cells[0]) && !failedFormula().MatchString(cells[0]) &&
		r.names.Find(cells[0]) == cardset.None:
		return false, nil
	case len(cells) == 1 && r.columns != nil && r.readHeading(cells[0]):
		return true, nil
	case r.columns != nil:
		return true, r.readUnderHeader(cells)
	}
	cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	switch {
	case len(cells) != 2:
		return false, nil
	case isCount().MatchString(cells[1]) && r.names.Find(cells[0]) != cardset.None:
		return true, r.addCounted(cells[0], cells[1], r.under)
	case isCount().MatchString(cells[0]) || failedFormula().MatchString(cells[0]):
		return true, r.addCounted(cells[1], cells[0], r.under)
	case isCount().MatchString(cells[1]) && separator != '\t' && !strings.Contains(cells[0], ":"):
		return true, r.addCounted(cells[0], cells[1], r.under)
	}
	return false, nil
}

// readHeader reports whether a row names a column of counts and one of names.
func (r *reader) readHeader(cells []string, separator byte) bool {
	c := &columns{separator, cells, countHeading.In(cells), sheet.Name.In(cells)}
	isComment := cells[0] != "#" && startsComment().MatchString(cells[0])
	if c.count < 0 || c.name < 0 || c.count == c.name || isComment {
		return false
	}
	if r.columns == nil && len(r.listed) == 0 && r.mistakes.Err() != nil {
		r.mistakes = mistake.List{}
		r.note(r.line, "this is the header; what is above it is taken for a title")
	}
	if r.columns == nil && len(cells) > 2 {
		r.note(r.line, "only the columns %s and %s are read, and any that names a section",
			spelling.Quote(cells[c.count]), spelling.Quote(cells[c.name]))
	}
	r.columns = c
	return true
}

func (r *reader) readUnderHeader(cells []string) error {
	c := r.columns
	if len(cells) > len(c.header) {
		return fmt.Errorf("%s lies beyond the last column; put quotes around a cell that holds the separator",
			spelling.Quote(cells[len(cells)-1]))
	}
	cells = append(cells, make([]string, len(c.header)-len(cells))...)
	u := r.under
	for i, cell := range cells {
		if i == c.count || i == c.name || cell == "" {
			continue
		}
		if r.deck != nil && asideOf(cell) != noAside {
			return r.noSuchSection(cell)
		}
		if section, known := r.sectionOf(cell); known && section != "" {
			u.hint = &hint{section: section, noted: true} // the header has its note
		}
	}
	return r.addCounted(cells[c.name], cells[c.count], u)
}

func (r *reader) addCounted(name, countCell string, u under) error {
	card := r.names.Find(name)
	count, err := sheet.Whole(countCell)
	isTotal := name == "" || sheet.IsSummary(spelling.Look(name))
	switch {
	case card == cardset.None && isTotal && err == nil && count == r.copies:
		r.note(r.line, "this is taken for the sum of the lines above it")
		return nil
	case card == cardset.None:
		return r.unknown(name)
	case countCell == "":
		return fmt.Errorf("the count of %s is blank", r.names.Name(card))
	case err != nil:
		return fmt.Errorf("the count of %s: %w", r.names.Name(card), err)
	}
	return r.take(listing{card: card, count: count}, u)
}
