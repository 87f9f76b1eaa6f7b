package wyrdstone

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The events that take some working out. They describe what the other files have decided.

// credit makes a card the source of the events, and of the damage, that follow.
func (g *Game) credit(from *source) {
	if g.abilities != nil {
		g.abilities.Credit(ability.Dealer{Card: from.card, Owner: from.owner, Serial: uint32(from.serial)})
	}
	if !g.ref.Listening() {
		return
	}
	at := referee.AtPlayer(from.owner)
	if g.def(from.card).Kind.isCreature() {
		at = referee.At(from.owner, from.lane)
	}
	g.ref.Credit(from.card, at)
}

func (g *Game) creditNone() {
	g.ref.CreditNone()
	if g.abilities != nil {
		g.abilities.Credit(ability.Dealer{})
	}
}

func (g *Game) tellStrike(rule core.RuleID, about *facts) {
	if !g.ref.Listening() {
		return
	}
	sentence := "It strikes {opponent}'s {other} for {n}"
	if about.Other == cardset.None {
		sentence = "Nothing faces it, so it strikes {opponent} for {n}"
	}
	g.ref.Tell(rule, "strike", sentence, *about)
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

// tellIfNoLane precedes an effect that brings a creature, as without a lane it does not run.
func (g *Game) tellIfNoLane(from *source, e *effect, side core.Player) {
	if g.reached(from, e.target, side) == 0 {
		g.credit(from)
		g.tellNoLane(side, e.brings)
	}
}

func (g *Game) tellNoLane(p core.Player, card cardset.ID) {
	g.ref.Tell("WYRD-R2", "no-room", "{player} has no empty lane for {card}", facts{Player: p, Card: card})
}
