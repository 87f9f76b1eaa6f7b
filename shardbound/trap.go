package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

func (g *Game) checkSetTrap(p core.Player, m move) referee.Verdict {
	if m.sacrifices != 0 {
		return referee.Forbid("SHARD-6.4", "a trap takes no sacrifice")
	}
	return g.checkPlay(p, m.card).And(g.binders[p].checkTrapRoom())
}

func (b *binder) checkTrapRoom() referee.Verdict {
	if b.freeTrapPlace() < 0 {
		return referee.Forbid("SHARD-6.4", "all 5 trap places are taken")
	}
	return referee.Allow()
}

func (g *Game) setTrap(p core.Player, card cardset.ID) {
	b := &g.binders[p]
	g.setFromHand(b, card)
	g.putTrap(p, b.freeTrapPlace(), trap{card: card, unarmed: true})
	g.ref.Confide("SHARD-6.4", "set-trap", "{player} sets the trap {card}", "{player} sets a trap",
		facts{Player: p, Card: card})
}

// putTrap gives a trap a serial by its place, as none is set while an effect waits.
func (g *Game) putTrap(p core.Player, place int, t trap) {
	g.binders[p].traps[place] = t
	serial := ^uint32(2*place + int(p))
	g.abilities.Enter(ability.PlaceRef(ability.Fixture, p, maxPlaces+place, t.card, serial).FaceDown())
}

// liftTrap takes a trap out of its place.
func (g *Game) liftTrap(p core.Player, place uint8) cardset.ID {
	card := g.binders[p].traps[place].card
	g.binders[p].traps[place] = trap{}
	g.abilities.Leave(g.abilities.At(p, maxPlaces+int(place)))
	return card
}

// trapUse returns the effects of the trap in a place, whose subject has opened a window.
func (g *Game) trapUse(window step, place uint8) ability.Use {
	p := window.chooser()
	u := g.usualUse(p, g.binders[p].traps[place].card, "SHARD-6.6")
	u.Subject = g.abilities.At(window.player, int(window.place))
	return u
}

func (b *binder) checkArmed(place uint8) referee.Verdict {
	switch {
	case !b.hasTrapAt(place):
		return referee.Forbid("SHARD-6.6", "there is no trap in that place")
	case b.traps[place].unarmed:
		return referee.Forbid("SHARD-6.5", "the trap is not armed on the turn it is set")
	}
	return referee.Allow()
}

// checkTrap checks that the trap in a place can spring in a window.
func (g *Game) checkTrap(window step, place uint8) referee.Verdict {
	b := &g.binders[window.chooser()]
	if v := b.checkArmed(place); v.Forbidden() {
		return v
	}
	switch d := g.def(b.traps[place].card); {
	case d.window != window.kind:
		return referee.Forbid("SHARD-6.7", "the trap waits for another kind of event")
	case d.MinPower > 0 && int(g.power(&g.binders[window.player].field[window.place])) < d.MinPower:
		return referee.Forbid("SHARD-6.6", "the creature has too little Power to meet the trap's condition")
	}
	u := g.trapUse(window, place)
	return g.checkBar(window.chooser(), u.Card).And(g.checkRequirements(&u))
}

func (g *Game) canSpring(window step) bool {
	trapped := g.binders[window.chooser()].trapped()
	if trapped == 0 || window.kind == attackWindow && g.blocked(window) {
		return false
	}
	if g.ref.Unknown.IsOpen() {
		g.learnTraps(window.chooser())
	}
	for _, place := range trapped.List() {
		if g.checkTrap(window, place).Allowed() {
			return true
		}
	}
	return false
}

func (g *Game) checkSpring(window step, a Action) referee.Verdict {
	if v := g.checkTrap(window, a.place); v.Forbidden() {
		return v
	}
	u := g.trapUse(window, a.place)
	if a.target.zone == nowhere && g.abilities.CountCandidates(&u) == 0 {
		return referee.Allow() // SHARD-R21
	}
	return g.checkTarget(&u, a.target)
}

func (g *Game) spring(p core.Player, a Action) {
	window := g.pending.top()
	if !g.options.SeveralTraps { // SHARD-R8
		g.pending.pop()
	}
	u := g.trapUse(window, a.place)
	card := g.liftTrap(p, a.place)
	g.ref.Credit(card, referee.AtPlayer(p))
	g.ref.Tell("SHARD-6.6", "spring", "{player} springs {card}", facts{Player: p, Card: card})
	g.tellNoRevival(p, card)
	g.begin(u, a.target)
}

func (g *Game) decline(p core.Player) {
	g.pending.pop()
	g.ref.Tell("SHARD-6.6", "decline", "{player} springs no trap", facts{Player: p})
}

func (g *Game) destroyTrap(a act) {
	p := a.side
	card := g.liftTrap(p, a.place)
	g.push(p, &g.binders[p].dust, card)
	g.ref.Tell("SHARD-6.8", "destroy", "{player}'s trap {card} is destroyed", facts{Player: p, Card: card})
}
