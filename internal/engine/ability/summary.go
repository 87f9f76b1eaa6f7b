package ability

import "github.com/duelrules/duelrules/internal/engine/zones"

// What searches, bots and random play may take for granted of a card.

// A Summary is what the effects of a card, or of a whole set, can depend on.
type Summary struct {
	// Moments are those at which they happen.
	Moments Moments
	// Rolls says that they use chance, and Reads that they count, test or filter something.
	Rolls, Reads bool
	// Searches says that they reach cards of a hand or a deck.
	Searches bool
	// ReadsOrder says that the order of a hand, or of the discards, can decide what they do.
	ReadsOrder bool
	// Adds says that a side's piles can gain a card that it did not bring.
	Adds bool
}

func (s *Summary) add(e *effect) {
	if e.deed.Custom != nil {
		*s = Summary{Moments: s.Moments, Rolls: true, Reads: true, Searches: true, ReadsOrder: true, Adds: true}
	}
	picksCard := e.brings != nil && e.brings.tag != ""
	s.Moments |= e.moments
	s.Rolls = s.Rolls || e.deed.Rolls || e.random > 0 || picksCard || e.condition.rolls() || e.count.rolls()
	s.Rolls = s.Rolls || e.route.leadsTo(DeckZone)
	s.Reads = s.Reads || e.reads() || e.target.Pile.isHistory() || e.form == ofResults
	s.Searches = s.Searches || e.target.Pile.isHidden()
	s.Adds = s.Adds || e.deed.ToHand || e.route.adds()
	s.ReadsOrder = s.ReadsOrder || e.readsOrder()
}

func (e *effect) readsOrder() bool {
	isLimited := func(s *selection) bool { return s.filter != nil && s.filter.limit > 0 && s.target.Pile != 0 }
	for _, c := range [...]*count{e.condition, e.count} {
		if c != nil && c.first.kind == ofStat && isLimited(&c.first.selection) {
			return true
		}
	}
	isGroup := e.target.Pile != 0 && !e.target.Chosen && e.target.Anchor == 0 && e.picks == 0
	return e.target.Pile != Deck && (isGroup || isLimited(&e.selection))
}

func (c *count) rolls() bool { return c != nil && c.roll > 0 }

// ChoosesFreely reports whether some effects can be aimed at all that their chosen target names.
func (s *Script) ChoosesFreely(effects zones.Numbers) bool {
	e := s.chooser(effects)
	return e == nil || e.filter == nil && e.deed.Needs == 0
}

// NarrowsChoices reports whether an effect in force can keep something from being chosen.
func (in *Interpreter) NarrowsChoices() bool { return in.inForce.modifiers.Has(Ward) }

// PricesItself reports whether one of its effects changes its own cost.
func (s *Script) PricesItself() bool { return s.pricing != 0 }

// IsIdle reports whether, while it is in play, it changes nothing and answers no moment but some.
func (s *Script) IsIdle(but Moments) bool { return s.own.modifiers == 0 && s.own.moments&^but == 0 }
