package wyrdstone

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// move gives the creature a new serial, so that the running step passes it over (WYRD-R34).
func (g *Game) move(a act) {
	m := &g.mages[a.side]
	empty := g.emptyLanes(m).List()
	if len(empty) == 0 {
		about := facts{Player: a.side, Card: m.lanes[a.lane].card, At: referee.At(a.side, a.lane)}
		g.ref.Tell("WYRD-R34", "no-room", "{player} has no empty lane, so {card} stays", about)
		return
	}
	from, to := uint8(a.lane), empty[g.abilities.Roll(a.side, len(empty))]
	was, moved := g.abilities.At(a.side, a.lane), m.lanes[from]
	g.abilities.Remember(was)
	g.abilities.Lift(was)
	moved.serial = g.place(a.side, int(to), moved.card).serial
	m.lanes[to], m.lanes[from] = moved, creature{}
	m.occupied = m.occupied.Without(from)
	m.arrived = m.arrived.Without(to).WithIf(to, m.arrived.Has(from))
	for i := range g.temporary {
		if t := &g.temporary[i]; t.isOn(a.side, a.lane) {
			t.lane = int8(to)
		}
	}
	g.abilities.Pass(was, moved.ref(a.side, int(to)))
	about := facts{Player: a.side, Card: moved.card, N: int32(to) + 1, At: referee.At(a.side, int(to))}
	g.ref.Tell("WYRD-R34", "move", "{player}'s {card} moves to lane {n}", about)
}

// Move takes a creature out of the battle, or has it or a copy arrive in a side's leftmost empty lane (WYRD-R36).
func (b board) Move(m ability.Move) ability.Ref {
	to, card := &b.mages[m.Side], m.Card.Card()
	makesRoom := m.IsFromPlay() && m.Card.Side() == m.Side
	if m.Zone == ability.PlayZone && b.emptyLanes(to) == 0 && !makesRoom {
		b.tellNoLane(m.Side, card)
		return ability.Nothing
	}
	if m.IsFromPlay() {
		b.leave(m.Card)
	}
	b.abilities.TellMove(&m)
	if m.Zone == ability.GoneZone {
		return ability.CardRef(m.Side, 0, card)
	}
	return b.arrive(m.Side, int(b.emptyLanes(to).List()[0]), card, m.Rule)
}
