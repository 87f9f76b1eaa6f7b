package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

func (g *Game) checkScroll(p core.Player, a Action) referee.Verdict {
	m, d := &g.mages[p], g.def(a.card)
	switch {
	case !slices.Contains(m.scrolls, a.card):
		return referee.Forbid("WYRD-1.4", "that is no scroll of the mage's deck")
	case d.creature != (a.verb == summon):
		return referee.Forbid("WYRD-3.2", "a creature is summoned, and a spell is cast")
	case d.creature:
		return g.checkCost(p, a.card).And(g.checkLane(p, a.card, a.lane))
	}
	return g.checkCost(p, a.card).And(g.checkTarget(p, a.card, a.target))
}

// checkCost checks that no effect bars a scroll, and that p can pay for it.
func (g *Game) checkCost(p core.Player, card cardset.ID) referee.Verdict {
	if g.abilities.Bars(p, card) {
		return referee.Forbid("WYRD-R33", "an effect bars the scroll")
	}
	d := g.def(card)
	price := &d.cost // not a copy, as listing asks about every scroll
	if change := g.abilities.CostChange(p, card, d.script); change != 0 {
		changed := d.costWith(change)
		price = &changed
	}
	if !g.mages[p].energy.covers(price) {
		return g.def(card).unpaid
	}
	return referee.Allow()
}

// price returns what p would pay for a scroll now.
func (g *Game) price(p core.Player, card cardset.ID) counters {
	d := g.def(card)
	if change := g.abilities.CostChange(p, card, d.script); change != 0 {
		return d.costWith(change)
	}
	return d.cost
}

// costWith returns a scroll's cost with a change, which is one of each part or, for a free
// scroll, of that in its element (WYRD-R33).
func (d *definition) costWith(change int32) counters {
	price, paidIn := d.cost, d.cost
	if paidIn == (counters{}) {
		paidIn = amountOf(d.Element, 1)
	}
	for i, part := range paidIn {
		if part > 0 {
			price[i] = max(0, limit.Add(price[i], change))
		}
	}
	return price
}

// refusalToPay returns what a mage is told who cannot pay for a scroll.
func refusalToPay(element Element) referee.Verdict {
	if element == Neutral {
		return referee.Forbid("WYRD-6.3", "every part of a Neutral scroll's cost must be covered")
	}
	return referee.Forbid("WYRD-6.2", "the mage has too little energy of the scroll's element")
}

func (g *Game) checkLane(p core.Player, card cardset.ID, lane uint8) referee.Verdict {
	switch {
	case g.lanesFor(p, card).Has(lane):
		return referee.Allow()
	case g.def(card).choice != nil:
		return referee.Forbid("WYRD-R42", "the creature is summoned in place of one that it can replace")
	}
	return referee.Forbid("WYRD-R2", "a creature is summoned into an empty lane of its side")
}

// lanesFor returns those into which p can summon a creature.
func (g *Game) lanesFor(p core.Player, card cardset.ID) zones.Places {
	if g.def(card).choice != nil {
		return g.candidates(p, card)[ownLane]
	}
	return g.emptyLanes(&g.mages[p])
}

// playScroll pays, and lets the payment's triggers run before the scroll acts (WYRD-R9).
func (g *Game) playScroll(p core.Player, a Action) {
	m, d := &g.mages[p], g.def(a.card)
	m.played.add(slices.Index(m.scrolls, a.card))
	about := facts{Player: p, Card: a.card}
	chosen := g.choose(p, a.target)
	if d.creature && d.choice != nil {
		chosen = g.abilities.At(p, int(a.lane))
	}
	g.abilities.Note(ability.TurnPlays, p, a.card)
	g.ref.Tell("WYRD-3.2", "scroll", "{player} plays {card}", about)
	price := g.price(p, a.card)
	g.abilities.Paid(p, a.card)
	g.changeEnergy(p, price.negated(), "WYRD-6.2")
	_, targetStays := g.abilities.Find(chosen)
	targetGone := d.choice != nil && !targetStays
	if d.creature && targetStays { // WYRD-R42
		g.fire(&source{owner: p, card: a.card, chosen: chosen, rule: "WYRD-R42"}, whenPlayed)
	}
	laneTaken := d.creature && m.occupied.Has(a.lane)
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
	g.notePlay(p, a)
}

// notePlay follows a scroll (WYRD-R31). Its subject is the creature, if that is in its lane.
func (g *Game) notePlay(p core.Player, a Action) {
	played := ability.CardRef(p, 0, a.card)
	if r := g.abilities.At(p, int(a.lane)); a.verb == summon && r.Card() == a.card {
		played = r
	}
	g.abilities.Notify(&ability.Event{When: ability.AnyPlayed, Subject: played})
	g.abilities.Run()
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
	g.mages[p].usedRunes.Add(a.card)
	g.runeUsed = true
	g.ref.Tell("WYRD-3.1", "rune", "{player} uses {card}", facts{Player: p, Card: a.card})
	g.fire(&source{owner: p, card: a.card, chosen: g.choose(p, a.target), rule: "WYRD-3.1"}, whenPlayed)
}
