package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// The game as package unknown reads and changes it.

func (b board) Table() unknown.Table { return unknown.Table{State: &b.ref.Unknown, Zones: b} }

// finder returns one that takes "?" for a hidden card, in a game that is to have such cards.
func (g *Game) finder() referee.Finder[Kind] {
	find := g.cards.finder
	find.TakesStandIns = g.ref.Unknown.IsOpen()
	return find
}

func (c *Cards) classOf(card cardset.ID) unknown.Class {
	if slices.Contains(deckKinds, c.defs[card].Kind) {
		return unknown.Any
	}
	return unknown.Never
}

type replacer = func(place uint8, card cardset.ID) cardset.ID

func (b board) Replace(side unknown.Side, zone unknown.Zone, with replacer) {
	switch s := &b.players[side]; zone {
	case unknown.Hand, unknown.Deck:
		unknown.ReplaceIn(b.Cards(side, zone), with)
	case unknown.Discards:
		b.replaceAfterlife(s, with)
	}
}

func (b board) Cards(side unknown.Side, zone unknown.Zone) []cardset.ID {
	switch s := &b.players[side]; zone {
	case unknown.Hand:
		return s.hand.Cards()
	case unknown.Deck:
		return s.deck.Cards()
	case unknown.Discards:
		return s.afterlife.Cards()
	case unknown.Public:
		return b.publicCards(core.Player(side))
	case unknown.Middle:
		return zones.Filled(b.shared[:])
	}
	return nil
}

// replaceAfterlife takes out a stand-in that turns out to be fleeting, and so never came there (BOARD-5.7).
func (g *Game) replaceAfterlife(s *player, with replacer) {
	for i := s.afterlife.Len() - 1; i >= 0; i-- {
		was := s.afterlife.Cards()[i]
		card := with(0, was)
		s.afterlife.Cards()[i] = card
		if card != was && g.def(card).keywords.has(fleeting) && s.gone.Len() < zones.PileCapacity {
			s.afterlife.RemoveTopmost(card)
			s.gone.Push(card)
		}
	}
}

// publicCards returns p's cards that are offered, gone, resolving or on either board.
func (g *Game) publicCards(p core.Player) []cardset.ID {
	s := &g.players[p]
	cards := make([]cardset.ID, 0, maxOffered+maxBeings+maxAuras)
	cards = append(append(cards, zones.Filled(s.offered[:])...), s.gone.Cards()...)
	if spell := g.resolving(p); spell != cardset.None {
		cards = append(cards, spell)
	}
	for _, controller := range referee.Sides(p) {
		board := g.players[controller].board()
		for place := range board {
			if c := &board[place]; !c.marks.has(created) && c.owner(controller) == p {
				cards = append(cards, c.card)
			}
		}
	}
	return cards
}

func (b board) Shown(viewer, side unknown.Side, zone unknown.Zone) []cardset.ID {
	return b.abilities.ShownIn(viewer, side, zone)
}

func (b board) Known(viewer, side unknown.Side, zone unknown.Zone) unknown.Places {
	return b.abilities.KnownIn(viewer, side, zone)
}

// takeFromHand takes a card from the hand in the open.
func (s *player) takeFromHand(card cardset.ID) {
	s.memory.Remove(card)
	s.hand.Remove(card)
}
