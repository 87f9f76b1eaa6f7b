package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// A Layout says which of one game's keys a sheet can give.
type Layout[Card any] struct {
	// Name returns a card's field for its name.
	Name func(*Card) *string
	// Stats are the two numbers that every row needs.
	Stats    [2]Stat[Card]
	Optional []Column[Card]
	// Large says that stats run to thousands.
	Large bool
}

// A Heading is a card's key, with the other headings that stand for it.
type Heading struct {
	key      string
	synonyms []string
}

// Key returns a heading.
func Key(key string, synonyms ...string) Heading { return Heading{key, synonyms} }

var nameHeading = Key("name",
	"card name", "cardname", "card", "card title", "title", "creature", "creature name", "monster", "being", "scroll")

// A Stat is a number that every row needs.
type Stat[Card any] struct {
	Heading Heading
	Field   func(*Card) *int
}

// A Column reads a cell that is not blank into a card.
type Column[Card any] struct {
	heading Heading
	set     func(card *Card, cell string) error
}

// Number returns the column of a whole number.
func Number[Card any](h Heading, field func(*Card) *int) Column[Card] {
	return Column[Card]{h, func(card *Card, cell string) (err error) {
		*field(card), err = number(cell, false)
		return err
	}}
}

// Rank returns the column of a number from 1, which may be drawn as stars.
func Rank[Card any](h Heading, field func(*Card) *int) Column[Card] {
	return Column[Card]{h, func(card *Card, cell string) (err error) {
		n := stars(cell)
		if n == 0 {
			n, err = number(cell, false)
		}
		if err == nil && n == 0 {
			return fmt.Errorf("a %s is at least 1", h.key)
		}
		*field(card) = n
		return err
	}}
}

// Word returns the column of a word.
func Word[Card any, W ~string](h Heading, field func(*Card) *W) Column[Card] {
	return Column[Card]{h, func(card *Card, cell string) error {
		if !meansNone(cell) {
			*field(card) = W(cell)
		}
		return nil
	}}
}

// Words returns the column of a list of words.
func Words[Card any, W ~string](h Heading, field func(*Card) *[]W) Column[Card] {
	return Column[Card]{h, func(card *Card, cell string) error {
		if meansNone(cell) {
			return nil
		}
		for word := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(",/;| ", r) }) {
			*field(card) = append(*field(card), W(strings.ToLower(word)))
		}
		return nil
	}}
}

func meansNone(cell string) bool {
	return slices.Contains([]string{"-", "–", "—", "none", "n/a"}, strings.ToLower(cell))
}

// required is the number of columns, from the first, that every row needs.
const required = 3

// columns returns those of the name, of the stats and of the rest.
func (l Layout[Card]) columns() []Column[Card] {
	columns := []Column[Card]{{nameHeading, func(card *Card, cell string) error {
		*l.Name(card) = cell
		return nil
	}}}
	for _, stat := range l.Stats {
		columns = append(columns, Column[Card]{stat.Heading, func(card *Card, cell string) (err error) {
			*stat.Field(card), err = number(cell, l.Large)
			return err
		}})
	}
	return append(columns, l.Optional...)
}
