package shardbound

import (
	"sync"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/cardfile"
)

// Cards is a checked set of cards. It never changes, so any number of games
// and goroutines can share it. Names match whatever their case or spacing. A nil
// *Cards is the samples.
type Cards struct {
	set    *cardset.Set[Card]
	defs   []definition         // by ID
	finder referee.Finder[Kind] // which each user copies
	// deeds has the program's own after the game's.
	deeds   []deedWord
	scripts *ability.Scripts
	// wholeSet is what an unknown card can be if no deck list says.
	wholeSet func() *unknown.Range
}

// NewCards checks and copies some cards. An error names each bad card, with its index and
// the field at fault.
func NewCards(cards ...Card) (*Cards, error) { return newCards(deedWords, cardfile.ListOf(cards...)) }

func newCards(deeds []deedWord, cards cardfile.List[Card]) (*Cards, error) {
	tidy := func(c Card) (Card, error) {
		c, err := c.tidy(deeds)
		return c, vocabulary.Explain(err, dictionary)
	}
	set, err := cardset.NewSet(cards, func(c Card) string { return c.Name }, tidy, sampleFiles)
	if err != nil {
		return nil, err
	}
	c := &Cards{set: set, deeds: deeds}
	c.finder = referee.NewFinder(set, func(card Card) Kind { return card.Kind })
	compiler, elements := ability.NewCompiler(language, set.Index), elementParts{"": anyCreature}
	c.defs = cardset.Define(set, func(card Card) (definition, error) { return c.define(card, compiler, elements) })
	if c.scripts, err = compiler.Finish(); err != nil {
		return nil, err
	}
	for card := range c.defs { // None and the stand-ins too
		c.defs[card].script = c.scripts.Script(cardset.ID(card))
	}
	c.wholeSet = sync.OnceValue(func() *unknown.Range { return unknown.Set(question.RealCards(set.Index), c.classOf) })
	return c, nil
}

// With returns a set that also has the added cards, in place of any of the
// same name.
func (c *Cards) With(added ...Card) (*Cards, error) { return c.with(cardfile.ListOf(added...)) }

func (c *Cards) with(added cardfile.List[Card]) (*Cards, error) {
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
