package ability

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// The limits of an effect's own numbers.
const mostRepeats, mostPicks = 100, 100

// A checker checks the parts of one effect, and rewrites their words in standard form. The
// game has checked the effect's own keys.
type checker struct {
	*Language
	*Effect
	card *Card
	// earlier are the effects that happen before it, and fellows all that happen with it.
	earlier, fellows []*Effect
}

func (c *checker) check() error {
	// Each step relies on the words that those before it have rewritten.
	for _, step := range []func() error{
		c.checkKeys, c.checkTrigger, c.checkCondition, c.checkTarget, c.checkAmount, c.checkCards, c.checkDuration,
		c.checkRoute, c.checkPiles, c.checkStrike, c.checkRequirement,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// unless returns an error under a key, if it is given and something is not so.
func unless(isSo, given bool, key, format string, args ...any) error {
	if isSo || !given {
		return nil
	}
	return mistake.At(fmt.Errorf(format, args...), key)
}

func (c *checker) isPassive() bool { return c.When.Moments == Passive }

func (c *checker) checkKeys() (err error) {
	eachKey(reflect.ValueOf(*c.Parts), false, func(key string, _ reflect.Value) {
		if err == nil && slices.Contains(c.Lacks, key) {
			err = mistake.At(fmt.Errorf("this game has no %q", key), key)
		}
	})
	return err
}

func (c *checker) checkTrigger() error {
	isAboutDamage := c.When.OfDamage || c.Do.Modifies.Has(ofDamage)
	isAbility := c.Asks && c.When.Moments == Activated
	isStanding := !c.When.Moments.Has(Played | Activated)
	return mistake.First(
		unless(c.When.Subject != 0, c.About != parts.Filter{}, "about", "this trigger has no subject"),
		mistake.At(c.checkFilter(&c.About, c.When.Subject), "about"),
		unless(!compares(&c.About), true, "about", "a trigger has one subject, so there is nothing to rank or limit"),
		unless(isAboutDamage, c.From != "", "from", "neither the trigger nor the deed is about damage"),
		fieldcheck.Pick(&c.From, "from", "damage", optional(causeNames)...),
		unless(isAboutDamage || c.Do.Modifies == Ward, c.By != parts.Filter{}, "by",
			"neither the trigger nor the deed is about damage or a ward"),
		mistake.At(c.checkDealer(&c.By), "by"),
		mistake.Range("per_turn", c.PerTurn, 0, mostRepeats),
		unless(isStanding && !c.isPassive() || isAbility, c.PerTurn > 0, "per_turn", "only a trigger is limited so"),
		unless(len(c.earlier) == 0, c.PerTurn > 0, "per_turn", "it goes on the first effect of its trigger, and limits all"),
		unless(c.Attached, c.When.Moments == Detached, "when", `%q is for an "attached" effect`, c.When.Name),
		mistake.Range("mode", c.Mode, 0, limit.Effects),
		unless(c.When.Moments == Played, c.Mode > 0, "mode", "a mode is picked as a card is played"),
		unless(c.When.Moments == Activated, c.Also, "also", "only an activated effect joins an ability"),
		unless(!c.isPassive(), c.Optional, "optional", "a passive effect asks nothing"),
		unless(isStanding, c.Attached, "attached", `an attached effect needs a "when" that can come later`),
		unless(!c.When.OfItself || c.hasSelf(), true, "when", "%q is for a %s", c.When.Name, c.Creature),
	)
}

// checkDealer checks a filter on the card that deals a hit, or that chooses.
func (c *checker) checkDealer(by *parts.Filter) error {
	if err := c.checkFilterOf(by, Creature|Loose, c.AllKinds); err != nil {
		return err
	}
	isOfTrigger := !c.Do.Modifies.Has(ofDamage | Ward)
	isOfSelf := func(state parts.Word) bool { return c.state(state).Anchor <= Self }
	return mistake.First(
		unless(!compares(by), true, "limit", "a hit has one dealer, so there is nothing to rank or limit"),
		unless(isOfTrigger || isOfSelf(by.Is) && isOfSelf(by.Not), true, "is",
			"an effect that is in force no longer knows its choice or its subject"),
	)
}

func optional(words []parts.Word) []parts.Word { return append([]parts.Word{""}, words...) }

func (c *checker) checkCondition() error {
	follows := slices.ContainsFunc(c.earlier, func(e *Effect) bool { return e.If != parts.Condition{} })
	err := unless(follows && !c.isPassive(), c.Else, "else", `it follows no effect with an "if" at the same moment`)
	if err != nil || c.If == (parts.Condition{}) {
		return err
	}
	return mistake.At(c.checkIf(&c.If), "if")
}

func (c *checker) checkTarget() error {
	isGroup := c.Target.IsGroup && !c.Target.Chosen
	hasFilter := c.Filter != parts.Filter{}
	canBeNarrowed := c.Target.Sorts != Vacancy && (c.Target.Sorts != Player || isGroup)
	isChoice := c.Target.Chosen
	repeatsChoice := isChoice && slices.ContainsFunc(c.earlier, func(e *Effect) bool { return e.Target.Chosen })
	least, hasLeast := c.MinPicks.Get()
	return mistake.First(
		c.checkTargetAnchor(c.Target, "target"),
		mistake.At(c.checkResults(c.Target, ""), "target"),
		unless(c.ActsOn.Has(c.When.Subject), c.Target.isAnchor() && c.Target.Anchor == Subject, "target",
			"%q cannot act on the subject of this trigger", c.Do.Name),
		unless(canBeNarrowed, hasFilter, "filter", `%q leaves nothing to filter; use "if"`, c.Target.Name),
		unless(!repeatsChoice, hasFilter, "filter",
			`the first effect with a chosen target narrows the choice; use "if" here`),
		mistake.At(c.checkFilter(&c.Filter, c.Target.filtered()), "filter"),
		mistake.At(c.checkSide(&c.Filter, c.Target), "filter"),
		mistake.Range("random", c.Random, 0, mostPicks),
		mistake.Range("picks", c.Picks, 0, mostPicks),
		mistake.Range("repeat", c.Repeat, 0, mostRepeats),
		unless(isGroup, c.Random > 0, "random", "chance picks among a group, and %q is none", c.Target.Name),
		unless(isGroup, c.Picks > 0, "picks", "a player picks among a group, and %q is none", c.Target.Name),
		unless(c.Random == 0 && c.Repeat == 0, c.Picks > 0, "picks", `it goes with neither "random" nor "repeat"`),
		unless(!c.actsOnResults(), c.Picks > 0, "picks", `it goes with no target or filter about the "affected"`),
		unless(c.Picks > 0, c.Picker != "", "picker", `it needs "picks"`),
		fieldcheck.Pick(&c.Picker, "picker", "a pick", "", byOwner, byOpponent),
		unless(least >= 0 && least < c.Picks, hasLeast, "min_picks", `it must be at least 0, and less than "picks"`),
		unless(!c.isPassive(), c.Random+c.Picks+c.Repeat > 0, "when", "a passive effect neither picks nor repeats"),
		unless(!c.isPassive(), isChoice, "target", "a passive effect has no chosen target"),
	)
}

// filtered returns the sorts of thing that a filter on the word is asked about.
func (t *Target) filtered() Sorts {
	if t.Pile != 0 {
		return Loose
	}
	return t.Sorts
}

func (c *checker) hasSelf() bool { return c.card.IsCreature || c.Attached }

// checkTargetAnchor lets "all but itself" stand on a card that is not in play, where it is all.
func (c *checker) checkTargetAnchor(target *Target, key string) error {
	if target.Relation == Apart && target.Sorts != Vacancy {
		return nil
	}
	return c.checkAnchor(target.Anchor, key)
}

// checkAnchor checks that the effect has what a word under a key counts from.
func (c *checker) checkAnchor(anchor Anchor, key string) error {
	switch anchor {
	case Self:
		return unless(c.hasSelf() || c.card.IsFixture || c.pricesItself(), true, key, "a %s is not in play", c.card.Kind)
	case Choice:
		chooses := slices.ContainsFunc(c.fellows, func(e *Effect) bool { return e.Target.Chosen })
		return unless(chooses, true, key, "no effect at this moment has a chosen target")
	case Subject:
		return unless(c.When.Subject != 0, true, key, "this trigger has no subject")
	case Affected:
		return unless(len(c.earlier) > 0 && !c.isPassive(), true, key, "no effect happens before this one")
	}
	return nil
}

func (c *checker) checkAmount() error {
	hasCount := c.Count != parts.Count{}
	hasNumber := c.Amount != 0 || c.Health != 0
	takesShare := c.Do.Modifies == Prevent || c.Do.Modifies == Amplify || c.Do.Modifies == Expose
	most := limit.Stat
	if c.Do.Modifies == Prevent {
		most = 100
	}
	err := mistake.First(
		unless(hasNumber, hasCount, "count", "%q has no amount to count", c.Do.Name),
		unless(takesShare, c.Percent != 0, "percent", "%q takes no share", c.Do.Name),
		unless(!hasNumber, c.Percent != 0, "percent", `give "amount" or "percent", and not both`),
		mistake.Range("percent", c.Percent, 0, most),
		unless(hasNumber || c.Percent > 0, takesShare && c.Do.Modifies != Prevent, "amount",
			`%q needs "amount" or "percent"`, c.Do.Name),
	)
	if err != nil || !hasCount {
		return err
	}
	return mistake.At(c.checkCount(&c.Count), "count")
}

func (c *checker) checkCards() error {
	isAboutCards := c.Do.task == detaching || c.Do.Modifies == Bar || c.Do.Modifies == Cost && !c.pricesItself()
	return mistake.First(
		unless(isAboutCards, c.Cards != parts.Filter{}, "cards", "%q here is about no cards", c.Do.Name),
		mistake.At(c.checkFilter(&c.Cards, Loose), "cards"),
		unless(!readsGame(&c.Cards) && !readsGame(&c.By), true, "stat", `"cards" and "by" take fixed bounds`),
		unless(!compares(&c.Cards), true, "cards", "each card is judged alone, so there is nothing to rank or limit"),
		unless(c.Do.Brings, c.Tagged != "", "tagged", "%q brings no card", c.Do.Name),
		unless(c.Brings == "", c.Tagged != "", "tagged", `give "card" or "tagged", and not both`),
		tidyLabel(&c.Tagged, "tagged"),
	)
}

func (c *checker) checkDuration() error {
	modifier := c.Do.Modifies
	canLast := modifier != 0 && modifier != Stun && modifier != Skip
	canBeUsed := modifier == Cost || modifier.Has(ofDamage)
	isPassiveOnly := modifier == Redirect || c.pricesItself()
	return mistake.First(
		mistake.Range("lasts", c.Lasts, 0, limit.Stat),
		mistake.Range("uses", c.Uses, 0, limit.Stat),
		unless(canLast, c.Lasts > 0, "lasts", "%q is not something that lasts a stated time", c.Do.Name),
		unless(canBeUsed, c.Uses > 0, "uses", "only a change of damage or of cost is used up"),
		unless(!c.isPassive(), c.Lasts+c.Uses > 0, "when",
			`a passive effect lasts while its card is in play; give it a trigger`),
		unless(c.isPassive(), isPassiveOnly, "when", `%q here must be "passive"`, c.Do.Name),
		unless(c.card.IsCreature, modifier == Redirect, "do", "only a %s can take another's damage", c.Creature),
		unless(modifier.CanBePassive(), c.isPassive(), "do", "%q happens once, so it cannot be passive", c.Do.Name),
	)
}

// checkRequirement keeps a required effect to what its owner can judge before the card is played.
func (c *checker) checkRequirement() error {
	if !c.Required {
		return nil
	}
	isOfPlay := c.When.Moments == Played && !c.card.IsCreature && (c.Asks || !c.card.IsFixture)
	isTrap := c.When.Moments == Played && c.When.Subject != 0
	isLate := slices.ContainsFunc(Words(&parts.Parts{If: c.If, Filter: c.Filter}), func(word string) bool {
		return slices.Contains(lateWords, word) || slices.Contains(resultWords, word)
	})
	return mistake.First(
		unless(isOfPlay || c.Asks && c.When.Moments == Activated, true, "required", "nothing here is played or used by choice"),
		unless(!c.Else && !c.Optional && c.Mode == 0, true, "required", `it goes with none of "else", "optional" and "mode"`),
		unless(!isLate && c.Target.Anchor != Choice && c.Target.Anchor != Affected, true, "required",
			"it is judged before any choice, roll or result"),
		unless(!isTrap || c.Target.Pile != Hand || c.Filter == parts.Filter{}, true, "required",
			"a trap can require a number of cards in the hand, but not which"),
	)
}

// lateWords are those, beside the words for results, that mean nothing until a card is under way.
var lateWords = []string{
	vocabulary.Key + "roll", vocabulary.Read + string(readAffected),
	vocabulary.Target + string(ofChosen), vocabulary.State + string(IsChosen.Name),
}

// DefaultAmount returns an effect's amount, which is 1 if it is left out beside a count.
func DefaultAmount(amount int, takes vocabulary.Number, p *parts.Parts) int {
	if amount == 0 && takes != vocabulary.None && p.Count != (parts.Count{}) {
		return 1
	}
	return amount
}

func (e *Effect) pricesItself() bool { return e.Do.Modifies == Cost && e.Target.Anchor == Self }
