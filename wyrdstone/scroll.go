package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

func (g *Game) checkScroll(p core.Player, a Action) referee.Verdict {
	m, d := &g.mages[p], g.priced(p, a.card)
	switch {
	case !slices.Contains(m.scrolls, a.card):
		return referee.Forbid("WYRD-1.4", "that is no scroll of the mage's deck")
	case d.creature != (a.verb == summon):
		return referee.Forbid("WYRD-3.2", "a creature is summoned, and a spell is cast")
	case d.creature:
		return m.checkCost(d).And(g.checkLane(m, a.lane))
	}
	return m.checkCost(d).And(g.checkTarget(p, d, a.target))
}

func (m *mage) checkCost(d *definition) referee.Verdict {
	if m.energy.covers(&d.cost) {
		return referee.Allow()
	}
	return d.unpaid
}

// refusalToPay returns what a mage is told who cannot pay for a scroll.
func refusalToPay(element Element) referee.Verdict {
	if element == Neutral {
		return referee.Forbid("WYRD-6.3", "every part of a Neutral scroll's cost must be covered")
	}
	return referee.Forbid("WYRD-6.2", "the mage has too little energy of the scroll's element")
}

func (g *Game) checkLane(m *mage, lane uint8) referee.Verdict {
	if !g.emptyLanes(m).Has(lane) {
		return referee.Forbid("WYRD-R2", "a creature is summoned into an empty lane of its side")
	}
	return referee.Allow()
}

// playScroll pays, and lets the payment's triggers run before the scroll acts (WYRD-R9).
func (g *Game) playScroll(p core.Player, a Action) {
	m, d := &g.mages[p], g.priced(p, a.card)
	m.played.add(slices.Index(m.scrolls, a.card))
	about := facts{Player: p, Card: a.card}
	chosen := g.choose(p, a.target)
	g.ref.Tell("WYRD-3.2", "scroll", "{player} plays {card}", about)
	if g.abilities != nil {
		g.abilities.Paid(p, a.card)
	}
	g.changeEnergy(p, d.cost.negated(), "WYRD-6.2")
	laneTaken := d.creature && m.occupied.Has(a.lane)
	targetGone := d.choice != nil && !g.mages[chosen.side].holds(chosen.lane, chosen.serial)
	g.ref.Credit(a.card, referee.AtPlayer(p))
	switch {
	case g.ref.Over():
	case laneTaken, targetGone:
		g.ref.Tell("WYRD-R9", "fizzle", "{card} stays paid and does nothing", about)
	case d.creature:
		g.arrive(p, int(a.lane), a.card, "WYRD-3.2")
	default:
		g.fire(&source{owner: p, card: a.card, chosen: chosen, rule: "WYRD-3.2"}, whenPlayed)
	}
	if g.abilities != nil {
		g.notePlay(p, a)
	}
}

func (g *Game) checkRune(m *mage, card cardset.ID) referee.Verdict {
	switch {
	case g.runeUsed:
		return referee.Forbid("WYRD-3.1", "a rune has been used this turn already")
	case !slices.Contains(m.belt[:], card):
		return referee.Forbid("WYRD-3.1", "that is no rune on the mage's belt")
	}
	return referee.Allow()
}

func (g *Game) useRune(p core.Player, a Action) {
	zones.Take(g.mages[p].belt[:], a.card) // WYRD-R17
	g.runeUsed = true
	g.ref.Tell("WYRD-3.1", "rune", "{player} uses {card}", facts{Player: p, Card: a.card})
	g.fire(&source{owner: p, card: a.card, chosen: g.choose(p, a.target), rule: "WYRD-3.1"}, whenPlayed)
}
