package shardbound

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

const minParts, maxParts = 2, 5

// tidy checks a card that may have some deeds, and returns a copy with its defaults filled in.
func (c Card) tidy(deeds []deedWord) (Card, error) {
	c.Name = spelling.Tidy(c.Name)
	c.Element = spelling.Tidy(c.Element)
	c.Kind = cmp.Or(c.Kind, CreatureCard)
	if err := fieldcheck.Pick(&c.Kind, "kind", "a card", kinds...); err != nil {
		return c, err
	}
	whose := fmt.Sprintf("the %s %q", c.Kind, c.Name)
	var badTags error
	c.Tags, badTags = ability.TidyTags(c.Tags)
	err := mistake.First(c.tidyBody(whose), c.tidyRecipe(whose), c.tidyTrigger(whose), badTags, c.tidyEffects(whose, deeds))
	if err != nil {
		return c, err
	}
	return c, mistake.First(c.checkAbilities(), language.Check(c.lookUp(deeds)))
}

func (c *Card) checkAbilities() error {
	abilities := 0
	for i := range c.Effects {
		if e := &c.Effects[i]; e.When == Activated && !e.Also {
			abilities++
		}
		if abilities > 1 {
			return mistake.At(errors.New(`a creature has one activated ability; add to it with "also"`), "effects", i)
		}
	}
	return nil
}

func (c *Card) tidyBody(whose string) error {
	if !c.Kind.isCreature() {
		return mistake.First(
			fieldcheck.Unused("level", whose, c.Level != 0),
			fieldcheck.Unused("power", whose, c.Power != 0),
			fieldcheck.Unused("guard", whose, c.Guard != 0),
			fieldcheck.Unused("element", whose, c.Element != ""),
			fieldcheck.PickAll(&c.Keywords, "keywords", whose),
		)
	}
	c.Level = cmp.Or(c.Level, 1)
	return mistake.First(
		mistake.Range("level", c.Level, 1, limit.Stat),
		mistake.Range("power", c.Power, 0, limit.Stat),
		mistake.Range("guard", c.Guard, 0, limit.Stat),
		mistake.At(fieldcheck.Label(c.Element), "element"),
		fieldcheck.PickAll(&c.Keywords, "keywords", whose, vocabulary.Words(keywordWords, nil)...),
	)
}

func (c *Card) tidyRecipe(whose string) (err error) {
	switch {
	case c.Kind != FusionCard && len(c.Recipe) > 0:
		return fieldcheck.Unused("recipe", whose, true)
	case c.Kind == FusionCard && len(c.Recipe) < minParts:
		return mistake.At(fmt.Errorf("%s needs a recipe of %d to %d parts", whose, minParts, maxParts), "recipe")
	}
	c.Recipe, err = fieldcheck.Each(c.Recipe, "recipe", maxParts, func(_ int, part *Part) error {
		part.Card = spelling.Tidy(part.Card)
		part.Element = spelling.Tidy(part.Element)
		if part.Card != "" && part.Element != "" {
			return errors.New("a part asks for a card or for an element, not for both")
		}
		return mistake.At(fieldcheck.Label(part.Element), "element")
	})
	return err
}

func (c *Card) tidyTrigger(whose string) error {
	if c.Kind != TrapCard {
		return mistake.First(
			fieldcheck.Unused("trigger", whose, c.Trigger != ""),
			fieldcheck.Unused("min_power", whose, c.MinPower != 0),
		)
	}
	return mistake.First(
		fieldcheck.Pick(&c.Trigger, "trigger", whose, vocabulary.Words(triggerWords, nil)...),
		mistake.Range("min_power", c.MinPower, 0, limit.Stat),
	)
}

func (c *Card) tidyEffects(whose string, deeds []deedWord) (err error) {
	if len(c.Effects) == 0 && !c.Kind.isCreature() {
		return mistake.At(fmt.Errorf("%s needs an effect", whose), "effects")
	}
	var choice Target
	c.Effects, err = fieldcheck.Each(c.Effects, "effects", limit.Effects, func(i int, e *Effect) error {
		if err := e.tidy(c.Kind, deeds); err != nil {
			return err
		}
		switch deed := vocabulary.Find(deedWords, e.Do); {
		case deed.first && i > 0:
			return fmt.Errorf("%s must be a card's first effect", e.Do)
		case deed.alone && (c.Kind != SpellCard || len(c.Effects) > 1):
			return fmt.Errorf("%s must be the only effect of a spell", e.Do)
		case deed.alone && (e.Optional || e.Repeat > 0):
			return fmt.Errorf(`%s happens once, as its spell is cast; it takes neither "optional" nor "repeat"`, e.Do)
		case e.When == "" && vocabulary.Find(targetWords, e.Target).Chosen:
			return fieldcheck.Choose(&choice, e.Target)
		}
		return nil
	})
	return err
}

func (e *Effect) tidy(kind Kind, deeds []deedWord) error {
	if e.Attached { // it may be on a creature
		kind = CreatureCard
	}
	moments := []Trigger{""}
	if kind.isCreature() {
		moments = append(moments, vocabulary.Words(momentWords, nil)...)
	}
	err := mistake.First(
		fieldcheck.Pick(&e.When, "when", fmt.Sprintf("an effect of a %s that is not attached", kind), moments...),
		fieldcheck.Pick(&e.Do, "do", "an effect", vocabulary.Words(deeds, nil)...),
	)
	if err != nil {
		return err
	}
	return e.tidyDeed(kind, vocabulary.Find(deeds, e.Do))
}

func (e *Effect) tidyDeed(kind Kind, deed *deedWord) error {
	targets := deed.targets(kind)
	if e.Target == "" {
		e.Target = vocabulary.Only(targets)
	}
	e.Amount = ability.DefaultAmount(e.Amount, deed.Amount, &e.Parts)
	e.Card = spelling.Tidy(e.Card)
	if deed.Brings {
		e.Target = cmp.Or(e.Target, Owner)
		e.Amount = cmp.Or(e.Amount, 1)
	}
	keywords := []Keyword{""}
	if deed.Modifies == ability.Grant {
		keywords = vocabulary.Words(keywordWords, nil)
	}
	canEnd := deed.canEnd && e.Lasts == 0 && e.When != Passive
	whose := fmt.Sprintf("%q on a %s", e.Do, kind)
	return mistake.First(
		ability.PickTarget(language, &e.Target, whose, deed.actsOn(), deed.only, targets),
		deed.Amount.Check("amount", whose, e.Amount),
		fieldcheck.Unused("this_turn", whose, e.ThisTurn && !canEnd),
		fieldcheck.Pick(&e.Keyword, "keyword", whose, keywords...),
		fieldcheck.Unused("card", whose, !deed.Brings && e.Card != ""),
	)
}

// targets returns what a deed can act on, on a card of some kind.
func (w *deedWord) targets(kind Kind) []Target {
	return vocabulary.Words(targetWords, func(t *targetWord) bool {
		return w.actsOn().Has(t.Sorts) &&
			(w.only == nil && t.Choosable == nil || slices.Contains(w.only, t.Word())) &&
			(t.on == nil || slices.Contains(t.on, kind))
	})
}
