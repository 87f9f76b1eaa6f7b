package unknown

import (
	"math/bits"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// A Zone is where a side has some of its cards.
type Zone uint8

// The zones.
const (
	SetCreatures Zone = iota
	Traps
	Hand
	Reserves
	Deck
	Discards
	// Public are all the side's other cards, and Middle those that are of neither side as yet. They are
	// never stand-ins.
	Public
	Middle
)

// Zones are a game's cards, as a [Table] reads and changes them.
type Zones interface {
	// Replace visits each card of a zone that can have stand-ins, a deck from its bottom, and puts the
	// result in its place. Place counts from 1, and is 0 in a pile.
	Replace(side Side, zone Zone, with func(place uint8, card cardset.ID) cardset.ID)
	// Cards returns those of any zone. The list must not be changed.
	Cards(side Side, zone Zone) []cardset.ID
	// Shown returns those cards of a hidden zone that a player knows of, in order of ID. Of a deck they
	// are those among which the player is picking.
	Shown(viewer, side Side, zone Zone) []cardset.ID
	// Known returns the cards of a hidden zone that a player knows where they lie.
	Known(viewer, side Side, zone Zone) Places
}

// Places are some cards of a zone, with a bit for each in the order of [Zones.Cards].
type Places uint64

// next takes off the first card's bit, and reports whether that card is in the set.
func (s *Places) next() bool {
	has := *s&1 != 0
	*s >>= 1
	return has
}

// A Table is a game, with its unknown cards.
type Table struct {
	*State
	Zones Zones
}

// Open makes the game a question's. Its stand-ins are to be what the ranges have beyond its named cards.
func (t Table) Open(assumed Assumed) {
	t.rest = &rest{Assumed: assumed}
	var common []cardset.ID
	for _, r := range assumed.Ranges {
		if r != nil {
			common = append(common, r.Common...)
		}
	}
	for _, card := range t.Zones.Cards(0, Middle) {
		common, _ = without(common, card)
	}
	for side := range Side(2) {
		common = t.count(side, common)
	}
}

// count fills in a side's part of a new rest, and returns the common cards that it has not met.
func (t Table) count(side Side, common []cardset.ID) []cardset.ID {
	u, r, names := &t.rest.sides[side], t.rest.Ranges[side], t.rest.Names
	if r != nil && r.isList {
		u.left = make([]int, len(r.lines))
		for i, l := range r.lines {
			u.left[i] = l.copies
		}
	}
	for zone := range Middle {
		for _, card := range t.Zones.Cards(side, zone) {
			isCommon := false
			if zone >= Discards && len(common) > 0 {
				common, isCommon = without(common, card)
			}
			if names.IsStandIn(card) {
				u.standIns[classOf(names, card)]++
			} else if !isCommon {
				t.Saw(side, card)
			}
		}
	}
	return common
}

// without takes a copy of a card out of a list, in place, and reports whether there was one.
func without(cards []cardset.ID, card cardset.ID) ([]cardset.ID, bool) {
	i := slices.Index(cards, card)
	if i < 0 {
		return cards, false
	}
	return slices.Delete(cards, i, i+1), true
}

// Saw takes a copy of a card out of a list, in a game that has just been opened.
func (t Table) Saw(side Side, card cardset.ID) {
	u := &t.rest.sides[side]
	if u.left == nil {
		return
	}
	if i := t.rest.Ranges[side].find(card); i >= 0 && u.left[i] > 0 {
		u.left[i]--
	}
}

// Needs reports whether a side has a stand-in of a class that must come from its range.
func (t Table) Needs(side Side, class Class) bool {
	u := &t.rest.sides[side]
	return u.standIns[class] > 0 || class == Any && u.standIns[Shuffled] > len(u.shuffled)
}

// NeedsRange reports whether it has one of any class.
func (t Table) NeedsRange(side Side) bool {
	return t.Needs(side, Any) || t.Needs(side, Creature) || t.Needs(side, Trap) || t.Needs(side, Reserve)
}

// Unplaced returns the cards of a list that a hand or a deck can have, and that the game does not name.
func (t Table) Unplaced(side Side) (cards []cardset.ID) {
	for i, copies := range t.rest.sides[side].left {
		if l := t.rest.Ranges[side].lines[i]; Any.takes(l.class) {
			cards = append(cards, slices.Repeat([]cardset.ID{l.card}, copies)...)
		}
	}
	return cards
}

// DeckSize returns a size for a deck that is left out: the rest of a deck list, or else of the usual number
// of cards. The side then has no more than the most.
func (t Table) DeckSize(side Side, usual, most int) int {
	const least = 10 // so that no deck runs out by a guess
	others := 0
	for zone := range Middle {
		if zone != Reserves {
			others += len(t.Zones.Cards(side, zone))
		}
	}
	size := max(least, usual-others)
	if standIns := t.rest.sides[side].standIns; t.rest.Ranges[side].IsDeck {
		size = len(t.Unplaced(side)) - standIns[Any] - standIns[Creature] - standIns[Trap]
	}
	return max(0, min(size, most-others))
}

// ForgetOrder leaves of each deck only which cards it has, and where those are that the player has seen.
// A deck that the player is searching stays as it is.
func (t Table) ForgetOrder(player Side) {
	for side := range Side(2) {
		if len(t.Zones.Shown(player, side, Deck)) == 0 {
			t.Shuffle(side, t.Zones.Known(player, side, Deck))
		}
	}
}

// Shuffle takes the place of a shuffle of a deck in an open game. Some cards stay where they are.
func (t Table) Shuffle(side Side, staying Places) {
	names := t.rest.Names
	left := staying
	deck := slices.DeleteFunc(slices.Clone(t.Zones.Cards(side, Deck)), func(cardset.ID) bool { return left.next() })
	t.edit(side).isOffered = false
	if len(slices.Compact(deck)) > 1 { // a deck of one card, or of one stand-in, has only one order
		t.learnDrawn(side)
		u := t.edit(side)
		t.Zones.Replace(side, Deck, func(_ uint8, card cardset.ID) cardset.ID {
			if staying.next() {
				return card
			}
			if names.IsStandIn(card) {
				u.standIns[classOf(names, card)]--
			} else {
				u.shuffled = append(u.shuffled, card)
			}
			u.standIns[Shuffled]++
			return Shuffled.Of(names)
		})
		slices.Sort(u.shuffled)
	}
	t.placeRest(side)
}

// learnDrawn learns the Shuffled stand-ins that have left a deck, as they cannot be what joins it now.
func (t Table) learnDrawn(side Side) {
	for _, zone := range [...]Zone{Hand, Discards} {
		t.Zones.Replace(side, zone, func(_ uint8, card cardset.ID) cardset.ID {
			if card != Shuffled.Of(t.rest.Names) {
				return card
			}
			return t.Learn(Where{Side: side, Zone: zone}, card)
		})
	}
}

// placeRest notes that the rest of a list is in the deck, if it can be nowhere else.
func (t Table) placeRest(side Side) {
	u, r, names := &t.rest.sides[side], t.rest.Ranges[side], t.rest.Names
	if u.left == nil || u.standIns[Creature]+u.standIns[Trap]+u.standIns[Shuffled] > 0 {
		return
	}
	others := t.Unplaced(side)
	deck := t.Zones.Cards(side, Deck)
	size, isNamed := len(deck), func(card cardset.ID) bool { return !names.IsStandIn(card) }
	if size != u.standIns[Any] || size != len(others) || slices.ContainsFunc(deck, isNamed) {
		return
	}
	t.Zones.Replace(side, Deck, func(uint8, cardset.ID) cardset.ID { return Shuffled.Of(names) })
	u = t.edit(side)
	u.shuffled = slices.Sorted(slices.Values(others))
	u.standIns[Any], u.standIns[Shuffled] = 0, size
	for i, l := range r.lines {
		if Any.takes(l.class) {
			u.left[i] = 0
		}
	}
}

// Hide leaves of an open game only what a player can see. Chance becomes unknown too.
func (t Table) Hide(viewer Side) {
	assumed := t.rest.Assumed
	assumed.KnowsRolls = false
	t.Veil(viewer)
	t.Open(assumed)
	for side := range Side(2) {
		t.rest.sides[side].isOffered = len(t.Zones.Shown(viewer, side, Deck)) > 0
		t.placeRest(side)
	}
}

// Veil is Hide for a game that is only to be compared with others. It is no longer open.
func (t Table) Veil(viewer Side) {
	names, opponent := t.rest.Names, 1-viewer
	t.cover(viewer, opponent, SetCreatures, Creature)
	t.cover(viewer, opponent, Traps, Trap)
	t.cover(viewer, opponent, Hand, Any)
	t.cover(viewer, opponent, Reserves, Reserve)
	forget := func(_ uint8, card cardset.ID) cardset.ID {
		if card == Shuffled.Of(names) {
			return Any.Of(names)
		}
		return card
	}
	for side := range Side(2) {
		t.cover(viewer, side, Deck, Any)
		for _, zone := range [...]Zone{Hand, Discards} {
			if t.HasStandIn(side, zone) {
				t.Zones.Replace(side, zone, forget)
			}
		}
	}
	t.rest = nil
}

// cover leaves a zone with stand-ins, and after them the cards that are shown. A known card stays.
func (t Table) cover(viewer, side Side, zone Zone, class Class) {
	shown := t.Zones.Shown(viewer, side, zone)
	known := t.Zones.Known(viewer, side, zone)
	covered := len(t.Zones.Cards(side, zone)) - len(shown) - bits.OnesCount64(uint64(known))
	if covered+len(shown) == 0 {
		return
	}
	t.Zones.Replace(side, zone, func(_ uint8, card cardset.ID) cardset.ID {
		if known.next() {
			return card
		}
		if covered--; covered >= 0 {
			return class.Of(t.rest.Names)
		}
		card, shown = shown[0], shown[1:]
		return card
	})
}

// Look learns the stand-ins of some of a side's zones, as their player sees them.
func (t Table) Look(side Side, zones ...Zone) {
	for _, zone := range zones {
		if !t.HasStandIn(side, zone) {
			continue
		}
		t.Zones.Replace(side, zone, func(place uint8, card cardset.ID) cardset.ID {
			if !t.rest.Names.IsStandIn(card) || zone == Traps && t.Declines(side, card) {
				return card
			}
			return t.Learn(Where{side, zone, place}, card)
		})
	}
}

// HasStandIn reports whether one of a side's zones has any.
func (t Table) HasStandIn(side Side, zones ...Zone) bool {
	return slices.ContainsFunc(zones, func(zone Zone) bool {
		return slices.ContainsFunc(t.Zones.Cards(side, zone), t.rest.Names.IsStandIn)
	})
}

// ReplaceIn is [Zones.Replace] for a pile.
func ReplaceIn(cards []cardset.ID, with func(uint8, cardset.ID) cardset.ID) {
	for i, card := range cards {
		cards[i] = with(0, card)
	}
}
