package question

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mention"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Cast gathers the cards of one question under different names.
type Cast[Card any] struct {
	Cards []Card
	// Name returns a card's field for its name.
	Name func(*Card) *string
	// Apart gives equal cards different names too.
	Apart bool
	// Set, unless nil, has the cards that those of the question can name.
	Set *cardset.Set[Card]

	named   []Card            // by the others, and not yet in the question themselves
	renamed map[string]string // the own name of each card that plays under another
}

// Add returns the name under which the card plays: its own, unless another card has
// that already.
func (c *Cast[Card]) Add(card Card) string {
	name := c.Name(&card)
	own := *name
	c.addNamedBy(card)
	stem := []rune(own)
	stem = stem[:min(len(stem), limit.NameRunes-3)]
	for n := 2; ; n++ {
		i := c.index(c.Cards, *name)
		j := c.index(c.named, *name)
		switch {
		case i >= 0 && !c.Apart && reflect.DeepEqual(c.Cards[i], card):
			return *name
		case i < 0 && (j < 0 || reflect.DeepEqual(c.named[j], card)):
			c.take(card, own)
			return *name
		}
		*name = fmt.Sprintf("%s %d", string(stem), n)
	}
}

// AddInRow is Add for the card at an index of a row. One that shares its name with another
// there plays with its place after it, as in "12/2 #2", so that each step says which it is.
func (c *Cast[Card]) AddInRow(row []Card, i int) string {
	card := row[i]
	own := *c.Name(&card)
	if c.index(row, own) == i && c.index(row[i+1:], own) < 0 {
		return c.Add(card)
	}
	stem := []rune(own)
	*c.Name(&card) = fmt.Sprintf("%s #%d", string(stem[:min(len(stem), limit.NameRunes-4)]), i+1)
	name := c.Add(card)
	c.renamed[name] = own
	return name
}

// OwnName returns that of the card which plays under a name.
func (c *Cast[Card]) OwnName(name string) string { return cmp.Or(c.renamed[name], name) }

func (c *Cast[Card]) take(card Card, own string) {
	c.Cards = append(c.Cards, card)
	if c.renamed == nil {
		c.renamed = map[string]string{}
	}
	c.renamed[*c.Name(&card)] = own
}

func (c *Cast[Card]) index(cards []Card, name string) int {
	folded := spelling.Fold(name)
	for i := range cards {
		if spelling.Fold(*c.Name(&cards[i])) == folded {
			return i
		}
	}
	return -1
}

// addNamedBy notes the cards of the set that a card's effects name, and those that these do.
func (c *Cast[Card]) addNamedBy(card Card) {
	*c.Name(&card) = ""
	if c.Set == nil || !mention.MayName(card) {
		return
	}
	all := c.Set.ByID()[1:]
	for _, i := range mention.Needed(c.Set.AllNames(), func(i int) any { return all[i] }, card) {
		c.named = append(c.named, all[i])
	}
}

// All returns the question's cards, and then those that they name.
func (c *Cast[Card]) All() []Card {
	all := slices.Clone(c.Cards)
	taken := map[string]bool{}
	for i, card := range slices.Concat(c.Cards, c.named) {
		name := spelling.Fold(*c.Name(&card))
		if i >= len(c.Cards) && !taken[name] {
			all = append(all, card)
		}
		taken[name] = true
	}
	return all
}

// Alias has the filters of a set that is made of the cast know each card by its own name.
func (c *Cast[Card]) Alias(book *ability.Book, names *cardset.Index) {
	for playsAs, own := range c.renamed {
		book.Alias(names.Find(playsAs), names.Find(own))
	}
}
