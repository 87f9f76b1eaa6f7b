package wyrdstone

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A Card is the definition of a scroll, a token or a piece of equipment.
// docs/wyrdstone.md says which fields and words go together; [NewCards] checks them.
type Card struct {
	Name string `json:"name"`
	// Kind is CreatureCard if left out.
	Kind Kind `json:"kind,omitempty"`
	// Element is Neutral if left out of a scroll.
	Element Element `json:"element,omitempty"`
	// Cost is in the scroll's element or, for a Neutral one, in each of the five.
	Cost int `json:"cost,omitempty"`
	// Costs is a Neutral scroll's cost in two or more elements, in place of Cost.
	Costs    Energy    `json:"costs,omitzero"`
	Attack   int       `json:"attack,omitempty"`
	Health   int       `json:"health,omitempty"`
	Keywords []Keyword `json:"keywords,omitempty"`
	// Effects with the same trigger happen in order.
	Effects []Effect `json:"effects,omitempty" most:"16"`
	// Tags are free words, such as a tribe, for which a filter can ask.
	Tags []parts.Word `json:"tags,omitempty" most:"16"`
	// Wording and Note are free text, which changes nothing.
	Wording string `json:"text,omitempty"`
	Note    string `json:"note,omitempty"`
}

// Energy is an amount of each element.
type Energy struct {
	Fire  int `json:"fire,omitempty"`
	Water int `json:"water,omitempty"`
	Air   int `json:"air,omitempty"`
	Earth int `json:"earth,omitempty"`
	Death int `json:"death,omitempty"`
}

// An Effect is one thing that a card does.
type Effect struct {
	// When is left out on a spell or rune.
	When Trigger `json:"when,omitempty"`
	// Watch is the owner's element on which an energy trigger depends; for a
	// gain or loss, any if left out.
	Watch Element `json:"watch,omitempty"`
	// Above is the number that the element must exceed, for EnergyAbove.
	Above  int    `json:"above,omitempty"`
	Do     Deed   `json:"do"`
	Target Target `json:"target,omitempty"`
	// Amount is health, attack or energy. The last two may be negative.
	Amount int `json:"amount,omitempty"`
	// Turns is the length of a poison, stun or buff.
	Turns int `json:"turns,omitempty"`
	// Element is the one that ChangeEnergy changes; all five if left out.
	Element Element `json:"element,omitempty"`
	// Card is the creature or token that Summon or Transform brings.
	Card string `json:"card,omitempty"`
	// Keyword is what Grant gives.
	Keyword Keyword `json:"keyword,omitempty"`
	parts.Parts
}

// An Element is a kind of energy, scroll or school.
type Element string

// The five elements, and Neutral, which has no energy of its own.
const (
	Fire    Element = "fire"
	Water   Element = "water"
	Air     Element = "air"
	Earth   Element = "earth"
	Death   Element = "death"
	Neutral Element = "neutral"
)

// Words returns the words of the protocol's vocabulary that an engine must know to
// play the card, such as "do:destroy", sorted. A plain creature needs none.
func (c Card) Words() []string {
	words := vocabulary.Prefixed(vocabulary.Keyword, c.Keywords...)
	if c.Kind != CreatureCard {
		words = append(words, vocabulary.Prefixed(vocabulary.Kind, c.Kind)...)
	}
	words = append(words, ability.TagWords(c.Tags)...)
	for _, e := range c.Effects {
		words = append(words, ability.Words(&e.Parts)...)
		words = append(words, vocabulary.Prefixed(vocabulary.Keyword, e.Keyword)...)
		words = append(words, vocabulary.Prefixed(vocabulary.Trigger, e.When)...)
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
		language.AllWords(),
	)
}
