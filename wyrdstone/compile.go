package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A definition is a card as the rules ask about it. Its effects are in its script.
type definition struct {
	cost     counters
	moments  ability.Moments // at which it has an effect
	keywords ability.Keywords
	creature bool
	outline  outline         // for random.go
	choice   *ability.Target // the one that its owner chooses, or nil
	script   *ability.Script
	effects  []*effect
	unpaid   referee.Verdict // for a mage who cannot pay
	Card
}

// An effect is what the game's own code reads of an Effect.
type effect struct {
	trigger *triggerWord
	deed    *deedWord
	// watch and element are indexes, or -1 for any and for all.
	watch, element int
	Above, Turns   int
	isAttached     bool
}

// lookUp returns a card with its words looked up.
func (c *Card) lookUp(deeds []deedWord) ability.Card {
	costs := c.Costs.list()
	card := ability.Card{
		Name:       c.Name,
		Kind:       string(c.Kind),
		Element:    string(c.Element),
		IsCreature: c.Kind.isCreature(),
		Tags:       c.Tags,
		Keywords:   flagsOf(c.Keywords...),
		Numbers: ability.Numbers{
			ability.Attack:        int32(c.Attack),
			ability.PrintedAttack: int32(c.Attack),
			ability.Health:        int32(c.Health),
			ability.Price:         int32(max(c.Cost, slices.Max(costs[:]))),
		},
	}
	for i := range c.Effects {
		card.Effects = append(card.Effects, c.Effects[i].lookUp(deeds))
	}
	return card
}

func (from *Effect) lookUp(deeds []deedWord) ability.Effect {
	own := &effect{
		trigger:    vocabulary.Find(triggerWords, from.When),
		deed:       findDeed(deeds, from.Do),
		watch:      from.Watch.index(),
		element:    from.Element.index(),
		Above:      from.Above,
		Turns:      from.Turns,
		isAttached: from.Attached,
	}
	return ability.Effect{
		Parts:   &from.Parts,
		When:    &own.trigger.Trigger,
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

func (c *Cards) define(card Card, compiler *ability.Compiler) (definition, error) {
	words := card.lookUp(c.deeds)
	script, err := compiler.Add(words)
	if err != nil {
		return definition{}, err
	}
	d := definition{
		cost:     card.Costs.counters(),
		moments:  script.Moments,
		keywords: words.Keywords,
		creature: words.IsCreature,
		choice:   script.Choice(script.Played(0)),
		script:   script,
		unpaid:   refusalToPay(card.Element),
		Card:     card,
	}
	d.Effects = nil
	if card.Cost > 0 {
		d.cost = amountOf(card.Element, card.Cost)
	}
	for _, e := range words.Effects {
		d.effects = append(d.effects, e.Own.(*effect))
	}
	d.outline = outline{d.cost.packed(), d.findShape()}
	return d, nil
}
