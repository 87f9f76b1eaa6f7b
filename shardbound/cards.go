package shardbound

import (
	"fmt"
	"math"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Cards is a checked set of cards. It never changes, so any number of games
// and goroutines can share it. Names match whatever their case or spacing. A nil
// *Cards is the samples.
type Cards struct {
	set  *cardset.Set[Card]
	defs []definition // by ID
}

// A definition is a card with what the rules often ask of it worked out.
type definition struct {
	summoned, spell    bool // a creature of the main deck; a spell
	piercing, crushing bool
	meets              [3]part // as a material, from the most exacting part to any
	recipe             []part
	choice             Target // the target that its owner chooses, if any
	Card
}

// A part of a recipe is a card's ID, or a number above those for an element.
type part int32

const noPart, anyCreature part = 0, -1

// NewCards checks and copies some cards. An error names the card's index and
// the field at fault.
func NewCards(cards ...Card) (*Cards, error) {
	set, err := cardset.NewSet(cards, func(c Card) string { return c.Name }, Card.tidy, sampleFiles)
	if err != nil {
		return nil, err
	}
	c := &Cards{set: set}
	elements := map[string]part{"": anyCreature}
	elementPart := func(element string) part {
		if element = spelling.Fold(element); elements[element] == noPart {
			elements[element] = part(math.MaxUint16 + len(elements))
		}
		return elements[element]
	}
	if c.defs, err = cardset.Define(set, func(card Card) (definition, error) { return c.define(card, elementPart) }); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Cards) define(card Card, elementPart func(string) part) (definition, error) {
	d := definition{
		Card:     card,
		piercing: slices.Contains(card.Keywords, Piercing),
		crushing: slices.Contains(card.Keywords, Crushing),
		summoned: card.Kind == CreatureCard,
		spell:    card.Kind == SpellCard,
	}
	if card.Kind.isCreature() {
		d.meets = [...]part{part(c.set.Find(card.Name)), elementPart(card.Element), anyCreature}
	}
	for _, e := range card.Effects {
		if slices.Contains(chosenTargets, e.Target) {
			d.choice = e.Target
		}
	}
	for i, asked := range card.Recipe {
		p := elementPart(asked.Element)
		if asked.Card != "" {
			named, err := c.set.Lookup(asked.Card)
			if err == nil && !c.set.ByID()[named].Kind.isCreature() {
				err = fmt.Errorf("the recipe of %q asks for %q, which is no creature", card.Name, asked.Card)
			}
			if p = part(named); err != nil {
				return d, mistake.At(err, "recipe", i, "card")
			}
		}
		d.recipe = append(d.recipe, p)
	}
	return d, nil
}

// With returns a set that also has the added cards, in place of any of the
// same name.
func (c *Cards) With(added ...Card) (*Cards, error) {
	return NewCards(orSamples(c).set.After(added)...)
}

// All returns a copy of every card, with its defaults filled in.
func (c *Cards) All() []Card { return orSamples(c).set.All() }

// Find returns a copy of a card, or an error with the nearest name.
func (c *Cards) Find(name string) (Card, error) { return orSamples(c).set.Named(name) }
