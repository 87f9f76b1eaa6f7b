package shardbound

import (
	"fmt"
	"math"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Cards is a checked set of cards. It never changes, so any number of games
// and goroutines can share it. Names match whatever their case or spacing. A nil
// *Cards is the samples.
type Cards struct {
	set    *cardset.Set[Card]
	defs   []definition         // by ID
	finder referee.Finder[Kind] // which each user copies
	// deeds has the program's own after the game's.
	deeds []deedWord
	book  *ability.Book // nil if no card has a script
}

// A definition is a card with its words looked up, and with what the rules often
// ask of it worked out.
type definition struct {
	summoned bool // a creature of the main deck
	spell    bool
	window   stepKind    // in which a trap can spring
	meets    [3]part     // as a material, from the most exacting part to any
	choice   *targetWord // the target that its owner chooses, or nil
	printed  Fighter     // with its Guard and keywords
	recipe   []part
	effects  []effect // unless it has a script
	script   *ability.Script
	Card
}

// An effect is an Effect with its words looked up.
type effect struct {
	*Effect
	Amount int // which a script works out anew
	deed   *deedWord
	target *targetWord
	do     func(*Game, act)
}

// A part of a recipe is a card's ID, or a number above those for an element.
type part int32

const noPart, anyCreature part = 0, -1

// NewCards checks and copies some cards. An error names the card's index and
// the field at fault.
func NewCards(cards ...Card) (*Cards, error) { return newCards(deedWords, cards) }

func newCards(deeds []deedWord, cards []Card) (*Cards, error) {
	tidy := func(c Card) (Card, error) { return c.tidy(deeds) }
	set, err := cardset.NewSet(cards, func(c Card) string { return c.Name }, tidy, sampleFiles)
	if err != nil {
		return nil, err
	}
	c := &Cards{set: set, deeds: deeds}
	c.finder = referee.NewFinder(set, func(card Card) Kind { return card.Kind })
	elements := map[string]part{"": anyCreature}
	elementPart := func(element string) part {
		element = spelling.Look(element)
		if elements[element] == noPart {
			elements[element] = part(math.MaxUint16 + len(elements))
		}
		return elements[element]
	}
	c.defs, err = cardset.Define(set, func(card Card) (definition, error) { return c.define(card, elementPart) })
	if err == nil {
		err = c.compileScripts()
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// lookUp returns an effect with its words looked up.
func (from *Effect) lookUp(deeds []deedWord) effect {
	deed := vocabulary.Find(deeds, from.Do)
	target := vocabulary.Find(targetWords, from.Target)
	return effect{from, from.Amount, deed, target, deed.does[target.thing]}
}

func (c *Cards) define(card Card, elementPart func(string) part) (d definition, err error) {
	d = definition{
		Card:     card,
		summoned: card.Kind == CreatureCard,
		spell:    card.Kind == SpellCard,
		window:   vocabulary.Find(triggerWords, card.Trigger).window,
		printed:  printedFighter(card),
	}
	if card.Kind.isCreature() {
		d.meets = [...]part{part(c.set.Find(card.Name)), elementPart(card.Element), anyCreature}
	}
	for i := range card.Effects {
		e := card.Effects[i].lookUp(c.deeds)
		d.effects = append(d.effects, e)
		if e.target.chosen {
			d.choice = e.target
		}
	}
	d.recipe, err = c.defineRecipe(card, elementPart)
	return d, err
}

func (c *Cards) defineRecipe(card Card, elementPart func(string) part) (recipe []part, err error) {
	for i, asked := range card.Recipe {
		if asked.Card == "" {
			recipe = append(recipe, elementPart(asked.Element))
			continue
		}
		named, err := c.set.Lookup(asked.Card)
		if err == nil && !c.set.ByID()[named].Kind.isCreature() {
			err = fmt.Errorf("the recipe of %q asks for %q, which is no creature", card.Name, asked.Card)
		}
		if err != nil {
			return nil, mistake.At(err, "recipe", i, "card")
		}
		recipe = append(recipe, part(named))
	}
	return recipe, nil
}

// With returns a set that also has the added cards, in place of any of the
// same name.
func (c *Cards) With(added ...Card) (*Cards, error) {
	c = orSamples(c)
	with, err := newCards(c.deeds, c.set.After(added))
	if err != nil {
		return nil, err
	}
	with.set.KeepSamples(c.set.Index, len(added))
	return with, nil
}

// All returns a copy of every card, with its defaults filled in.
func (c *Cards) All() []Card { return orSamples(c).set.All() }

// Find returns a copy of a card, or an error with the nearest name.
func (c *Cards) Find(name string) (Card, error) { return orSamples(c).set.Named(name) }
