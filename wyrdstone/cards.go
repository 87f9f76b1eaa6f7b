package wyrdstone

import (
	"fmt"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/mistake"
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
}

// A definition is a card with its words looked up, and with what the rules often
// ask of it worked out.
type definition struct {
	cost            counters
	moments         zones.Places // at which it has an effect
	creature, first bool
	shape           shape
	choice          *targetWord       // the target that its owner chooses, or nil
	on              [moments][]effect // its effects, by when they happen, unless it has a script
	script          *ability.Script
	// needsTable says that it has a script, or can bring a card that has.
	needsTable bool
	unpaid     referee.Verdict // for a mage who cannot pay
	Card
}

// A moment is a trigger, or all the triggers that depend on energy.
type moment = uint8

const (
	whenPlayed moment = iota
	whenSummoned
	whenDead
	atTurnStart
	whenAllyDies
	whenEnemyDies
	whenEnergyChanges
	atSetup
	moments
)

// An effect is an Effect with its words looked up.
type effect struct {
	*Effect
	Amount  int // which a script works out anew
	trigger *triggerWord
	target  *targetWord
	deed    *deedWord
	do      func(*Game, act)
	watch   int      // the element's index, or -1 for any
	change  counters // of energy
	brings  cardset.ID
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
	if c.defs, err = cardset.Define(set, c.define); err != nil {
		return nil, err
	}
	if err := c.compileScripts(); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Cards) define(card Card) (definition, error) {
	d := definition{Card: card, cost: card.Costs.counters(), creature: card.Kind.isCreature()}
	d.unpaid = refusalToPay(card.Element)
	if card.Cost > 0 {
		d.cost = amountOf(card.Element, card.Cost)
	}
	for _, keyword := range card.Keywords {
		if give := vocabulary.Find(keywordWords, keyword).give; give != nil {
			give(&d)
		}
	}
	for i := range card.Effects {
		e, err := c.defineEffect(card, &card.Effects[i])
		if err != nil {
			return d, mistake.At(err, "effects", i, "card")
		}
		if e.target.chosen {
			d.choice = e.target
		}
		when := e.trigger.moment
		d.on[when] = append(d.on[when], e)
		d.moments = d.moments.With(when)
	}
	d.shape = d.findShape()
	return d, nil
}

// lookUp returns an effect with its words looked up, but for the card that it brings.
func (from *Effect) lookUp(deeds []deedWord) effect {
	e := effect{
		Effect:  from,
		Amount:  from.Amount,
		trigger: vocabulary.Find(triggerWords, from.When),
		target:  vocabulary.Find(targetWords, from.Target),
		deed:    vocabulary.Find(deeds, from.Do),
		watch:   from.Watch.index(),
		change:  amountOf(from.Element, from.Amount),
	}
	e.do = e.deed.does[e.target.thing]
	return e
}

func (c *Cards) defineEffect(card Card, from *Effect) (e effect, err error) {
	e = from.lookUp(c.deeds)
	if !e.deed.brings || e.Tagged != "" {
		return e, nil
	}
	e.brings, err = c.set.Lookup(e.Card)
	if err == nil && !c.set.ByID()[e.brings].Kind.isCreature() {
		err = fmt.Errorf("%q brings %q, which is no creature or token", card.Name, e.Card)
	}
	return e, err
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
