package wyrdstone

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
	"github.com/duelrules/duelrules/internal/write/prose"
)

// tidy checks a card that may have some deeds, and returns a copy with its defaults filled in.
func (c Card) tidy(deeds []deedWord) (Card, error) {
	c.Name = spelling.Tidy(c.Name)
	c.Kind = cmp.Or(c.Kind, CreatureCard)
	if err := fieldcheck.Pick(&c.Kind, "kind", "a card", kinds...); err != nil {
		return c, err
	}
	whose := fmt.Sprintf("the %s %q", c.Kind, c.Name)
	var badTags error
	c.Tags, badTags = ability.TidyTags(c.Tags)
	if err := mistake.First(c.tidyCost(whose), c.tidyBody(whose), badTags, c.tidyEffects(whose, deeds)); err != nil {
		return c, err
	}
	return c, language.Check(c.lookUp(deeds))
}

func (c *Card) tidyCost(whose string) error {
	hasCosts := c.Costs != Energy{}
	if !c.Kind.isScroll() {
		return mistake.First(
			fieldcheck.Pick(&c.Element, "element", whose, ""),
			fieldcheck.Unused("cost", whose, c.Cost != 0),
			fieldcheck.Unused("costs", whose, hasCosts),
		)
	}
	c.Element = cmp.Or(c.Element, Neutral)
	err := mistake.First(
		fieldcheck.Pick(&c.Element, "element", whose, groups[:]...),
		mistake.Range("cost", c.Cost, 0, limit.Stat),
		mistake.At(c.Costs.check(limit.Stat), "costs"),
	)
	costs := c.Costs.counters()
	parts := slices.DeleteFunc(costs[:], func(n int32) bool { return n == 0 })
	if err == nil && hasCosts && (c.Element != Neutral || c.Cost != 0 || len(parts) < 2) {
		return mistake.At(
			errors.New(`"costs" is for a Neutral scroll, has two or more elements, and takes the place of "cost"`),
			"costs")
	}
	return err
}

func (c *Card) tidyBody(whose string) error {
	if !c.Kind.isCreature() {
		return mistake.First(
			fieldcheck.Unused("attack", whose, c.Attack != 0),
			fieldcheck.Unused("health", whose, c.Health != 0),
			fieldcheck.PickAll(&c.Keywords, "keywords", whose),
		)
	}
	return mistake.First(
		mistake.Range("attack", c.Attack, 0, limit.Stat),
		mistake.Range("health", c.Health, 1, limit.Stat),
		fieldcheck.PickAll(&c.Keywords, "keywords", whose, vocabulary.Words(keywordWords, nil)...),
	)
}

func (c *Card) tidyEffects(whose string, deeds []deedWord) (err error) {
	if len(c.Effects) == 0 && !c.Kind.isCreature() {
		return mistake.At(fmt.Errorf("%s needs an effect", whose), "effects")
	}
	var choice Target
	c.Effects, err = fieldcheck.Each(c.Effects, "effects", limit.Effects, func(_ int, e *Effect) error {
		kind := c.Kind
		if e.Attached { // it may be on a creature
			kind = CreatureCard
		}
		if err := e.tidyTrigger(kind); err != nil {
			return err
		}
		if err := e.tidyDeed(kind, deeds); err != nil {
			return err
		}
		if vocabulary.Find(targetWords, e.Target).Chosen {
			return fieldcheck.Choose(&choice, e.Target)
		}
		return nil
	})
	return mistake.First(err, c.checkReplacing())
}

// checkReplacing checks that a creature which is summoned in place of another makes room (WYRD-R42).
func (c *Card) checkReplacing() error {
	first := slices.IndexFunc(c.Effects, func(e Effect) bool { return e.When == Replace })
	makesRoom := func(e Effect) bool {
		return e.When == Replace && e.Target == OwnCreature && (e.Do == Destroy || e.Do == Move)
	}
	if first >= 0 && !slices.ContainsFunc(c.Effects, makesRoom) {
		const cause = `one effect at "replace" must "destroy" or "move" the target "own-creature"`
		return mistake.At(errors.New(cause), "effects", first)
	}
	return nil
}

