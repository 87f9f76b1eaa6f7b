package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// Listing proposes candidates and keeps those that pass the same checks as
// applying does. It holds no rule of its own.

// Actions appends every legal action of [Game.ToAct] to buf. Conceding and
// waiting are always legal and never listed.
func (g *Game) Actions(buf []Action) []Action {
	if g.ref.Over() {
		return buf
	}
	p := g.active
	m := &g.mages[p]
	for i, card := range m.scrolls {
		if !g.isCopy(m, i) && g.checkCost(p, card).Allowed() {
			buf = g.listPlays(buf, p, card)
		}
	}
	return append(g.listRunes(buf, p), g.action(move{verb: pass}, target{}))
}

// listPlays lists the ways to play a scroll that p can pay for.
func (g *Game) listPlays(buf []Action, p core.Player, card cardset.ID) []Action {
	if !g.def(card).creature {
		return g.listTargets(buf, p, move{verb: cast, card: card})
	}
	for _, lane := range g.lanesFor(p, card).List() {
		buf = append(buf, g.action(move{verb: summon, card: card}, target{lane: lane}))
	}
	return buf
}

func (g *Game) listRunes(buf []Action, p core.Player) []Action {
	m := &g.mages[p]
	for i, card := range zones.Filled(m.belt[:]) {
		if g.listsRune(m, i) {
			buf = g.listTargets(buf, p, move{verb: use, card: card})
		}
	}
	return buf
}

// listsRune reports whether the rune in a place of a belt can be used, and is the first of its name.
func (g *Game) listsRune(m *mage, place int) bool {
	return g.checkRune(m, m.belt[place]).Allowed() && !slices.Contains(m.belt[:place], m.belt[place])
}

func (g *Game) listTargets(buf []Action, p core.Player, m move) []Action {
	d := g.def(m.card)
	if d.choice == nil {
		return append(buf, g.action(m, target{}))
	}
	candidates := g.candidates(p, m.card)
	for _, z := range [...]zone{ownLane, enemyLane} {
		for _, lane := range candidates[z].List() {
			buf = append(buf, g.action(m, target{z, lane}))
		}
	}
	return buf
}

// isCopy reports whether a mage's scroll repeats an earlier one, as only a lenient battle allows.
func (g *Game) isCopy(m *mage, scroll int) bool {
	return g.options.lenient && slices.Contains(m.scrolls[:scroll], m.scrolls[scroll])
}
