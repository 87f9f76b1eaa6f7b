package sharedboard

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// tidy checks a card, and returns a copy with its defaults filled in.
func (c Card) tidy() (Card, error) {
	c.Name = spelling.Tidy(c.Name)
	c.Kind = cmp.Or(c.Kind, BeingCard)
	if err := fieldcheck.Pick(&c.Kind, "kind", "a card", kinds...); err != nil {
		return c, err
	}
	whose := fmt.Sprintf("the %s %q", c.Kind, c.Name)
	keywords := vocabulary.Words(keywordWords, func(k *keywordWord) bool {
		return c.Kind == BeingCard || c.Kind != HeroCard && !k.fights
	})
	err := mistake.First(
		fieldcheck.Number("cost", whose, c.Cost, c.Kind != HeroCard, 0),
		fieldcheck.Number("attack", whose, c.Attack, c.Kind == BeingCard, 0),
		fieldcheck.Number("health", whose, c.Health, c.Kind == BeingCard, 1),
		fieldcheck.Number("life", whose, c.Life, c.Kind == HeroCard, 1),
		fieldcheck.PickAll(&c.Keywords, "keywords", whose, keywords...),
		c.tidyEffects(whose),
	)
	return c, err
}

func (c *Card) tidyEffects(whose string) (err error) {
	if len(c.Effects) == 0 && c.Kind == SpellCard {
		return mistake.At(fmt.Errorf("%s needs an effect", whose), "effects")
	}
	var choice Target
	c.Effects, err = fieldcheck.Each(c.Effects, "effects", limit.Effects, func(_ int, e *Effect) error {
		if err := e.tidyTrigger(c.Kind); err != nil {
			return err
		}
		if err := e.tidyDeed(c.Kind); err != nil {
			return err
		}
		if e.When == OnPlay && vocabulary.Find(targetWords, e.Target).chosen {
			return fieldcheck.Choose(&choice, e.Target)
		}
		return nil
	})
	return err
}

func (e *Effect) tidyTrigger(kind Kind) error {
	if kind != HeroCard {
		e.When = cmp.Or(e.When, OnPlay)
	}
	triggers := vocabulary.Words(triggerWords, func(t *triggerWord) bool { return slices.Contains(t.on, kind) })
	if err := fieldcheck.Pick(&e.When, "when", fmt.Sprintf("an effect of a %s", kind), triggers...); err != nil {
		return err
	}
	return fieldcheck.Number("cost", "an effect that is not activated", e.Cost, e.When == Activated, 0)
}

func (e *Effect) tidyDeed(kind Kind) error {
	trigger := vocabulary.Find(triggerWords, e.When)
	deeds := vocabulary.Words(deedWords, func(d *deedWord) bool { return len(d.targets(kind, trigger)) > 0 })
	if err := fieldcheck.Pick(&e.Do, "do", "this effect", deeds...); err != nil {
		return err
	}
	deed := vocabulary.Find(deedWords, e.Do)
	targets := deed.targets(kind, trigger)
	if len(targets) == 1 {
		e.Target = cmp.Or(e.Target, targets[0])
	}
	keywords := []Keyword{""}
	if deed.takesKeyword {
		keywords = fightingKeywords()
	}
	var idle error
	if deed.stats != vocabulary.None && e.Attack == 0 && e.Health == 0 {
		idle = fmt.Errorf(`a %s needs "attack" or "health"`, e.Do)
	}
	whose := fmt.Sprintf("%q here", e.Do)
	return mistake.First(
		fieldcheck.Pick(&e.Target, "target", whose, targets...),
		deed.amount.Check("amount", whose, e.Amount),
		deed.stats.Check("attack", whose, e.Attack),
		deed.stats.Check("health", whose, e.Health),
		fieldcheck.Pick(&e.Keyword, "keyword", whose, keywords...),
		idle,
	)
}

func fightingKeywords() []Keyword {
	return vocabulary.Words(keywordWords, func(k *keywordWord) bool { return k.fights })
}

// targets returns what a deed can act on, at some moment of some kind of card.
func (w *deedWord) targets(kind Kind, when *triggerWord) []Target {
	return vocabulary.Words(targetWords, func(t *targetWord) bool {
		if t.chosen && !when.asks || w.only != nil && !slices.Contains(w.only, t.name) {
			return false
		}
		if when.moment == whileInPlay {
			return w.passive != nil && t.thing == aBeing
		}
		return w.does[t.thingOn(kind, when.moment)] != nil
	})
}
