package sheet

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// admit reports whether a row is a card that can be read, and sets its kind. It notes why if that is in doubt.
func (r *reader[Card]) admit(cells []string) (isCard bool, err error) {
	if r.kind = r.ownKind(cells); r.kind != "" {
		return true, nil
	}
	r.kind = r.layout.Kinds[0]
	switch kind, cell := r.kindOfRow(cells); {
	case kind == unfamiliar && !r.hasStats(cells) && !r.isBlank(cells, Key(effectsKey)):
		err = r.at(r.row, slices.Index(cells, cell), mistake.Unknown("kind", cell, r.layout.Kinds))
		return false, mistake.Of(cellAt(cells, r.columns[Name.key]), err)
	case kind == other || kind == unfamiliar && !r.hasStats(cells):
		r.passedOver.add(r.row, cell)
		r.noteFilled(cells)
		return false, nil
	case kind == unfamiliar:
		r.doubted.add(r.row, cell)
	case kind == creature:
		r.stated = true
	}
	return true, nil
}

// ownKind returns the game's kind that a row gives, unless that is a plain creature's or the sheet holds no effects.
func (r *reader[Card]) ownKind(cells []string) string {
	if !r.hasEffects {
		return ""
	}
	for _, column := range r.kinds {
		cell := cellAt(cells, column)
		if kind := firstOf(r.layout.Kinds[1:], kindWords(cell)); kind != "" && kindOf(cell) != creature {
			return kind
		}
	}
	return ""
}

func (r *reader[Card]) saysNoKind(cells []string) bool {
	kind, _ := r.kindOfRow(cells)
	return kind == unstated
}

func (r *reader[Card]) hasStats(cells []string) bool {
	return slices.ContainsFunc(r.layout.Stats[:], func(stat Stat[Card]) bool { return !r.isBlank(cells, stat.Heading) })
}

func (r *reader[Card]) isBlank(cells []string, h Heading) bool {
	column, present := r.columns[h.key]
	return !present || cellAt(cells, column) == "" || meansNone(cells[column])
}

// readCard returns the card of a row. With an error it has at least any name.
func (r *reader[Card]) readCard(cells []string) (card Card, err error) {
	if r.kind != r.layout.Kinds[0] {
		kind, _ := jsonkey.Lookup(reflect.ValueOf(&card).Elem(), kindKey)
		kind.SetString(r.kind)
	}
	for i, field := range r.fields {
		column, present := r.columns[field.heading.key]
		cell := cellAt(cells, column)
		isNeeded := i < required && field.isOf(r.kind)
		switch {
		case isNeeded && !present:
			return card, fmt.Errorf("row %d: a %s needs its %s, which has no column", r.row, r.kind, field.heading.key)
		case isNeeded && cell == "":
			err = fmt.Errorf("the cell is blank; %s", r.whoNeeds(i, field.heading.key))
		case cell == "0" && !field.isOf(r.kind):
		case isNeeded || !r.isBlank(cells, field.heading):
			err = field.set(&card, cell)
		}
		if err != nil {
			return card, r.at(r.row, column, err)
		}
	}
	r.noteIgnored(cells)
	return card, nil
}

func (r *reader[Card]) whoNeeds(field int, key string) string {
	switch {
	case field == 0:
		return "every row needs its " + key
	case r.hasEffects:
		return fmt.Sprintf(`a %s needs its %s, and any other card its "kind"`, r.kind, key)
	}
	return fmt.Sprintf("a %s needs its %s%s", r.kind, key, r.howToReadMore())
}

// printedColumns are those that a printed list has beside a card's keys.
var printedColumns = []string{"text", "source"}

// noteIgnored notes the columns in which a row has something that is not read.
func (r *reader[Card]) noteIgnored(cells []string) {
	used := make([]bool, len(r.cells))
	for _, column := range r.kinds {
		cell := cellAt(cells, column)
		used[column] = kindOf(cell) == creature || firstOf([]string{r.kind}, kindWords(cell)) != ""
	}
	for _, column := range r.columns {
		used[column] = true
	}
	_, isPrinted := r.columns[ownText]
	for column, cell := range cells {
		if cell != "" && !used[column] && (!isPrinted || !slices.Contains(printedColumns, r.cells[column])) {
			r.ignored[column] = true
		}
	}
}
