package sharedboard

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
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
	// countsPlays says that a card reads how many have been played, and creates that one adds cards.
	countsPlays, creates bool
}

// A definition is a card with its words looked up, and with what the rules often
// ask of it worked out.
type definition struct {
	being, aura bool
	keywords    keywords
	choice      *targetWord       // the target chosen as it is played, or nil
	on          [moments][]effect // its effects, by when they happen; of a script, only those that begin an ability
	script      *ability.Script
	barred      bool // in a copy from priced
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
	whenScripted // any that only a script has
	moments
)

// An effect is an Effect with its words looked up.
type effect struct {
	*Effect
	// These are its numbers, which a script works out anew.
	Amount, Attack, Health int
	deed                   *deedWord
	target                 *targetWord
	choice                 *targetWord // its target if that is chosen, or nil
	thing                  thing
	grants                 keywords
}

// keywords are a set of them.
type keywords uint8

const (
	guard keywords = 1 << iota
	aerial
	burrow
	fleeting
	swift
	twice
	shield
	noAttack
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
func NewCards(cards ...Card) (*Cards, error) { return newCards(deedWords, cards) }

func newCards(deeds []deedWord, cards []Card) (*Cards, error) {
	tidy := func(c Card) (Card, error) { return c.tidy(deeds) }
	set, err := cardset.NewSet(cards, func(c Card) string { return c.Name }, tidy, sampleFiles)
	if err != nil {
		return nil, err
	}
	c := &Cards{set: set, deeds: deeds}
	c.finder = referee.NewFinder(set, func(card Card) Kind { return card.Kind })
	c.defs, _ = cardset.Define(set, func(card Card) (definition, error) { return c.define(card), nil }) // it has no error
	if err := c.compileScripts(); err != nil {
		return nil, err
	}
	return c, nil
}

// lookUp returns an effect of some kind of card, with its words looked up.
func (from *Effect) lookUp(kind Kind, deeds []deedWord) effect {
	e := effect{
		Effect: from,
		Amount: from.Amount,
		Attack: from.Attack,
		Health: from.Health,
		deed:   vocabulary.Find(deeds, from.Do),
		target: vocabulary.Find(targetWords, from.Target),
		grants: keywordsOf(from.Keyword),
	}
	e.thing = e.target.thingOn(from.holderKind(kind), vocabulary.Find(triggerWords, from.When).moment)
	if e.target.chosen {
		e.choice = e.target
	}
	return e
}

func (c *Cards) define(card Card) definition {
	d := definition{
		Card:     card,
		being:    card.Kind.isBeing(),
		aura:     card.Kind == AuraCard,
		keywords: keywordsOf(card.Keywords...),
	}
	for i := range card.Effects {
		e := card.Effects[i].lookUp(card.Kind, c.deeds)
		when := vocabulary.Find(triggerWords, e.When).moment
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
