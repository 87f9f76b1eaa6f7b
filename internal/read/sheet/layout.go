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
	// general are synonyms that other headings have too, as in "Card Text". They count only alone.
	general []string
}

// Key returns a heading.
func Key(key string, synonyms ...string) Heading { return Heading{key: key, synonyms: synonyms} }

// OrJust returns the heading with some general synonyms.
func (h Heading) OrJust(general ...string) Heading {
	h.general = general
	return h
}

// Name is the heading of a card's name.
var Name = Key("name", "card name", "cardname", "card title", "title", "creature name").
	OrJust("card", "creature", "monster", "being", "scroll")

// Cost is the heading of what a card costs to play.
var Cost = Key("cost", "energy", "energy cost", "mana", "mana cost")

// A Stat is a number that every row needs.
type Stat[Card any] struct {
	Heading Heading
	Field   func(*Card) *int
}

// A Column reads a cell that is not blank into a card.
type Column[Card any] struct {
	heading Heading
	set     func(card *Card, cell string) error
	// assumed says what a card has without the cell, if that needs a note.
	assumed string
	// isNumber says that the cell may be blank only if all of its column is.
	isNumber bool
}

// Assuming returns the column, with a note for the cards that leave it out.
func (c Column[Card]) Assuming(what string) Column[Card] {
	c.assumed = what
	return c
}

// Number returns the column of a whole number, which is 0 unless it is given.
func Number[Card any](h Heading, field func(*Card) *int) Column[Card] {
	return Column[Card]{h, func(card *Card, cell string) (err error) {
		*field(card), err = Whole(cell)
		return err
	}, h.key + " 0", true}
}

// Rank returns the column of a number from 1, which may be drawn as stars and is 1 unless it is given.
func Rank[Card any](h Heading, field func(*Card) *int) Column[Card] {
	return Column[Card]{h, func(card *Card, cell string) (err error) {
		n := stars(cell)
		if n == 0 {
			n, err = Whole(cell)
		}
		if err == nil && n == 0 {
			return fmt.Errorf("a %s is at least 1", h.key)
		}
		*field(card) = n
		return err
	}, h.key + " 1", true}
}

// Word returns the column of a word.
func Word[Card any, W ~string](h Heading, field func(*Card) *W) Column[Card] {
	return Column[Card]{heading: h, set: func(card *Card, cell string) error {
		*field(card) = W(cell)
		return nil
	}}
}

// Words returns the column of a list of words.
func Words[Card any, W ~string](h Heading, field func(*Card) *[]W) Column[Card] {
	return Column[Card]{heading: h, set: func(card *Card, cell string) error {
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
	columns := []Column[Card]{{heading: Name, set: func(card *Card, cell string) error {
		*l.Name(card) = cell
		return nil
	}}}
	for _, stat := range l.Stats {
		columns = append(columns, Column[Card]{heading: stat.Heading, set: func(card *Card, cell string) (err error) {
			*stat.Field(card), err = number(cell, l.Large)
			return err
		}})
	}
	return append(columns, l.Optional...)
}
