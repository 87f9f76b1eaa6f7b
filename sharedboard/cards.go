package sharedboard

import (
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// Cards is a checked set of cards. It never changes, so any number of games
// and goroutines can share it. Names match whatever their case or spacing. A nil
// *Cards is the samples.
type Cards struct {
	set  *cardset.Set[Card]
	defs []definition // by ID
}

// A definition is a card with its words looked up, and with what the rules often
// ask of it worked out.
type definition struct {
	being, aura bool
	keywords    keywords
	choice      *targetWord       // the target chosen as it is played, or nil
	on          [moments][]effect // its effects, by when they happen
	Card
}

// A moment is a trigger as an index.
type moment uint8

const (
	whenPlayed moment = iota
	whenActivated
	whileInPlay
	atTurnStart
	atTurnEnd
	whenDestroyed
	whenAllyDestroyed
	moments
)

// An effect is an Effect with its words looked up.
type effect struct {
	Effect
	deed   *deedWord
	target *targetWord
	choice *targetWord // its target if that is chosen, or nil
	thing  thing
	grants keywords
}

// keywords are a set of them.
type keywords uint8

const (
	guard keywords = 1 << iota
	aerial
	burrow
	fleeting
)

func keywordsOf(words ...Keyword) (k keywords) {
	for _, word := range words {
		k = k.with(vocabulary.Find(keywordWords, word).flag)
	}
	return k
}

func (k keywords) has(one keywords) bool       { return k&one != 0 }
func (k keywords) with(more keywords) keywords { return k | more }

// words returns those of the set that bear on a fight.
func (k keywords) words() []Keyword {
	return vocabulary.Words(keywordWords, func(w *keywordWord) bool { return w.fights && k.has(w.flag) })
}

// NewCards checks and copies some cards. An error names the card's index and
// the field at fault.
func NewCards(cards ...Card) (*Cards, error) {
	set, err := cardset.NewSet(cards, func(c Card) string { return c.Name }, Card.tidy, sampleFiles)
	if err != nil {
		return nil, err
	}
	defs, err := cardset.Define(set, func(card Card) (definition, error) { return define(card), nil })
	return &Cards{set, defs}, err
}

func define(card Card) definition {
	d := definition{
		Card:     card,
		being:    card.Kind == BeingCard,
		aura:     card.Kind == AuraCard,
		keywords: keywordsOf(card.Keywords...),
	}
	for _, from := range card.Effects {
		when := vocabulary.Find(triggerWords, from.When).moment
		e := effect{
			Effect: from,
			deed:   vocabulary.Find(deedWords, from.Do),
			target: vocabulary.Find(targetWords, from.Target),
			grants: keywordsOf(from.Keyword),
		}
		e.thing = e.target.thingOn(card.Kind, when)
		if e.target.chosen {
			e.choice = e.target
		}
		if e.target.chosen && when == whenPlayed {
			d.choice = e.target
		}
		d.on[when] = append(d.on[when], e)
	}
	return d
}

// With returns a set that also has the added cards, in place of any of the
// same name.
func (c *Cards) With(added ...Card) (*Cards, error) {
	c = orSamples(c)
	with, err := NewCards(c.set.After(added)...)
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
