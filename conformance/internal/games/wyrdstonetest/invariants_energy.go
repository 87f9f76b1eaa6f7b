package wyrdstonetest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/wyrdstone"
)

// How a step can break a written rule on energy. A reading may cap a counter, give the first
// turns no income, or give both mages one in every turn.

// openingActs returns what the equipment and the tavern effects of both decks can do.
func (s shown) openingActs() (acts []act) {
	for _, p := range players {
		deck := s.deck(p)
		brought := undertest.Needed(s.Cards, slices.Concat(deck.Skills, deck.Artifacts, deck.Tavern))
		acts = append(acts, actsOf(p, brought)...)
	}
	return acts
}

func otherOpeningEnergy(s shown, p core.Player) string {
	deck, acts := s.deck(p), s.openingActs()
	school := wyrdstone.Element(spelling.Fold(string(deck.School)))
	if deck.Energy != nil || !slices.Contains(elements, school) {
		return ""
	}
	for _, element := range elements {
		want, has := 4, byElement(s.after.Side(p).Energy)[element]
		if element == school {
			want = 7
		}
		if (has < want || has > want+1) && s.After.Has(blame.Of(p, "energy", element)) && !mayChange(acts, p, element) {
			return fmt.Sprintf("%v, of the school of %s, opens with %d %s energy.", p, school, has, element)
		}
	}
	return ""
}

func kitWithoutEnergy(s shown, p core.Player) string {
	deck, total := s.deck(p), 0
	for _, n := range byElement(s.after.Side(p).Energy) {
		total += n
	}
	drains := func(a act) bool {
		return a.Do == wyrdstone.ChangeEnergy && a.Amount < -1 || a.Do == wyrdstone.RandomEnergy || a.Do == wyrdstone.HighestEnergy
	}
	isDry := deck.Kit != "" && deck.Energy == nil && total <= 10 && !slices.ContainsFunc(s.openingActs(), drains)
	return invariant.If(isDry && s.After.HasOf(p, "energy"), "%v opens with %d energy in all.", p, total)
}

func unaffordable(isNeutral bool) func(shown) string {
	return func(s shown) string {
		if !s.Is("summon", "cast") || s.AnyCardHas("do:cost") {
			return ""
		}
		scroll := s.card(s.Named(s.Move))
		for _, element := range elements {
			cost, has := costOf(scroll, element), byElement(s.before.Side(s.Player).Energy)[element]
			isShort := cost > max(0, has) && s.Before.Has(blame.Of(s.Player, "energy", element))
			if isShort && isNeutral == (scroll.Element == wyrdstone.Neutral) {
				return fmt.Sprintf("%v plays %s, which costs %d %s, with %d.", s.Player, scroll.Name, cost, element, has)
			}
		}
		return ""
	}
}

// untouched returns the energies of a mage that have been shown, and that no card can have changed.
func (s shown) untouched(p core.Player) (untouched []wyrdstone.Element) {
	acts := s.acts()
	for _, element := range elements {
		key := blame.Of(p, "energy", element)
		if s.Before.Has(key) && s.After.Has(key) && !mayChange(acts, p, element) {
			untouched = append(untouched, element)
		}
	}
	return untouched
}

func otherIncome(s shown) string {
	p := s.Player.Opponent()
	if !s.passesTurn() || !s.Before.Has("turn") || s.before.Turn < 2 {
		return ""
	}
	for _, element := range s.untouched(p) {
		had, has := byElement(s.before.Side(p).Energy)[element], byElement(s.after.Side(p).Energy)[element]
		if has > had+1 || has < min(had+1, leastEnergyCap) {
			return fmt.Sprintf("%v's %s energy goes from %d to %d as the turn starts.", p, element, had, has)
		}
	}
	return ""
}

// otherPayment is about the elements that a scroll costs, or about the others.
func otherPayment(isCosted bool) func(shown) string {
	return func(s shown) string {
		if !s.Is("summon", "cast") || !s.passesTurn() || s.AnyCardHas("do:cost") {
			return ""
		}
		scroll := s.card(s.Named(s.Move))
		for _, element := range s.untouched(s.Player) {
			had, has := byElement(s.before.Side(s.Player).Energy)[element], byElement(s.after.Side(s.Player).Energy)[element]
			cost := costOf(scroll, element)
			if (cost > 0) == isCosted && (has > had-cost+1 || has < min(had-cost, leastEnergyCap-cost)) {
				return fmt.Sprintf("%v's %s energy goes from %d to %d for %s, which costs %d of it.", s.Player, element, had,
					has, scroll.Name, cost)
			}
		}
		return ""
	}
}

// otherForm finds a creature that has stayed as it was while its energy passed its number, or
// has changed though nothing can have raised the energy so far.
func otherForm(s shown, p core.Player) string {
	if !s.BothHave(p, laneCards, "energy") || s.mayBeOver() {
		return ""
	}
	before, after := s.before.Side(p), s.after.Side(p)
	for i, c := range before.Lanes {
		card, now := s.card(c.Card), blame.ItemAt(after.Lanes, i+1).Card
		if len(card.Effects) != 1 || card.Effects[0].When != wyrdstone.EnergyAbove {
			continue
		}
		e := card.Effects[0]
		had, has := byElement(before.Energy)[e.Watch], byElement(after.Energy)[e.Watch]
		if e.Do != wyrdstone.Transform || e.Parts != (parts.Parts{}) || e.Watch == "" || had > e.Above ||
			s.mayRefill(c.Card, e.Card) {
			continue
		}
		if now == c.Card && has > e.Above {
			return fmt.Sprintf("%v has %d %s energy, and %s has not changed.", p, has, e.Watch, c.Card)
		}
		if now == s.card(e.Card).Name && has <= e.Above && s.Player != p && !mayChange(s.acts(), p, e.Watch) {
			return fmt.Sprintf("%v has only %d %s energy, and %s has changed.", p, has, e.Watch, c.Card)
		}
	}
	return ""
}

// mayRefill reports whether a lane can have come to hold one of some cards other than by a change of form.
func (s shown) mayRefill(names ...string) bool {
	brings := func(a act) bool {
		isBack := a.Do == wyrdstone.Transform && a.Card == names[0]
		return a.Do == wyrdstone.Move || a.Do == wyrdstone.Copy || isBack || a.Do == wyrdstone.Summon &&
			(a.Tagged != "" || slices.Contains(names, a.Card))
	}
	lanes := slices.Concat(cardsIn(s.before.North.Lanes), cardsIn(s.before.South.Lanes))
	mayHaveSlid := invariant.Copies(names[1], lanes) > 0 || invariant.Copies(names[0], lanes) > 1
	return slices.Contains(names, s.Named(s.Move)) || mayHaveSlid || slices.ContainsFunc(s.acts(), brings)
}
