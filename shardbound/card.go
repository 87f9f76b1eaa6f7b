package shardbound

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A Card is the definition of a creature, spell or trap. docs/shardbound.md
// says which fields and words go together; [NewCards] checks them.
type Card struct {
	Name string `json:"name"`
	// Kind is CreatureCard if left out.
	Kind Kind `json:"kind,omitempty"`
	// Level is 1 if left out of a creature.
	Level int `json:"level,omitempty"`
	Power int `json:"power,omitempty"`
	Guard int `json:"guard,omitempty"`
	// Element is any word. Only recipes and filters read it.
	Element  string    `json:"element,omitempty"`
	Keywords []Keyword `json:"keywords,omitempty"`
	// Recipe has a part for each of a Fusion creature's 2 to 5 materials.
	Recipe []Part `json:"recipe,omitempty"`
	// Trigger is the event on which a trap can spring.
	Trigger Trigger `json:"trigger,omitempty"`
	// MinPower is the least current Power of a creature that sets off a trap.
	MinPower int `json:"min_power,omitempty"`
	// Effects happen in order: a creature's On summon, a spell's when it is
	// cast, a trap's when it springs. One with a When happens then.
	Effects []Effect `json:"effects,omitempty" most:"16"`
	// Tags are free words, such as a tribe, for which a filter can ask.
	Tags []parts.Word `json:"tags,omitempty" most:"16"`
	// Wording and Note are free text, which changes nothing.
	Wording string `json:"text,omitempty"`
	Note    string `json:"note,omitempty"`
}

// A Part of a recipe asks for a named card, for a creature of an element or,
// with neither, for any creature.
type Part struct {
	Card    string `json:"card,omitempty"`
	Element string `json:"element,omitempty"`
}

// An Effect is one thing that a card does.
type Effect struct {
	Do     Deed   `json:"do"`
	Target Target `json:"target,omitempty"`
	// Amount is Power (negative to lower it), Core or a number of cards.
	Amount int `json:"amount,omitempty"`
	// ThisTurn makes a change of Power end with the turn.
	ThisTurn bool `json:"this_turn,omitempty"`
	// When is left out for the card's usual moment.
	When Trigger `json:"when,omitempty"`
	// Keyword is what Grant gives, and Card what Summon brings.
	Keyword Keyword `json:"keyword,omitempty"`
	Card    string  `json:"card,omitempty"`
	parts.Parts
}

// Words returns the words of the protocol's vocabulary that an engine must know to
// play the card, such as "do:destroy", sorted. A plain creature needs none.
func (c Card) Words() []string {
	words := vocabulary.Prefixed(vocabulary.Keyword, c.Keywords...)
	if c.Kind != CreatureCard {
		words = append(words, vocabulary.Prefixed(vocabulary.Kind, c.Kind)...)
	}
	words = append(words, vocabulary.Prefixed(vocabulary.Trigger, c.Trigger)...)
	words = append(words, ability.TagWords(c.Tags)...)
	for _, e := range c.Effects {
		words = append(words, ability.Words(&e.Parts)...)
		words = append(words, vocabulary.Prefixed(vocabulary.Trigger, e.When)...)
		words = append(words, vocabulary.Prefixed(vocabulary.Keyword, e.Keyword)...)
		words = append(words, vocabulary.Prefixed(vocabulary.Deed, e.Do)...)
		words = append(words, vocabulary.Prefixed(vocabulary.Target, e.Target)...)
	}
	return vocabulary.Join(words)
}

// allWords returns every word that [Card.Words] can.
func allWords() []string {
	return vocabulary.Join(
		vocabulary.Prefixed(vocabulary.Kind, kinds[1:]...),
		vocabulary.Prefixed(vocabulary.Keyword, vocabulary.Words(keywordWords, nil)...),
		vocabulary.Prefixed(vocabulary.Trigger, vocabulary.Words(triggerWords, nil)...),
		vocabulary.Prefixed(vocabulary.Deed, vocabulary.Words(deedWords, nil)...),
		vocabulary.Prefixed(vocabulary.Target, vocabulary.Words(targetWords, nil)...),
		vocabulary.Prefixed(vocabulary.Trigger, vocabulary.Words(momentWords, nil)...),
		language.AllWords(),
	)
}
