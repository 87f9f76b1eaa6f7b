package sharedboard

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
	chosenBeings  = []Target{AnyBeing, OwnBeing, EnemyBeing}
	chosenTargets = append([]Target{EnemyAura, AfterlifeCard, AfterlifeBeing}, chosenBeings...)
	beingGroups   = []Target{OwnBeings, OtherBeings, EnemyBeings, AllBeings, Heroic}
	playerTargets = []Target{Owner, Opponent, BothPlayers}

	standingTriggers = []Trigger{Activated, Passive, TurnStart, TurnEnd, AllyDestroyed}
)

// tidy checks a card, and returns a copy with its defaults filled in.
func (c Card) tidy() (Card, error) {
	c.Name, c.Kind = spelling.Tidy(c.Name), cmp.Or(c.Kind, BeingCard)
	if err := fieldcheck.Pick(&c.Kind, "kind", "a card", BeingCard, AuraCard, SpellCard, HeroCard); err != nil {
		return c, err
	}
	whose := fmt.Sprintf("the %s %q", c.Kind, c.Name)
	keywords := map[Kind][]Keyword{BeingCard: {Guard, Aerial, Burrow, Fleeting}, AuraCard: {Fleeting}, SpellCard: {Fleeting}}
	err := mistake.First(
		fieldcheck.Number("cost", whose, c.Cost, c.Kind != HeroCard, 0),
		fieldcheck.Number("attack", whose, c.Attack, c.Kind == BeingCard, 0),
		fieldcheck.Number("health", whose, c.Health, c.Kind == BeingCard, 1),
		fieldcheck.Number("life", whose, c.Life, c.Kind == HeroCard, 1),
		fieldcheck.PickAll(&c.Keywords, "keywords", whose, keywords[c.Kind]...),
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
		if err := e.tidyDeed(c.Kind); err != nil || e.When != OnPlay {
			return err
		}
		return fieldcheck.Choose(&choice, e.Target, chosenTargets)
	})
	return err
}

func (e *Effect) tidyTrigger(kind Kind) error {
	triggers := standingTriggers
	if kind != HeroCard {
		e.When, triggers = cmp.Or(e.When, OnPlay), append([]Trigger{OnPlay, OnDestroyed}, triggers...)
	}
	if kind == SpellCard {
		triggers = triggers[:1]
	}
	if err := fieldcheck.Pick(&e.When, "when", fmt.Sprintf("an effect of a %s", kind), triggers...); err != nil {
		return err
	}
	return fieldcheck.Number("cost", "an effect that is not activated", e.Cost, e.When == Activated, 0)
}

func (e *Effect) tidyDeed(kind Kind) error {
	deeds := slices.DeleteFunc(
		[]Deed{Damage, Heal, Destroy, Return, Boost, Grant, Recall, Revive, Draw, GainEnergy, GainCheat, Refresh},
		func(d Deed) bool { return len(d.targets(e.When, kind)) == 0 })
	if err := fieldcheck.Pick(&e.Do, "do", "this effect", deeds...); err != nil {
		return err
	}
	whose, targets := fmt.Sprintf("%q here", e.Do), e.Do.targets(e.When, kind)
	if len(targets) == 1 {
		e.Target = cmp.Or(e.Target, targets[0])
	}
	keywords := []Keyword{""}
	if e.Do == Grant {
		keywords = []Keyword{Guard, Aerial, Burrow}
	}
	var idle error
	if e.Do == Boost && e.Attack == 0 && e.Health == 0 {
		idle = errors.New(`a boost needs "attack" or "health"`)
	}
	return mistake.First(
		fieldcheck.Pick(&e.Target, "target", whose, targets...),
		fieldcheck.Number("amount", whose, e.Amount, slices.Contains([]Deed{Damage, Heal, Draw, GainEnergy, GainCheat}, e.Do), 1),
		fieldcheck.Number("attack", whose, e.Attack, e.Do == Boost, -limit.Stat),
		fieldcheck.Number("health", whose, e.Health, e.Do == Boost, -limit.Stat),
		fieldcheck.Pick(&e.Keyword, "keyword", whose, keywords...),
		idle,
	)
}

// targets returns what a deed can act on, at some moment of some kind of card.
func (d Deed) targets(when Trigger, kind Kind) (targets []Target) {
	add := func(allowed bool, words ...Target) {
		if allowed {
			targets = append(targets, words...)
		}
	}
	chooses, removes := when == OnPlay || when == Activated, d == Destroy || d == Return
	switch {
	case when == Passive:
		add(d == Boost || d == Grant, beingGroups...)
	case d == Draw:
		return playerTargets
	case d == GainEnergy || d == GainCheat || d == Refresh:
		return []Target{Owner}
	case d == Recall || d == Revive:
		add(chooses, AfterlifeBeing)
		add(chooses && d == Recall, AfterlifeCard)
		add(when == OnDestroyed && (d == Recall || kind == BeingCard), Self)
	default:
		add(true, beingGroups...)
		add(chooses, chosenBeings...)
		add(chooses && removes, EnemyAura)
		add(when != OnDestroyed && (kind == BeingCard || kind == AuraCard && removes), Self)
		add(d == Damage || d == Heal, playerTargets...)
	}
	return targets
}
