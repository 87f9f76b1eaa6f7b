package shardbound

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/cardset"
	"github.com/duelrules/duelrules/internal/input"
)

// Cards is a checked set of cards. It never changes, so any number of games
// and goroutines can share it. Names match whatever their case or spacing.
type Cards struct {
	set  *cardset.Set[Card]
	defs []definition // by ID
}

// A definition is a card with what the rules often ask of it worked out.
type definition struct {
	Card
	piercing, crushing bool
	element            string // folded
	recipe             []part
	choice             Target // the target that its owner chooses, if any
}

type part struct {
	card    cardset.ID
	element string // folded
}

// NewCards checks and copies some cards. An error names the card's index and
// the field at fault.
func NewCards(cards ...Card) (*Cards, error) {
	set, err := cardset.NewSet(cards, func(c Card) string { return c.Name }, Card.tidy)
	if err != nil {
		return nil, err
	}
	c := &Cards{set: set}
	if c.defs, err = cardset.Define(set, c.define); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Cards) define(card Card) (definition, error) {
	d := definition{
		Card:     card,
		piercing: slices.Contains(card.Keywords, Piercing),
		crushing: slices.Contains(card.Keywords, Crushing),
		element:  input.Fold(card.Element),
	}
	for _, e := range card.Effects {
		if slices.Contains(chosenTargets, e.Target) {
			d.choice = e.Target
		}
	}
	for i, asked := range card.Recipe {
		p := part{element: input.Fold(asked.Element)}
		if asked.Card != "" {
			var err error
			if p.card, err = c.set.Lookup(asked.Card); err == nil && !c.set.ByID()[p.card].Kind.isCreature() {
				err = fmt.Errorf("the recipe of %q asks for %q, which is no creature", card.Name, asked.Card)
			}
			if err != nil {
				return d, input.At(err, "recipe", i, "card")
			}
		}
		d.recipe = append(d.recipe, p)
	}
	return d, nil
}

// With returns a set that also has the added cards, in place of any of the
// same name.
func (c *Cards) With(added ...Card) (*Cards, error) { return NewCards(c.set.After(added)...) }

// All returns a copy of every card, with its defaults filled in.
func (c *Cards) All() []Card { return c.set.All() }

// Find returns a copy of a card, or an error with the nearest name.
func (c *Cards) Find(name string) (Card, error) { return c.set.Named(name) }
