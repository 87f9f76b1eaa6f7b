package shardbound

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

const minParts, maxParts = 2, 5

var (
	chosenCreatures = []Target{AnyCreature, OwnCreature, EnemyCreature, EnemyDefender, OwnFusion}
	creatureGroups  = []Target{AllCreatures, OwnCreatures, EnemyCreatures, EnemyDefenders, EnemyAttackers}
	chosenTargets   = slices.Concat(chosenCreatures, []Target{EnemyTrap, Strongest, HandOrField, OwnDust})
)

func (k Kind) isCreature() bool { return k == CreatureCard || k == FusionCard }

// tidy checks a card, and returns a copy with its defaults filled in.
func (c Card) tidy() (Card, error) {
	c.Name, c.Element, c.Kind = spelling.Tidy(c.Name), spelling.Tidy(c.Element), cmp.Or(c.Kind, CreatureCard)
	if err := fieldcheck.Pick(&c.Kind, "kind", "a card", CreatureCard, FusionCard, SpellCard, TrapCard); err != nil {
		return c, err
	}
	whose := fmt.Sprintf("the %s %q", c.Kind, c.Name)
	err := mistake.First(c.tidyBody(whose), c.tidyRecipe(whose), c.tidyTrigger(whose), c.tidyEffects(whose))
	return c, err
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
		fieldcheck.PickAll(&c.Keywords, "keywords", whose, Piercing, Crushing),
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
		part.Card, part.Element = spelling.Tidy(part.Card), spelling.Tidy(part.Element)
		if part.Card != "" && part.Element != "" {
			return errors.New("a part asks for a card or for an element, not for both")
		}
		return mistake.At(fieldcheck.Label(part.Element), "element")
	})
	return err
}

func (c *Card) tidyTrigger(whose string) error {
	if c.Kind != TrapCard {
		return mistake.First(fieldcheck.Unused("trigger", whose, c.Trigger != ""), fieldcheck.Unused("min_power", whose, c.MinPower != 0))
	}
	return mistake.First(
		fieldcheck.Pick(&c.Trigger, "trigger", whose, EnemyAttack, EnemySummon),
		mistake.Range("min_power", c.MinPower, 0, limit.Stat),
	)
}

func (c *Card) tidyEffects(whose string) (err error) {
	if len(c.Effects) == 0 && !c.Kind.isCreature() {
		return mistake.At(fmt.Errorf("%s needs an effect", whose), "effects")
	}
	var choice Target
	c.Effects, err = fieldcheck.Each(c.Effects, "effects", limit.Effects, func(i int, e *Effect) error {
		if err := e.tidy(c.Kind); err != nil {
			return err
		}
		switch {
		case e.Do == Revive && i > 0:
			return errors.New("revive must be a card's first effect")
		case e.Do == Fuse && (c.Kind != SpellCard || len(c.Effects) > 1):
			return errors.New("fuse must be the only effect of a spell")
		}
		return fieldcheck.Choose(&choice, e.Target, chosenTargets)
	})
	return err
}

func (e *Effect) tidy(kind Kind) error {
	err := fieldcheck.Pick(&e.Do, "do", "an effect", Destroy, Return, ChangePower, ToAttack, ToDefense, Damage, Heal, Draw, Revive, Fuse, Unbind)
	if err != nil {
		return err
	}
	whose := fmt.Sprintf("%q on a %s", e.Do, kind)
	targets := e.Do.targets(kind)
	if len(targets) == 1 {
		e.Target = cmp.Or(e.Target, targets[0])
	}
	least := 1
	if e.Do == ChangePower && e.Amount != 0 {
		least = -limit.Stat
	}
	return mistake.First(
		fieldcheck.Pick(&e.Target, "target", whose, targets...),
		fieldcheck.Number("amount", whose, e.Amount, e.Do == ChangePower || e.Do.actsOnBinders(), least),
		fieldcheck.Unused("this_turn", whose, e.ThisTurn && e.Do != ChangePower),
	)
}

// targets returns what a deed can act on, on a card of some kind.
func (d Deed) targets(kind Kind) []Target {
	switch d {
	case Damage, Heal:
		return []Target{Owner, Opponent, BothBinders}
	case Draw:
		return []Target{Owner, Opponent}
	case Revive:
		return []Target{Strongest}
	case Fuse:
		return []Target{HandOrField, OwnDust}
	case Unbind:
		return []Target{OwnFusion}
	}
	targets := slices.Concat(chosenCreatures, creatureGroups)
	if kind.isCreature() {
		targets = append(targets, Self)
	}
	if kind == TrapCard {
		targets = append(targets, Intruder)
	}
	if d == Destroy {
		targets = append(targets, EnemyTrap)
	}
	return targets
}
