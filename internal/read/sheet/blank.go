package sheet

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/read/mistake"
)

// noteBlanks notes the cells of a card's row for which a value has to be assumed.
func (r *reader[Card]) noteBlanks(cells []string) {
	for _, field := range r.fields {
		if key := field.heading.key; field.assumed != "" && field.isOf(r.kind) && r.isBlank(cells, field.heading) {
			r.blank[key] = append(r.blank[key], r.row)
		}
	}
}

func (r *reader[Card]) noteFilled(cells []string) {
	for _, field := range r.fields {
		if !r.isBlank(cells, field.heading) {
			r.filled[field.heading.key] = true
		}
	}
}

// checkBlanks refuses a number that is left out where other rows give it.
func (r *reader[Card]) checkBlanks() {
	for _, field := range r.fields {
		key := field.heading.key
		if !field.isNumber || !r.filled[key] {
			continue
		}
		err := fmt.Errorf("the cell gives no %s, though other rows do; write it out, even for %s", key, field.assumed)
		for _, row := range r.blank[key] {
			index, _ := slices.BinarySearch(r.rows, row)
			card := r.cards[index].Brief()
			r.mistakes.Add(row, mistake.Of(*r.layout.Name(&card), r.at(row, r.columns[key], err)))
		}
	}
}
