package sharedboard

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/enum"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// tidy checks a card that may have some deeds, and returns a copy with its defaults filled in.
func (c Card) tidy(deeds []deedWord) (Card, error) {
	c.Name = spelling.Tidy(c.Name)
	c.Kind = cmp.Or(c.Kind, BeingCard)
	if err := fieldcheck.Pick(&c.Kind, "kind", "a card", kinds...); err != nil {
		return c, err
	}
	whose := fmt.Sprintf("the %s %q", c.Kind, c.Name)
	keywords := vocabulary.Words(keywordWords, func(k *keywordWord) bool {
		return c.Kind.isBeing() || c.Kind != HeroCard && !k.fights
	})
	var badTags error
	c.Tags, badTags = ability.TidyTags(c.Tags)
	err := mistake.First(
		fieldcheck.Number("cost", whose, c.Cost, c.Kind != HeroCard, 0),
		fieldcheck.Number("attack", whose, c.Attack, c.Kind.isBeing(), 0),
		fieldcheck.Number("health", whose, c.Health, c.Kind.isBeing(), 1),
		fieldcheck.Number("life", whose, c.Life, c.Kind == HeroCard, 1),
		fieldcheck.PickAll(&c.Keywords, "keywords", whose, keywords...),
		badTags,
		c.tidyEffects(whose, deeds),
	)
	if err != nil {
		return c, err
	}
	return c, language.Check(c.lookUp(deeds))
}

func (c *Card) tidyEffects(whose string, deeds []deedWord) (err error) {
	if len(c.Effects) == 0 && c.Kind == SpellCard {
		return mistake.At(fmt.Errorf("%s needs an effect", whose), "effects")
	}
	var choice Target
	c.Effects, err = fieldcheck.Each(c.Effects, "effects", limit.Effects, func(_ int, e *Effect) error {
		if err := e.tidyTrigger(e.holderKind(c.Kind)); err != nil {
			return err
		}
		if err := e.tidyDeed(e.holderKind(c.Kind), deeds); err != nil {
			return err
		}
		if e.When == OnPlay && e.Mode == 0 && findTarget(e.Target).Chosen {
			return fieldcheck.Choose(&choice, e.Target)
		}
		return nil
	})
	return err
}

// holderKind returns the kind of card that an effect is checked as being on. An attached one
// may be on a being, and any card can change its own cost as a being can.
func (e *Effect) holderKind(kind Kind) Kind {
	pricesItself := enum.Standard(string(e.Do)) == string(ChangeCost) && enum.Standard(string(e.Target)) == string(Self)
	if e.Attached || pricesItself && kind != HeroCard {
		return BeingCard
	}
	return kind
}

func (e *Effect) tidyTrigger(kind Kind) error {
	if kind != HeroCard {
		e.When = cmp.Or(e.When, OnPlay)
	}
	triggers := vocabulary.Words(triggerWords, func(t *triggerWord) bool { return slices.Contains(t.on, kind) })
	if err := fieldcheck.Pick(&e.When, "when", fmt.Sprintf("an effect of a %s", kind), triggers...); err != nil {
		return err
	}
	return fieldcheck.Number("cost", "an effect that begins no activated ability", e.Cost, e.When == Activated && !e.Also, 0)
}

