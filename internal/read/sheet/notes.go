package sheet

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// remarks are what a reader has had to assume or pass over.
type remarks struct {
	blank      map[string][]int // the rows in which a key's value is assumed
	filled     map[string]bool  // the keys that some row gives
	passedOver kindRows
	// doubted are read as creatures, though they do not say so. Stated is whether any row does.
	doubted kindRows
	stated  bool
	ofRows  []string
	ignored map[int]bool // columns that hold something
}

// kindRows are some rows, with the kinds that they give.
type kindRows struct {
	rows  []int
	kinds []string // the first few
}

// few is how many rows or kinds a note names.
const few = 8

func (k *kindRows) add(row int, cell string) {
	k.rows = append(k.rows, row)
	if quoted := spelling.Quote(cell); len(k.kinds) < few && !slices.Contains(k.kinds, quoted) {
		k.kinds = append(k.kinds, quoted)
	}
}

func (k *kindRows) String() string {
	return fmt.Sprintf("%s (%s)", listRows(k.rows), strings.Join(k.kinds, ", "))
}

func listRows(rows []int) string {
	var numbers []string
	for _, row := range rows[:min(len(rows), few)] {
		numbers = append(numbers, strconv.Itoa(row))
	}
	if len(rows) > few {
		numbers = append(numbers, fmt.Sprintf("%d more", len(rows)-few))
	}
	return "row" + prose.If(len(rows) > 1, "s") + " " + prose.And(numbers...)
}

const maxNotes = 20

func (r *remarks) note(format string, args ...any) {
	if len(r.ofRows) < maxNotes {
		r.ofRows = append(r.ofRows, fmt.Sprintf(format, args...))
	} else if len(r.ofRows) == maxNotes {
		r.ofRows = append(r.ofRows, "further notes are left out")
	}
}

// notes returns the remarks, the assumed values first.
func (r *reader[Card]) notes() (notes []string) {
	for _, field := range r.fields {
		if rows := r.blank[field.heading.key]; len(rows) > 0 {
			notes = append(notes, r.assumption(field, rows))
		}
	}
	if len(r.passedOver.rows) > 0 {
		notes = append(notes, fmt.Sprintf("passed over as not %s: %s%s", r.whatIsRead(), &r.passedOver, r.howToReadMore()))
	}
	if len(r.doubted.rows) > 0 && r.stated {
		notes = append(notes, fmt.Sprintf("read as creatures, though of an unknown kind: %s; delete any that is none",
			&r.doubted))
	}
	for _, column := range slices.Sorted(maps.Keys(r.ignored)) {
		isOfEffects := !r.hasEffects && strings.TrimSuffix(headingForm(r.cells[column]), "s")+"s" == effectsKey
		r.note("%s is ignored%s", r.title(column), prose.If(isOfEffects, ", as none of its cells is in the short form"))
	}
	return append(notes, r.ofRows...)
}

func (r *reader[Card]) whatIsRead() string {
	if r.hasEffects {
		return "a card of this game"
	}
	return "a plain creature"
}

func (r *reader[Card]) howToReadMore() string {
	return prose.If(!r.hasEffects, `; other cards need a column "effects" in the short form of docs/files.md`)
}

func (r *reader[Card]) assumption(field Column[Card], rows []int) string {
	key := field.heading.key
	if column, present := r.columns[key]; present {
		return fmt.Sprintf("%s is blank in %s, so %s is assumed", r.title(column), listRows(rows), field.assumed)
	}
	return fmt.Sprintf("there is no column %q, so %s is assumed for every card", key, field.assumed)
}

func (r *reader[Card]) noteLooseHeadings() {
	for _, key := range r.loose {
		r.note("%s is read as the %s", r.title(r.columns[key]), key)
	}
}
