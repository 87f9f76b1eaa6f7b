package wyrdstone

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The events that take some working out. They describe what the other files have decided.

// credit makes a card the source of the events that follow.
func (g *Game) credit(from *source) {
	if !g.ref.Listening() {
		return
	}
	at := referee.AtPlayer(from.owner)
	if g.def(from.card).Kind.isCreature() {
		at = referee.At(from.owner, from.lane)
	}
	g.ref.Credit(from.card, at)
}

func (g *Game) tellWound(p core.Player, c *creature, amount int32, rule core.RuleID) {
	at := referee.At(p, slices.Index(g.mages[p].lanes[:], *c))
	g.ref.Tell(rule, "wound", "{player}'s {card} takes {n} and has {m} health left",
		facts{Player: p, Card: c.card, N: amount, M: g.healthLeft(c), At: at})
}

func (g *Game) tellEnergy(p core.Player, changed counters, rule core.RuleID) {
	var parts []string
	for i, n := range changed {
		if n != 0 {
			parts = append(parts, fmt.Sprintf("%s %d (%+d)", groups[i].title(), g.mages[p].energy[i], n))
		}
	}
	g.ref.Tell(rule, "energy", "{player} has "+strings.Join(parts, ", "), facts{Player: p, At: referee.AtPlayer(p)})
}
