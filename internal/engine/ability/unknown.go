package ability

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// How effects read the piles of a question's game, whose cards may be stand-ins.

var zoneOf = [...]unknown.Zone{
	Hand:     unknown.Hand,
	Deck:     unknown.Deck,
	Discards: unknown.Discards,
	SideDeck: unknown.Reserves,
	Gone:     unknown.Discards, // which everyone sees too
}

// readsCards reports whether it matters to a selection which cards a pile has, and not just how many.
func (s *selection) readsCards() bool {
	isFiltered := s.filter != nil && !s.filter.onlyLimits
	return isFiltered || s.onlyCreatures || s.isOffered || s.target.Pile == Discards || s.target.Pile == SideDeck
}

// learnIn learns a card of a pile, and reports whether it is known.
func (in *Interpreter) learnIn(side core.Player, pile Pile, card *cardset.ID) bool {
	*card = in.ref.Unknown.Learn(unknown.Where{Side: unknown.Side(side), Zone: zoneOf[pile]}, *card)
	return !in.scripts.names.IsStandIn(*card)
}

// learned returns a hidden card as it turns out to be, and reports whether it is known. Of the stand-ins
// of a pile it learns the topmost in some places.
func (in *Interpreter) learned(r Ref, places zones.Indexes) (Ref, bool) {
	switch {
	case !in.ref.Unknown.CanLearn():
		return r, true
	case r.IsFaceDown():
		in.board.Learn(r)
		r, _ = in.Find(r)
	case r.Pile().isHidden() || r.Pile() == Discards:
		if i := in.topmost(r, places); i >= 0 {
			card := &in.board.Pile(r.Side(), r.Pile()).Cards()[i]
			in.learnIn(r.Side(), r.Pile(), card)
			r = CardRef(r.Side(), r.Pile(), *card)
		}
	}
	return r, !in.scripts.names.IsStandIn(r.Card())
}

// countDecks comes before a selection's cards are counted.
func (in *Interpreter) countDecks(u *Use, s *selection) {
	for _, side := range referee.Sides(u.Owner) {
		if s.target.Pile == Deck && s.target.Sides.Has(side == u.Owner) {
			in.ref.Unknown.CountDeck(unknown.Side(side))
		}
	}
}

// lookThrough comes before an effect searches a deck, or has its player pick from a pile. It spares a
// search the orders of the cards that it passes over, and learns all that the player is offered.
func (in *Interpreter) lookThrough(u *Use, e *effect) {
	for _, side := range referee.Sides(u.Owner) {
		if !e.searches() || !e.target.Sides.Has(side == u.Owner) {
			continue
		}
		if deck := in.board.Pile(side, Deck).Cards(); in.ref.Unknown.LayOut(unknown.Side(side), deck) {
			in.raiseFirst(u, e, side, deck)
		}
	}
	if e.picks > 0 && e.target.Pile != 0 {
		in.reach(u, &e.selection, func(Ref) bool { return true })
	}
}

// raiseFirst puts on top of a deck that is laid out the cards that an effect with a limit meets first.
func (in *Interpreter) raiseFirst(u *Use, e *effect, side core.Player, deck []cardset.ID) {
	for range e.limit {
		var next []Ref
		for _, card := range deck {
			r := CardRef(side, Deck, card)
			if (!e.onlyCreatures || in.script(card).isCreature) && in.passes(u, e.filter, r) {
				next = append(next, r)
			}
		}
		if len(next) == 0 {
			return
		}
		if e.filter.rank != nil {
			tied := *e.filter
			tied.limit = 0
			next = in.ranked(u, &tied, next)
		}
		i, top := slices.Index(deck, next[in.ref.Unknown.PickNext(len(next))].Card()), len(deck)-1
		deck[i], deck[top] = deck[top], deck[i]
		deck = deck[:top]
	}
}
