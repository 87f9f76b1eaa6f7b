package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// checkTarget checks what p has aimed a spell or rune at.
func (g *Game) checkTarget(p core.Player, card cardset.ID, t target) referee.Verdict {
	switch d := g.def(card); {
	case d.choice == nil && t.zone == nowhere:
		return referee.Allow()
	case d.choice == nil:
		return referee.Forbid("WYRD-R19", "the card takes no target")
	case !g.candidates(p, card)[t.zone].Has(t.lane):
		return referee.Forbid("WYRD-R19", "the card must name a creature that it can be aimed at")
	}
	return referee.Allow()
}

// candidates returns the lanes, by zone, at which p can aim a spell or rune.
func (g *Game) candidates(p core.Player, card cardset.ID) (lanes [enemyLane + 1]zones.Places) {
	u := ability.Use{Card: card, Owner: p, Effects: g.def(card).script.Played(0)}
	g.abilities.Candidates(&u, func(r ability.Ref) bool {
		z := ownLane
		if r.Side() != p {
			z = enemyLane
		}
		lanes[z] = lanes[z].With(uint8(r.Place()))
		return true
	})
	return lanes
}

// choose returns the creature at a target of p's, or nothing.
func (g *Game) choose(p core.Player, t target) ability.Ref {
	switch t.zone {
	case ownLane:
		return g.abilities.At(p, int(t.lane))
	case enemyLane:
		return g.abilities.At(p.Opponent(), int(t.lane))
	}
	return ability.Nothing
}