func (e *Effect) tidyTrigger(kind Kind) error {
	if kind == TavernCard {
		e.When = cmp.Or(e.When, Setup) // WYRD-R17
	}
	triggers := vocabulary.Words(triggerWords, func(t *triggerWord) bool {
		return slices.Contains(t.on, kind) && (!e.Attached || t.canBeAttached())
	})
	if err := fieldcheck.Pick(&e.When, "when", fmt.Sprintf("an effect of a %s", kind), triggers...); err != nil {
		return fieldcheck.Because(err, func(word string) string {
			return prose.If(word == "activated", "a turn has one scroll and one rune, and no paid abilities (WYRD-3.2)")
		})
	}
	trigger := vocabulary.Find(triggerWords, e.When)
	watched := optionalElements(trigger.Moments == whenEnergyChanges)
	if trigger.threshold {
		watched = groups[:elements]
	}
	return mistake.First(
		fieldcheck.Pick(&e.Watch, "watch", "this trigger", watched...),
		fieldcheck.Number("above", "this trigger", e.Above, trigger.threshold, 0),
	)
}

// optionalElements returns what a key allows: being left out and, where it has
// a meaning, the five elements.
func optionalElements(meant bool) []Element {
	if meant {
		return append([]Element{""}, groups[:elements]...)
	}
	return []Element{""}
}

func (e *Effect) tidyDeed(kind Kind, table []deedWord) error {
	deeds := vocabulary.Allowed(table, e.Do, func(d *deedWord) bool { return len(d.targets(kind, e.When)) > 0 })
	if err := fieldcheck.Pick(&e.Do, "do", "this effect", deeds...); err != nil {
		return fieldcheck.Because(err, func(word string) string {
			isKnown := vocabulary.Find(table, Deed(word)).Name != ""
			return prose.If(isKnown && e.When == Setup, "it cannot alter the set-up")
		})
	}
	deed := vocabulary.Find(table, e.Do)
	targets := deed.targets(kind, e.When)
	if e.Target == "" && e.Do == Transform {
		e.Target = Self
	}
	if e.Target == "" {
		e.Target = defaultTarget(targets)
	}
	e.Amount = ability.DefaultAmount(e.Amount, deed.Amount, &e.Parts)
	keywords := []Keyword{""}
	if deed.Modifies == ability.Grant {
		keywords = vocabulary.Words(keywordWords, nil)
	}
	e.Card = spelling.Tidy(e.Card)
	whose, actsOn := fmt.Sprintf("%q here", e.Do), deed.actsOn()
	if e.When == Setup {
		actsOn = ability.Player
	}
	return mistake.First(
		ability.PickTarget(language, &e.Target, whose, actsOn, nil, targets),
		deed.Amount.Check("amount", whose, e.Amount),
		deed.turns.Check("turns", whose, e.Turns),
		fieldcheck.Pick(&e.Element, "element", whose, optionalElements(deed.takesElement)...),
		fieldcheck.Unused("card", whose, !deed.Brings && e.Card != ""),
		fieldcheck.Pick(&e.Keyword, "keyword", whose, keywords...),
	)
}

// defaultTarget returns the only one of some targets, or "". A summon's is the leftmost empty
// lane, unless its own lane could be meant.
func defaultTarget(targets []Target) Target {
	if slices.Contains(targets, EmptyLane) && !slices.Contains(targets, OwnLane) {
		return EmptyLane
	}
	return vocabulary.Only(targets)
}

// targets returns what a deed can act on, at some moment of some kind of card.
func (w *deedWord) targets(kind Kind, when Trigger) []Target {
	return vocabulary.Words(targetWords, func(t *targetWord) bool {
		pricesItself := w.Modifies == ability.Cost && t.Word() == Self
		fits := w.actsOn().Has(t.Sorts) && (t.Anchor != 0 || t.Sorts&^w.actsOn() == 0)
		return (fits || pricesItself) &&
			(t.stands == nil || t.stands(kind, when)) &&
			(when != Setup || w.inSetup && t.Sorts == ability.Player)
	})
}
