package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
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
	empty := g.emptyLanes(m).List()
	for i, card := range m.scrolls {
		if g.isCopy(m, i) {
			continue
		}
		switch d := g.priced(p, card); {
		case m.checkCost(d).Forbidden():
		case d.creature:
			for _, lane := range empty {
				buf = append(buf, g.action(move{verb: summon, card: card}, target{lane: lane}))
			}
		default:
			buf = g.listTargets(buf, p, move{verb: cast, card: card})
		}
	}
	return append(g.listRunes(buf, p), g.action(move{verb: pass}, target{}))
}

func (g *Game) listRunes(buf []Action, p core.Player) []Action {
	m := &g.mages[p]
	for i, card := range zones.Filled(m.belt[:]) {
		if g.checkRune(m, card).Allowed() && !slices.Contains(m.belt[:i], card) {
			buf = g.listTargets(buf, p, move{verb: use, card: card})
		}
	}
	return buf
}

func (g *Game) listTargets(buf []Action, p core.Player, m move) []Action {
	d := g.def(m.card)
	if d.choice == nil {
		return append(buf, g.action(m, target{}))
	}
	for _, z := range [...]zone{ownLane, enemyLane} {
		for _, lane := range g.candidates(p, d, z).List() {
			buf = append(buf, g.action(m, target{z, lane}))
		}
	}
	return buf
}

// isCopy reports whether a mage's scroll repeats an earlier one, as only a lenient battle allows.
func (g *Game) isCopy(m *mage, scroll int) bool {
	return g.options.lenient && slices.Contains(m.scrolls[:scroll], m.scrolls[scroll])
}
