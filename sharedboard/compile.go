package sharedboard

import (
	"cmp"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A definition is a card as the rules ask about it. Its effects are in its script.
type definition struct {
	being, aura bool
	keywords    keywords
	// isAimed says that it is played for a mode, or at a target.
	isAimed      bool
	pricesItself bool
	// requires says that one of its effects is required.
	requires  bool
	script    *ability.Script
	abilities []activated
	effects   []*effect
	alone     []cardset.ID // a hero, as its player's equipment
	Card
}

// An activated is one ability of a card.
type activated struct {
	Cost    int
	effects zones.Numbers
	isAimed bool
}

// An effect is what the game's own code reads of an Effect.
type effect struct {
	deed    *deedWord
	target  *ability.Target
	moments ability.Moments
	grants  keywords
	// isBonus says that it only raises the stats of its own side.
	isBonus bool
	// hasParts says that it has a key of package parts.
	hasParts bool
}

// lookUp returns a card with its words looked up.
func (c *Card) lookUp(deeds []deedWord) ability.Card {
	card := ability.Card{
		Name:       c.Name,
		Kind:       string(c.Kind),
		IsCreature: c.Kind.isBeing(),
		IsFixture:  c.Kind == AuraCard,
		Tags:       c.Tags,
		Keywords:   ability.Keywords(keywordsOf(c.Keywords...)),
		Numbers: ability.Numbers{
			ability.Attack:        int32(c.Attack),
			ability.PrintedAttack: int32(c.Attack),
			ability.Health:        int32(c.Health),
			ability.Price:         int32(c.Cost),
		},
	}
	for i := range c.Effects {
		card.Effects = append(card.Effects, c.Effects[i].lookUp(c.Kind, deeds))
	}
	return card
}

func (from *Effect) lookUp(kind Kind, deeds []deedWord) ability.Effect {
	when := &vocabulary.Find(triggerWords, from.When).Trigger
	if kind == SpellCard && from.When == OnPlay {
		when = whenCast
	}
	own := &effect{
		deed:     findDeed(deeds, from.Do),
		target:   targetOn(findTarget(from.Target), from.holderKind(kind), from.When),
		moments:  when.Moments,
		grants:   keywordsOf(from.Keyword),
		hasParts: from.Parts != parts.Parts{},
	}
	own.isBonus = from.Do == Boost && min(from.Attack, from.Health) >= 0 && own.target.Sides == ours
	return ability.Effect{
		Parts:   &from.Parts,
		When:    when,
		Do:      &own.deed.Deed,
		Target:  own.target,
		ActsOn:  own.deed.actsOn(),
		Amount:  cmp.Or(from.Amount, from.Attack),
		Health:  from.Health,
		Keyword: ability.Keywords(own.grants),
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
		being:        words.IsCreature,
		aura:         words.IsFixture,
		keywords:     keywords(words.Keywords),
		isAimed:      script.Modes() > 0 || script.Choice(script.Played(0)) != nil,
		requires:     script.Requires(),
		pricesItself: script.PricesItself(),
		script:       script,
		Card:         card,
	}
	d.Effects = nil
	if card.Kind == HeroCard {
		d.alone = []cardset.ID{c.set.Find(card.Name)}
	}
	for i, e := range words.Effects {
		d.effects = append(d.effects, e.Own.(*effect))
		if e.When.Moments == ability.Activated && !e.Also {
			effects := script.Ability(len(d.abilities))
			d.abilities = append(d.abilities, activated{card.Effects[i].Cost, effects, script.Choice(effects) != nil})
		}
	}
	return d, nil
}