func (e *Effect) tidyDeed(kind Kind, table []deedWord) error {
	trigger := vocabulary.Find(triggerWords, e.When)
	deeds := vocabulary.Allowed(table, e.Do, func(d *deedWord) bool { return len(d.targets(kind, trigger)) > 0 })
	if err := fieldcheck.Pick(&e.Do, "do", "this effect", deeds...); err != nil {
		return fieldcheck.Because(err, func(word string) string {
			return vocabulary.Find(table, Deed(word)).whyNot(kind, trigger)
		})
	}
	deed := vocabulary.Find(table, e.Do)
	targets := deed.targets(kind, trigger)
	if e.Target == "" && e.Do == Place { // BOARD-R48
		e.Target, e.Picks, e.MinPicks = OtherBeings, 1, core.Given(0)
	}
	if e.Target == "" {
		e.Target = vocabulary.Only(targets)
	}
	e.Amount = ability.DefaultAmount(e.Amount, deed.Amount, &e.Parts)
	e.Card = spelling.Tidy(e.Card)
	if deed.Brings && deed.Amount != vocabulary.None {
		e.Target = cmp.Or(e.Target, Owner)
		e.Amount = cmp.Or(e.Amount, 1)
	}
	keywords := []Keyword{""}
	if deed.Modifies == ability.Grant {
		keywords = fightingKeywords
	}
	var idle error
	if deed.stats != vocabulary.None && e.Attack == 0 && e.Health == 0 {
		idle = fmt.Errorf(`a %s needs "attack" or "health"`, e.Do)
	}
	if e.When == Passive && e.Target == Self && (e.Do == Boost || e.Do == Grant) && e.Parts == (parts.Parts{}) {
		idle = mistake.At(errors.New(`a passive on "self" needs an "if" or a "count"; else print it on the card`), "target")
	}
	whose := fmt.Sprintf("%q here", e.Do)
	return mistake.First(
		e.checkAsking(trigger),
		ability.PickTarget(language, &e.Target, whose, deed.actsOn(), deed.only, targets),
		deed.Amount.Check("amount", whose, e.Amount),
		deed.stats.Check("attack", whose, e.Attack),
		deed.stats.Check("health", whose, e.Health),
		fieldcheck.Pick(&e.Keyword, "keyword", whose, keywords...),
		fieldcheck.Unused("card", whose, !deed.Brings && e.Card != ""),
		idle,
	)
}

// checkAsking keeps questions to the moments at which a player acts (BOARD-R47).
func (e *Effect) checkAsking(trigger *triggerWord) error {
	if trigger.asks || e.Picks == 0 && !e.Optional {
		return nil
	}
	return mistake.At(fmt.Errorf(`an effect can ask only as its card is played or activated, and not at %q`, e.When), "when")
}

var fightingKeywords = vocabulary.Words(keywordWords, func(k *keywordWord) bool { return k.fights })

// whyNot says why a deed has no target at some moment of some kind of card. It is empty for a blank row.
func (w *deedWord) whyNot(kind Kind, when *triggerWord) string {
	switch {
	case w.Name == "":
		return ""
	case when.Moments == ability.Passive:
		return "it happens once, so it cannot be passive"
	case w.Word() == Place:
		return "it moves a being"
	}
	return fmt.Sprintf("none of its targets can be had at %q of a %s", when.Name, kind)
}

// targets returns what a deed can act on, at some moment of some kind of card.
func (w *deedWord) targets(kind Kind, when *triggerWord) (targets []Target) {
	if when.Moments == ability.Passive && !w.Modifies.CanBePassive() || w.Word() == Place && !kind.isBeing() {
		return nil
	}
	for i := range targetWords {
		t, name := &targetWords[i], Target(targetWords[i].Name)
		isAllowed := (when.asks || !t.Chosen) && (w.only == nil || slices.Contains(w.only, name))
		if isAllowed && w.fits(targetOn(t, kind, when.Word())) {
			targets = append(targets, name)
		}
	}
	return targets
}

// fits reports whether the deed can act on all that a target names, or on some subject.
func (w *deedWord) fits(t *ability.Target) bool {
	isSelf := t.Anchor == ability.Self && t.Relation == ability.Itself
	switch {
	case t.Anchor == ability.Affected:
		return true
	case t.Anchor == ability.Subject && t.Relation == ability.Itself:
		return w.actsOn()&^ability.Loose != 0
	case t.Pile != 0:
		return w.actsOn().Has(ability.Loose) && (!isSelf || !w.OfCreatures || t.Sorts.Has(ability.Creature))
	case isSelf && w.Modifies == ability.Cost:
		return t.Sorts == ability.Creature
	}
	return t.Sorts != 0 && t.Sorts&^w.actsOn() == 0
}
