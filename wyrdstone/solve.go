package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// What package solve needs of a battle.

// Active returns the mage whose turn it is.
func (g *Game) Active() core.Player { return g.active }

// Life returns a mage's health. It panics for anyone but North and South.
func (g *Game) Life(p core.Player) int { return int(g.mages[p].health) }

// Work returns the steps that effects have taken in the game, for the budgets of searches.
func (g *Game) Work() int64 { return g.ref.Work }

// AppendKey appends bytes by which a search can merge positions, as [solve.Game] says.
func (g *Game) AppendKey(key []byte) []byte {
	key = g.ref.AppendKey(key)
	key = fingerprint.Numbers(key, g.turn, int32(g.active), int32(len(g.temporary)))
	key = fingerprint.Flags(key, g.roundEnding, g.runeUsed)
	for _, t := range g.temporary {
		key = append(key, byte(t.side), byte(t.lane), byte(t.kind))
		key = fingerprint.Numbers(key, t.amount, t.turns)
	}
	for p := range g.mages {
		key = g.mages[p].appendKey(key)
	}
	return g.abilities.AppendKey(key)
}

// appendKey leaves out which scrolls have been played, as that only shows them to the opponent.
func (m *mage) appendKey(key []byte) []byte {
	key = fingerprint.Numbers(key, m.health, int32(m.occupied), int32(m.arrived))
	key = fingerprint.Numbers(key, m.energy[:]...)
	for _, lane := range m.occupied.List() {
		c := &m.lanes[lane]
		key = fingerprint.Numbers(key, int32(c.card), c.wounds, c.attackChange)
	}
	key = m.learned.AppendKey(key)
	return fingerprint.Cards(key, zones.Filled(m.belt[:]))
}
