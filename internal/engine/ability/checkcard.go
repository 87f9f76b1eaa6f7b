package ability

import (
	"slices"

	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Check checks the parts of a card's effects, and rewrites their words in standard form. An
// error's path starts at "effects".
func (l *Language) Check(card Card) error {
	abilities := abilitiesOf(card.Effects)
	for i := range card.Effects {
		c := checker{Language: l, Effect: &card.Effects[i], card: &card}
		for j := range card.Effects {
			if other := &card.Effects[j]; abilities[i] == abilities[j] && c.goesWith(other) {
				c.fellows = append(c.fellows, other)
				if j < i {
					c.earlier = append(c.earlier, other)
				}
			}
		}
		err := mistake.First(unless(abilities[i] >= 0, true, "also", "no activated ability comes before it"), c.check())
		if err = mistake.First(err, c.checkAmongOthers()); err != nil {
			return mistake.At(err, "effects", i)
		}
	}
	return nil
}

// goesWith reports whether two effects can happen in one use, their abilities aside.
func (e *Effect) goesWith(other *Effect) bool {
	sharesMode := e.Mode == other.Mode || e.Mode == 0 || other.Mode == 0
	return e.When.Moments == other.When.Moments && e.Attached == other.Attached && sharesMode
}

func (c *checker) hasEffect(meets func(Effect) bool) bool {
	return slices.ContainsFunc(c.card.Effects, meets)
}

func (c *checker) checkAmongOthers() error {
	isOtherChoice := func(e *Effect) bool { return e.Target.Chosen && e.Target.Name != c.Target.Name }
	return mistake.First(
		c.checkAttachment(),
		c.checkMode(),
		unless(!slices.ContainsFunc(c.earlier, isOtherChoice), c.Target.Chosen, "target",
			"effects that happen together have one chosen target"),
	)
}

func (c *checker) checkAttachment() error {
	attaches := c.Do.Modifies == Attach
	hasAttached := c.hasEffect(func(e Effect) bool { return e.Attached })
	isGiven := c.hasEffect(func(e Effect) bool { return e.Do.Modifies == Attach && !e.Attached })
	isGivenToPlayer := c.hasEffect(func(e Effect) bool { return e.Do.Modifies == Attach && e.Target.Sorts == Player })
	needsCreature := c.When.OfItself || c.When.Moments.Has(Died|Left|Discarded|Summoned) || c.Target.Anchor == Self
	return mistake.First(
		unless(hasAttached, attaches, "do", `the card has no "attached" effect to give`),
		unless(!c.Attached, attaches, "do", "an attached effect cannot attach"),
		unless(isGiven, c.Attached, "attached", `the card has no "attach" to give it`),
		unless(!isGivenToPlayer || !needsCreature, c.Attached, "attached",
			"it is for a %s, and is given to a player", c.Creature),
	)
}

func (c *checker) checkMode() error {
	fits := c.hasEffect(func(e Effect) bool { return e.Mode == c.Mode-1 })
	if c.Mode == 1 {
		fits = c.hasEffect(func(e Effect) bool { return e.Mode > 1 })
	}
	return unless(fits, c.Mode > 0, "mode", "a card has two modes or more, numbered from 1")
}
