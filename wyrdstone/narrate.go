package wyrdstone

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The events that take some working out. They describe what the other files have decided.

func (g *Game) tellStrike(damage int, rule core.RuleID, by, victim ability.Ref) {
	about := facts{Player: by.Side(), Card: by.Card(), Other: victim.Card(), N: int32(damage)}
	about.At = referee.At(victim.Side(), victim.Place())
	sentence := "It strikes {opponent}'s {other} for {n}"
	if victim.Sort() == ability.Player {
		sentence = "Nothing faces it, so it strikes {opponent} for {n}"
	}
	if victim != g.facedBy(by.Side(), by.Place()) {
		rule = "WYRD-R38"
		whom := cmp.Or(prose.If(victim.Side() == by.Side(), "{player}"), "{opponent}")
		sentence = "It strikes " + whom + prose.If(victim.Sort() == ability.Creature, "'s {other}") + " for {n}"
	}
	g.ref.Credit(by.Card(), referee.At(by.Side(), by.Place()))
	g.ref.Tell(rule, "strike", sentence, about)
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

func (g *Game) tellNoLane(p core.Player, card cardset.ID) {
	g.ref.Tell("WYRD-R2", "no-room", "{player} has no empty lane for {card}", facts{Player: p, Card: card})
}
