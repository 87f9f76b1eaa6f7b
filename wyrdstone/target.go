package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// checkTarget checks what p has aimed a spell or rune at.
func (g *Game) checkTarget(p core.Player, d *definition, t target) referee.Verdict {
	switch {
	case d.choice == nil && t.zone == nowhere:
		return referee.Allow()
	case d.choice == nil:
		return referee.Forbid("WYRD-R19", "the card takes no target")
	case !g.candidates(p, d, t.zone).Has(t.lane):
		return referee.Forbid("WYRD-R19", "the card must name a creature that it can be aimed at")
	}
	return referee.Allow()
}

// candidates returns the lanes of one side at which p can aim a spell or rune.
func (g *Game) candidates(p core.Player, d *definition, z zone) zones.Places {
	switch {
	case d.script != nil && g.abilities != nil: // without a table, it is no card of this battle
		return g.scriptedCandidates(p, d, z)
	case z == ownLane && d.choice.sides.Has(true):
		return g.mages[p].occupied
	case z == enemyLane && d.choice.sides.Has(false):
		return g.mages[p.Opponent()].occupied
	}
	return 0
}

// choose returns the creature at a target of p's; its serial is 0 if there is none.
func (g *Game) choose(p core.Player, t target) choice {
	if t.zone == nowhere {
		return choice{}
	}
	if t.zone == enemyLane {
		p = p.Opponent()
	}
	return choice{p, int(t.lane), g.mages[p].lanes[t.lane].serial}
}

// reached returns the lanes of one side in which an effect acts now.
func (g *Game) reached(from *source, word *targetWord, side core.Player) (lanes zones.Places) {
	m := &g.mages[side]
	if word.chosen {
		if m.holds(from.chosen.lane, from.chosen.serial) {
			return lanes.With(uint8(from.chosen.lane))
		}
		return 0
	}
	lanes = m.occupied
	if word.thing == aLane {
		lanes = g.emptyLanes(m)
	}
	if word.lanes != nil {
		return word.lanes(lanes, from.lane)
	}
	return lanes
}

func leftmost(all zones.Places, _ int) (lanes zones.Places) {
	if all == 0 {
		return 0
	}
	return lanes.With(all.List()[0])
}

func sameLane(all zones.Places, own int) (lanes zones.Places) {
	if own >= 0 && all.Has(uint8(own)) {
		return lanes.With(uint8(own))
	}
	return 0
}

func nextLanes(all zones.Places, own int) zones.Places {
	return sameLane(all, own-1) | sameLane(all, own+1)
}
