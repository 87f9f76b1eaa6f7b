package shardbound

import (
	"fmt"
	"math"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/enum"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A definition is a card as the rules ask about it. Its effects are in its script.
type definition struct {
	summoned bool // a creature of the main deck
	spell    bool
	requires bool     // one of its effects
	window   stepKind // in which a trap can spring
	keywords ability.Keywords
	// usual are a creature's effects On summon, or those of a spell or trap; activated are those
	// of a creature's ability.
	usual, activated zones.Numbers
	// offers are the parts that it meets, and asks those of its recipe.
	offers, asks partBits
	meets        [3]part         // as a material, from the most exacting part to any
	choice       *ability.Target // that of its usual effects, or nil
	script       *ability.Script
	effects      []*effect
	recipe       []part
	Card
}

// An effect is what the game's own code reads of an Effect.
type effect struct {
	deed     *deedWord
	ThisTurn bool
}

// lookUp returns a card with its words looked up.
func (c *Card) lookUp(deeds []deedWord) ability.Card {
	card := ability.Card{
		Name:       c.Name,
		Kind:       string(c.Kind),
		Element:    c.Element,
		IsCreature: c.Kind.isCreature(),
		Tags:       c.Tags,
		Keywords:   flagsOf(c.Keywords...),
		Numbers: ability.Numbers{
			ability.Attack:        int32(c.Power),
			ability.PrintedAttack: int32(c.Power),
			ability.Price:         int32(c.Level),
			guardSlot:             int32(c.Guard),
		},
	}
	for i := range c.Effects {
		from := &c.Effects[i]
		card.Effects = append(card.Effects, from.lookUp(c.moment(from.When), deeds))
	}
	return card
}

func (from *Effect) lookUp(when *ability.Trigger, deeds []deedWord) ability.Effect {
	own := &effect{deed: findDeed(deeds, from.Do), ThisTurn: from.ThisTurn}
	return ability.Effect{
		Parts:   &from.Parts,
		When:    when,
		Do:      &own.deed.Deed,
		Target:  &vocabulary.Find(targetWords, from.Target).Target,
		ActsOn:  own.deed.actsOn(),
		Amount:  from.Amount,
		Keyword: flagsOf(from.Keyword),
		Brings:  from.Card,
		Blanks:  from.blanks,
		Own:     own,
	}
}

// findDeed takes a word without a row for a program's own deed.
func findDeed(deeds []deedWord, name Deed) *deedWord {
	if deed := vocabulary.Find(deeds, name); deed.Name != "" {
		return deed
	}
	return &deedWord{Deed: ability.Unknown(string(name))}
}

func (c *Cards) define(card Card, compiler *ability.Compiler, elements elementParts) (definition, error) {
	words := card.lookUp(c.deeds)
	script, err := compiler.Add(words)
	if err != nil {
		return definition{}, err
	}
	d := definition{
		summoned:  card.Kind == CreatureCard,
		requires:  script.Requires(),
		spell:     card.Kind == SpellCard,
		window:    vocabulary.Find(triggerWords, card.Trigger).window,
		keywords:  words.Keywords,
		usual:     script.At(ability.Played | ability.Summoned),
		activated: script.Ability(0),
		script:    script,
		Card:      card,
	}
	d.Effects = nil
	d.choice = script.Choice(d.usual)
	if card.Kind.isCreature() {
		d.meets = [...]part{part(c.set.Find(card.Name)), elements.of(card.Element), anyCreature}
	}
	for _, e := range words.Effects {
		d.effects = append(d.effects, e.Own.(*effect))
	}
	for _, part := range card.Recipe {
		compiler.Ask("element", parts.Word(enum.Standard(part.Element)))
	}
	d.recipe, err = c.defineRecipe(card, elements)
	d.offers, d.asks = bitsOf(d.meets[:]), bitsOf(d.recipe)
	return d, err
}

// A part of a recipe is a card's ID, or a number above those for an element.
type part int32

const noPart, anyCreature part = 0, -1

// partBits have a bit for each of some parts. Several parts can share one.
type partBits uint64

func bitsOf(parts []part) (bits partBits) {
	for _, p := range parts {
		if p != noPart {
			bits |= 1 << (uint32(p) % 61)
		}
	}
	return bits
}

// elementParts number the elements of a set.
type elementParts map[string]part

func (parts elementParts) of(element string) part {
	element = spelling.Look(element)
	if parts[element] == noPart {
		parts[element] = part(math.MaxUint16 + len(parts))
	}
	return parts[element]
}

func (c *Cards) defineRecipe(card Card, elements elementParts) (recipe []part, err error) {
	for i, asked := range card.Recipe {
		if asked.Card == "" {
			recipe = append(recipe, elements.of(asked.Element))
			continue
		}
		named, err := c.set.Lookup(asked.Card)
		if err == nil && c.set.IsSound(named) && !c.set.Card(named).Kind.isCreature() {
			err = fmt.Errorf("the recipe of %q asks for %q, which is no creature", card.Name, asked.Card)
		}
		if err != nil {
			return nil, mistake.At(err, "recipe", i, "card")
		}
		recipe = append(recipe, part(named))
	}
	return recipe, nil
}
