package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// The battle as package unknown reads and changes it. A mage's scrolls are their hand, and their runes
// their reserves.

func (b board) Table() unknown.Table { return unknown.Table{State: &b.ref.Unknown, Zones: b} }

// finder returns one that takes "?" for a hidden card, in a battle that is to have such cards.
func (g *Game) finder() referee.Finder[Kind] {
	find := g.cards.finder
	find.TakesStandIns = g.ref.Unknown.IsOpen()
	return find
}

func (c *Cards) classOf(card cardset.ID) unknown.Class {
	switch kind := c.defs[card].Kind; {
	case kind.isScroll():
		return unknown.Any
	case kind == RuneCard:
		return unknown.Reserve
	}
	return unknown.Never
}

type replacer = func(place uint8, card cardset.ID) cardset.ID

func (b board) Replace(side unknown.Side, zone unknown.Zone, with replacer) {
	switch m := &b.mages[side]; zone {
	case unknown.Hand:
		var room [maxDeck]cardset.ID
		scrolls := append(room[:0], m.scrolls...)
		for i, card := range scrolls {
			scrolls[i] = with(0, card)
		}
		if !slices.Equal(scrolls, m.scrolls) {
			m.setScrolls(scrolls)
		}
	case unknown.Reserves:
		unknown.ReplaceIn(zones.Filled(m.belt[:]), with)
	}
}

func (b board) Cards(side unknown.Side, zone unknown.Zone) []cardset.ID {
	switch m := &b.mages[side]; zone {
	case unknown.Hand:
		return m.scrolls
	case unknown.Reserves:
		return zones.Filled(m.belt[:])
	case unknown.Public:
		return m.usedRunes.Cards()
	}
	return nil
}

// setScrolls gives a mage a copy of other scrolls, which have all that were played.
func (m *mage) setScrolls(scrolls []cardset.ID) {
	played := m.appendPlayed(nil)
	with := *m.loadout
	with.scrolls, with.learned = slices.Clone(scrolls), fingerprint.OfKey(fingerprint.Cards(nil, scrolls))
	m.loadout = &with
	m.played = scrollSet{}
	_ = m.loadPlayed(played) // they are there
}

func (m *mage) appendPlayed(played []cardset.ID) []cardset.ID {
	for i, card := range m.scrolls {
		if m.played.has(i) {
			played = append(played, card)
		}
	}
	return played
}

func (b board) Shown(_, side unknown.Side, zone unknown.Zone) []cardset.ID {
	if zone != unknown.Hand {
		return nil
	}
	return slices.Sorted(slices.Values(b.mages[side].appendPlayed(nil)))
}

// Known finds none, as no hidden card of a battle has a place.
func (b board) Known(_, _ unknown.Side, _ unknown.Zone) unknown.Places { return 0 }
