package ability

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// The checks of moves, of hidden piles and of strikes.

func (c *checker) checkRoute() error {
	route, whose := c.Do.Route, fmt.Sprintf("%q", c.Do.Name)
	zones := []parts.Word{""}
	if route.IsGiven && !c.Do.Rolls { // a deed that rolls has a move of the game's own
		zones = nil
	}
	if route.IsGiven {
		zones = append(zones, vocabulary.Words(c.Destinations, nil)...)
	}
	if err := fieldcheck.Pick(&c.To, "to", whose, zones...); err != nil {
		return err
	}
	isOtherKind := c.Filter.Kind != "" && !slices.Contains(c.CreatureKinds, c.Filter.Kind)
	zone := vocabulary.Find(c.Destinations, c.To).Zone
	return mistake.First(
		unless(zone != 0, c.Whose != "", "whose", `it needs "to"`),
		fieldcheck.Pick(&c.Whose, "whose", "a zone", "", ownSide, enemySide, itsSide),
		unless(pileOf[zone].isHidden(), c.Shown, "shown", `only a card that goes "to" a hand or a deck can be unseen`),
		unless(zone != GoneZone && zone != DiscardZone, route.Copies, "to", "a copy goes to a hand, a deck or into play"),
		unless(c.Target.Sorts != Fixture && !isOtherKind, zone == PlayZone, "to", "only a %s can be put into play", c.Creature),
	)
}

func (c *checker) checkPiles() error {
	pile, task := c.Target.Pile, c.Do.task
	reveals, isOfTop := task == looking || task == showing, c.Top > 0 || c.Rest
	selects := c.Random+c.Picks > 0 || c.Filter != parts.Filter{}
	staysInPile := pile != 0 && (c.Do.Route.Copies || task != 0)
	hasTop := slices.ContainsFunc(c.earlier, func(e *Effect) bool { return e.Top > 0 && e.Target.Name == c.Target.Name })
	return mistake.First(
		mistake.Range("top", c.Top, 0, mostPicks),
		unless(pile == Deck, c.Top > 0, "top", "%q is no deck", c.Target.Name),
		unless(c.Top == 0, c.Rest, "rest", `give "top" or "rest", and not both`),
		unless(hasTop, c.Rest, "rest", `no effect before this one has taken the "top" of %q`, c.Target.Name),
		unless(c.Do.Route.Copies, pile.isHistory(), "target", `%q can be counted, or copied`, c.Target.Name),
		unless(pile == 0 || pile == Hand || pile == Deck, reveals, "target", "%q is neither a hand nor a deck", c.Target.Name),
		unless(isOfTop && !selects, reveals && pile == Deck, "top",
			`%q takes the "top" cards of a deck, with no filter or pick`, c.Do.Name),
		unless(c.Picks <= 1, staysInPile, "picks", "the card stays in its pile, so there is one pick"),
		unless(!pile.isHidden(), task == choosing, "target", `the cards of %q are hidden; use "show"`, c.Target.Name),
		unless(pile != SideDeck, c.Picker == byOpponent, "picker", "only its holder sees %q", c.Target.Name),
	)
}

func (c *checker) checkStrike() error {
	whose := fmt.Sprintf("%q", c.Do.Name)
	if c.Do.task != striking && c.Do.Modifies != Aim {
		return fieldcheck.Unused("at", whose, c.At != "")
	}
	victims := vocabulary.Words(c.Targets, func(t *Target) bool {
		return !t.Chosen && t.Pile == 0 && t.Sorts.Has(Creature|Player)
	})
	victims = append(victims, ofChosen, ofEach)
	if c.HasLanes && c.Do.task == striking {
		victims = append(victims, "")
	}
	if err := c.pickUnchosen(&c.At, "at", whose, victims); err != nil || c.At == "" {
		return err
	}
	at := c.target(c.At)
	isKnownLater := at.Anchor == 0 || at.Anchor == Self && c.isPassive() || at.Anchor == Each
	return mistake.First(
		c.checkTargetAnchor(at, "at"),
		unless(isKnownLater, c.Do.Modifies == Aim, "at", "an aim that lasts no longer knows %q", c.At),
	)
}
