package sharedboard

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A Card is the definition of a being, aura, spell, hero or token. docs/sharedboard.md
// says which fields and words go together; [NewCards] checks them.
type Card struct {
	Name string `json:"name"`
	// Kind is BeingCard if left out.
	Kind   Kind `json:"kind,omitempty"`
	Cost   int  `json:"cost,omitempty"`
	Attack int  `json:"attack,omitempty"`
	Health int  `json:"health,omitempty"`
	// Life is a hero's.
	Life     int       `json:"life,omitempty"`
	Keywords []Keyword `json:"keywords,omitempty"`
	// Effects with the same trigger happen in order. Each Activated one is an
	// ability of its own.
	Effects []Effect `json:"effects,omitempty" most:"16"`
	// Tags are free words, such as a tribe, for which a filter can ask.
	Tags []parts.Word `json:"tags,omitempty" most:"16"`
	// Wording and Note are free text, which changes nothing.
	Wording string `json:"text,omitempty"`
	Note    string `json:"note,omitempty"`
}

// An Effect is one thing that a card does.
type Effect struct {
	// When is OnPlay if left out.
	When Trigger `json:"when,omitempty"`
	// Cost is the energy that an Activated ability takes.
	Cost   int    `json:"cost,omitempty"`
	Do     Deed   `json:"do"`
	Target Target `json:"target,omitempty"`
	// Amount is damage, healing, cards, energy or Cheat.
	Amount int `json:"amount,omitempty"`
	// Attack and Health are the changes of a Boost. They may be negative.
	Attack int `json:"attack,omitempty"`
	Health int `json:"health,omitempty"`
	// Keyword is what Grant gives.
	Keyword Keyword `json:"keyword,omitempty"`
	// Card is what Summon, Create or Transform brings.
	Card string `json:"card,omitempty"`
	parts.Parts
}

// Words returns the words of the protocol's vocabulary that an engine must know to
// play the card, such as "do:destroy", sorted. A plain being needs none.
func (c Card) Words() []string {
	words := vocabulary.Prefixed(vocabulary.Keyword, c.Keywords...)
	if c.Kind != BeingCard {
		words = append(words, vocabulary.Prefixed(vocabulary.Kind, c.Kind)...)
	}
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
		language.AllWords(),
	)
}
