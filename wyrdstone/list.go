package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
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
	free := make([]target, 0, maxLanes)
	for lane := range uint8(maxLanes) {
		if g.checkLane(m, lane).Allowed() {
			free = append(free, target{lane: lane})
		}
	}
	for _, card := range m.scrolls {
		switch d := g.def(card); {
		case m.checkCost(d).Forbidden():
		case d.creature:
			for _, t := range free {
				buf = append(buf, g.action(move{verb: summon, card: card}, t))
			}
		default:
			buf = g.listTargets(buf, p, move{verb: cast, card: card})
		}
	}
	for i, card := range m.belt {
		if g.checkRune(m, card).Allowed() && !slices.Contains(m.belt[:i], card) {
			buf = g.listTargets(buf, p, move{verb: use, card: card})
		}
	}
	return append(buf, g.action(move{verb: pass}, target{}))
}

func (g *Game) listTargets(buf []Action, p core.Player, m move) []Action {
	d := g.def(m.card)
	if d.choice == "" {
		return append(buf, g.action(m, target{}))
	}
	for _, z := range [...]zone{ownLane, enemyLane} {
		for lane := range uint8(g.options.Lanes) {
			if t := (target{z, lane}); g.checkTarget(p, d, t).Allowed() {
				buf = append(buf, g.action(m, t))
			}
		}
	}
	return buf
}
