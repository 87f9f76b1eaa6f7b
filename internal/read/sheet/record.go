package sheet

import (
	"errors"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// SplitRow returns the cells of the first row of a text, and what follows it.
// Unlike encoding/csv it takes padding and stray quotes as they come, but never
// lets an open quote swallow later rows.
func SplitRow(text string, separator byte) (cells []string, rest string, err error) {
	ends := string(separator) + "\n"
	for {
		if len(cells) == limit.Columns {
			return cells, "", ErrTooWide
		}
		cell, after, err := quotedCell(strings.TrimLeft(text, " "), ends)
		if err != nil {
			return cells, "", err
		}
		if after == nil {
			end := strings.IndexAny(text, ends)
			if end < 0 {
				end = len(text)
			}
			cell = text[:end]
			text = text[end:]
		} else {
			text = *after
		}
		cells = append(cells, clean(cell))
		if text == "" {
			return cells, "", nil
		}
		if text[0] == '\n' {
			return cells, text[1:], nil
		}
		text = text[1:]
	}
}

// ErrTooWide reports a row beyond limit.Columns.
var ErrTooWide = fmt.Errorf("the row has more cells than the limit of %d", limit.Columns)

var errOpenQuote = errors.New("a quotation mark opens the cell and is not closed at its end")

// quotedCell reads a cell in quotes. After is nil if the cell is not one.
func quotedCell(text, ends string) (cell string, after *string, err error) {
	if !strings.HasPrefix(text, `"`) {
		return "", nil, nil
	}
	for at := 1; ; at += 2 {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return "", nil, errOpenQuote
		}
		at += next
		if strings.HasPrefix(text[at:], `""`) {
			continue
		}
		cell, rest := text[1:at], strings.TrimLeft(text[at+1:], " ")
		switch {
		case rest == "" || strings.Contains(ends, rest[:1]):
			return strings.ReplaceAll(cell, `""`, `"`), &rest, nil
		case strings.ContainsAny(cell, ends):
			return "", nil, errOpenQuote
		}
		return "", nil, nil // as in: "Big" Bob
	}
}

// clean drops padding, and the apostrophe that keeps a cell from being a formula.
func clean(cell string) string {
	cell = spelling.Tidy(cell)
	if strings.TrimSpace(spelling.Visible(cell)) == "" {
		return ""
	}
	return spelling.Undefuse(cell)
}

// Trimmed returns a row without the blank cells at its end.
func Trimmed(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func cellAt(cells []string, column int) string {
	if column >= len(cells) {
		return ""
	}
	return cells[column]
}
