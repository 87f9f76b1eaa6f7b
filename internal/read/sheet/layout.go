package sheet

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

// A Layout says how a sheet gives one game's cards. Any key of Card that it does not name is a column of
// that name, in the short form of package notation.
type Layout[Card any] struct {
	// Name returns a card's field for its name.
	Name func(*Card) *string
	// Stats are the two numbers that every creature needs.
	Stats    [2]Stat[Card]
	Optional []Column[Card]
	// Large says that stats run to thousands.
	Large bool
	// Kinds are the game's kinds of card, with that of a plain creature first. Creatures are those that have the stats.
	Kinds, Creatures []string
}

// Kinds returns some of a game's kinds of card as plain words.
func Kinds[W ~string](kinds ...W) (words []string) {
	for _, kind := range kinds {
		words = append(words, string(kind))
	}
	return words
}

// A Heading is a card's key, with the other headings that stand for it.
type Heading struct {
	key      string
	synonyms []string
	// general are synonyms that other headings have too, as in "Card Text". They count only alone.
	general []string
	// isExact keeps a heading that only contains it from being taken for it.
	isExact bool
	// needsEffects says that it is read only from a sheet that holds effects. Others use such words as they like.
	needsEffects bool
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

// A Stat is a number that every creature needs.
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
	// kinds, unless nil, are the only ones that have the key.
	kinds []string
}

// Of returns the column, for a key that only some kinds of card have.
func (c Column[Card]) Of(kinds []string) Column[Card] {
	c.kinds = kinds
	return c
}

func (c Column[Card]) isOf(kind string) bool { return c.kinds == nil || slices.Contains(c.kinds, kind) }

// Assuming returns the column, with a note for the cards that leave it out.
func (c Column[Card]) Assuming(what string) Column[Card] {
	c.assumed = what
	return c
}

// Number returns the column of a whole number, which is 0 unless it is given.
func Number[Card any](h Heading, field func(*Card) *int) Column[Card] {
	set := func(card *Card, cell string) (err error) {
		*field(card), err = Whole(cell)
		return err
	}
	return Column[Card]{heading: h, set: set, assumed: h.key + " 0", isNumber: true}
}

// Rank returns the column of a number from 1, which may be drawn as stars and is 1 unless it is given.
func Rank[Card any](h Heading, field func(*Card) *int) Column[Card] {
	set := func(card *Card, cell string) (err error) {
		n := stars(cell)
		if n == 0 {
			n, err = Whole(cell)
		}
		if err == nil && n == 0 {
			return fmt.Errorf("a %s is at least 1", h.key)
		}
		*field(card) = n
		return err
	}
	return Column[Card]{heading: h, set: set, assumed: h.key + " 1", isNumber: true}
}

// Word returns the column of a word.
func Word[Card any, W ~string](h Heading, field func(*Card) *W) Column[Card] {
	return Column[Card]{heading: h, set: func(card *Card, cell string) error {
		*field(card) = W(unquoted(cell))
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
		set := func(card *Card, cell string) (err error) {
			*stat.Field(card), err = number(cell, l.Large)
			return err
		}
		columns = append(columns, Column[Card]{heading: stat.Heading, set: set, kinds: l.Creatures})
	}
	columns = append(columns, l.Optional...)
	for _, key := range jsonkey.FieldsOf(reflect.TypeFor[Card]()).Keys {
		hasColumn := slices.ContainsFunc(columns, func(c Column[Card]) bool { return c.heading.key == key })
		if !hasColumn && key != kindKey {
			columns = append(columns, l.shortColumn(key))
		}
	}
	return columns
}
