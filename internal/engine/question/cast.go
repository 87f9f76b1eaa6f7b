package question

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mention"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Cast gathers the cards of one question under different names.
type Cast[Card any] struct {
	// Name returns a card's field for its name.
	Name func(*Card) *string
	// Apart gives equal cards different names too.
	Apart bool
	// Set, unless nil, has the cards that those of the question can name.
	Set *cardset.Set[Card]
	// IsStock, unless nil, reports whether a card is just as the arena's stock of cards has it.
	IsStock func(Card) bool

	cards   []Card            // of the question's own set
	stock   []Card            // the cards so far, for as long as the stock serves
	named   []Card            // by the others, and not yet in the question themselves
	renamed map[string]string // the own name of each card that plays under another
}

// Add returns the name under which the card plays: its own, unless another card has
// that already.
func (c *Cast[Card]) Add(card Card) string {
	if c.StockServes() && c.IsStock(card) {
		if c.stock == nil {
			c.stock = make([]Card, 0, 2)
		}
		c.stock = append(c.stock, card)
		if name, isNew := c.newestName(); isNew {
			return name
		}
		c.stock = c.stock[:len(c.stock)-1]
	}
	for _, earlier := range c.stock {
		c.addOwn(earlier)
	}
	c.stock = nil
	return c.addOwn(card)
}

// StockServes reports whether the question can be played with the arena's stock as it is. If
// not, it needs a set of its own, which takes far longer than its attack.
func (c *Cast[Card]) StockServes() bool { return c.IsStock != nil && len(c.cards) == 0 }

// newestName returns the name of the last card from stock, and whether it is the first of that name.
func (c *Cast[Card]) newestName() (name string, isNew bool) {
	last := len(c.stock) - 1
	name = *c.Name(&c.stock[last])
	for i := range last {
		if *c.Name(&c.stock[i]) == name {
			return name, false
		}
	}
	return name, true
}

func (c *Cast[Card]) addOwn(card Card) string {
	name := c.Name(&card)
	own := *name
	c.addNamedBy(card)
	stem := []rune(own)
	stem = stem[:min(len(stem), limit.NameRunes-3)]
	for n := 2; ; n++ {
		i := c.index(c.cards, *name)
		j := c.index(c.named, *name)
		switch {
		case i >= 0 && !c.Apart && reflect.DeepEqual(c.cards[i], card):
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
	if len(row) == 1 {
		return c.Add(row[0])
	}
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
	c.cards = append(c.cards, card)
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
	ids := c.Set.AllIDs()
	for _, i := range mention.Needed(c.Set.AllNames(), func(i int) any { return c.Set.Card(ids[i]) }, card) {
		c.named = append(c.named, c.Set.Card(ids[i]))
	}
}

// All returns the question's cards, and then those that they name.
func (c *Cast[Card]) All() []Card {
	all := slices.Clone(c.cards)
	taken := map[string]bool{}
	for i, card := range slices.Concat(c.cards, c.named) {
		name := spelling.Fold(*c.Name(&card))
		if i >= len(c.cards) && !taken[name] {
			all = append(all, card)
		}
		taken[name] = true
	}
	return all
}

// Alias has the filters of a set that is made of the cast know each card by its own name.
func (c *Cast[Card]) Alias(alias func(card, name cardset.ID), names *cardset.Index) {
	for playsAs, own := range c.renamed {
		alias(names.Find(playsAs), names.Find(own))
	}
}
