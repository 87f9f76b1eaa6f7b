package wyrdstone

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var (
	chosenTargets    = []Target{AnyCreature, OwnCreature, EnemyCreature}
	mageTargets      = []Target{Owner, Opponent, BothMages}
	standingTriggers = []Trigger{TurnStart, AllyDeath, EnemyDeath, EnergyGain, EnergyLoss, EnergyAbove}
)

func (k Kind) isCreature() bool { return k == CreatureCard || k == TokenCard }
func (k Kind) isScroll() bool   { return k == CreatureCard || k == SpellCard }
func (k Kind) isPlayed() bool   { return k == SpellCard || k == RuneCard }

// tidy checks a card, and returns a copy with its defaults filled in.
func (c Card) tidy() (Card, error) {
	c.Name, c.Kind = spelling.Tidy(c.Name), cmp.Or(c.Kind, CreatureCard)
	if err := fieldcheck.Pick(&c.Kind, "kind", "a card", CreatureCard, SpellCard, TokenCard, RuneCard, SkillCard, ArtifactCard, TavernCard); err != nil {
		return c, err
	}
	whose := fmt.Sprintf("the %s %q", c.Kind, c.Name)
	err := mistake.First(c.tidyCost(whose), c.tidyBody(whose), c.tidyEffects(whose))
	return c, err
}

func (c *Card) tidyCost(whose string) error {
	hasCosts := c.Costs != Energy{}
	if !c.Kind.isScroll() {
		return mistake.First(fieldcheck.Pick(&c.Element, "element", whose, ""), fieldcheck.Unused("cost", whose, c.Cost != 0), fieldcheck.Unused("costs", whose, hasCosts))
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
		return mistake.At(errors.New(`"costs" is for a Neutral scroll, has two or more elements, and takes the place of "cost"`), "costs")
	}
	return err
}

func (c *Card) tidyBody(whose string) error {
	if !c.Kind.isCreature() {
		return mistake.First(fieldcheck.Unused("attack", whose, c.Attack != 0), fieldcheck.Unused("health", whose, c.Health != 0), fieldcheck.PickAll(&c.Keywords, "keywords", whose))
	}
	return mistake.First(
		mistake.Range("attack", c.Attack, 0, limit.Stat),
		mistake.Range("health", c.Health, 1, limit.Stat),
		fieldcheck.PickAll(&c.Keywords, "keywords", whose, First),
	)
}

func (c *Card) tidyEffects(whose string) (err error) {
	if len(c.Effects) == 0 && !c.Kind.isCreature() {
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
		return fieldcheck.Choose(&choice, e.Target, chosenTargets)
	})
	return err
}

func (e *Effect) tidyTrigger(kind Kind) error {
	triggers := append([]Trigger{Setup}, standingTriggers...)
	switch {
	case kind.isPlayed():
		triggers = []Trigger{""}
	case kind.isCreature():
		triggers = append([]Trigger{OnSummon, OnDeath}, standingTriggers...)
	case kind == TavernCard:
		triggers, e.When = []Trigger{Setup}, cmp.Or(e.When, Setup) // WYRD-R17
	}
	whose := fmt.Sprintf("an effect of a %s", kind)
	if err := fieldcheck.Pick(&e.When, "when", whose, triggers...); err != nil {
		return err
	}
	watched := []Element{""}
	switch e.When {
	case EnergyAbove:
		watched = groups[:elements]
	case EnergyGain, EnergyLoss:
		watched = append(watched, groups[:elements]...)
	}
	return mistake.First(
		fieldcheck.Pick(&e.Watch, "watch", "this trigger", watched...),
		fieldcheck.Number("above", "this trigger", e.Above, e.When == EnergyAbove, 0),
	)
}

func (e *Effect) tidyDeed(kind Kind) error {
	deeds := []Deed{Heal, ChangeEnergy}
	if e.When != Setup {
		deeds = append(deeds, Damage, Poison, Stun, Buff, Strengthen, Destroy, Summon)
	}
	if kind.isCreature() && e.When != OnDeath {
		deeds = append(deeds, Transform)
	}
	if err := fieldcheck.Pick(&e.Do, "do", "this effect", deeds...); err != nil {
		return err
	}
	whose, targets := fmt.Sprintf("%q here", e.Do), e.targets(kind)
	if e.Card = spelling.Tidy(e.Card); len(targets) == 1 {
		e.Target = cmp.Or(e.Target, targets[0])
	}
	least, changed := 1, []Element{""}
	if e.Amount != 0 && (e.Do == Buff || e.Do == Strengthen || e.Do == ChangeEnergy) {
		least = -limit.Stat
	}
	if e.Do == ChangeEnergy {
		changed = append(changed, groups[:elements]...)
	}
	brings := e.Do == Summon || e.Do == Transform
	return mistake.First(
		fieldcheck.Pick(&e.Target, "target", whose, targets...),
		fieldcheck.Number("amount", whose, e.Amount, !brings && e.Do != Stun && e.Do != Destroy, least),
		fieldcheck.Number("turns", whose, e.Turns, e.Do == Poison || e.Do == Stun || e.Do == Buff, 1),
		fieldcheck.Pick(&e.Element, "element", whose, changed...),
		fieldcheck.Unused("card", whose, !brings && e.Card != ""),
	)
}

// targets returns what an effect can act on, on a card of some kind.
func (e *Effect) targets(kind Kind) []Target {
	switch {
	case e.Do == ChangeEnergy || e.When == Setup:
		return mageTargets
	case e.Do == Transform:
		return []Target{Self}
	case e.Do == Summon && e.When == OnDeath:
		return []Target{EmptyLane, OwnLane}
	case e.Do == Summon:
		return []Target{EmptyLane}
	}
	targets := []Target{OwnCreatures, EnemyCreatures, AllCreatures, LeftmostAlly, LeftmostEnemy}
	if kind.isPlayed() {
		targets = append(targets, chosenTargets...)
	}
	if kind.isCreature() {
		targets = append(targets, Facing, Neighbors)
	}
	if kind.isCreature() && e.When != OnDeath {
		targets = append(targets, Self)
	}
	if e.Do == Damage || e.Do == Heal || e.Do == Poison {
		targets = append(targets, mageTargets...)
	}
	return targets
}
