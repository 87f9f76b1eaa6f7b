package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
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
	being, aura, fleeting bool
	keywords              keywords
	choice                Target            // the target chosen as it is played, if any
	on                    [moments][]effect // its effects, by when they happen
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

var triggerAt = [moments]Trigger{OnPlay, Activated, Passive, TurnStart, TurnEnd, OnDestroyed, AllyDestroyed}

type effect struct {
	Effect
	choice Target // its target, if that is chosen
	grants keywords
}

// keywords are a set of those that restrict attacks.
type keywords uint8

const (
	guard keywords = 1 << iota
	aerial
	burrow
)

var keywordFor = map[Keyword]keywords{Guard: guard, Aerial: aerial, Burrow: burrow}

func keywordsOf(words ...Keyword) (k keywords) {
	for _, word := range words {
		k = k.with(keywordFor[word])
	}
	return k
}

func (k keywords) has(one keywords) bool       { return k&one != 0 }
func (k keywords) with(more keywords) keywords { return k | more }

func (k keywords) words() (words []Keyword) {
	for _, word := range [...]Keyword{Guard, Aerial, Burrow} {
		if k.has(keywordFor[word]) {
			words = append(words, word)
		}
	}
	return words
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
		Card: card, being: card.Kind == BeingCard, aura: card.Kind == AuraCard,
		fleeting: slices.Contains(card.Keywords, Fleeting), keywords: keywordsOf(card.Keywords...),
	}
	for _, from := range card.Effects {
		e := effect{Effect: from, grants: keywordsOf(from.Keyword)}
		if slices.Contains(chosenTargets, e.Target) {
			if e.choice = e.Target; e.When == OnPlay {
				d.choice = e.Target
			}
		}
		when := slices.Index(triggerAt[:], e.When)
		d.on[when] = append(d.on[when], e)
	}
	return d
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
