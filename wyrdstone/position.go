package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A Position is the whole state of a battle as plain data, hidden cards
// included, at a moment when a mage must choose. Its zero value is North's turn
// 1, with 60 health each, no energy and no cards.
type Position struct {
	// Turn is 1 if 0.
	Turn   int         `json:"turn,omitempty"`
	Active core.Player `json:"active"`
	// RoundEnding says, under Options.CountRounds, that this is its round's second turn.
	RoundEnding bool `json:"round_ending,omitempty"`
	RuneUsed    bool `json:"rune_used,omitempty"`
	// Clock is the seconds that have passed in this turn.
	Clock   int          `json:"clock,omitempty"`
	North   Mage         `json:"north"`
	South   Mage         `json:"south"`
	Outcome core.Outcome `json:"outcome,omitzero"`

	// Chance and Actions let a saved game go on exactly where it stopped. A position
	// that you write needs neither.
	Chance  core.Chance `json:"chance,omitempty"`
	Actions int         `json:"actions,omitempty"`
}

// Side returns North or South. It panics for any other player.
func (at *Position) Side(p core.Player) *Mage { return [...]*Mage{&at.North, &at.South}[p] }

// A Mage is one side of a [Position]. Cards are given by name.
type Mage struct {
	// Health is 60 if left out.
	Health core.Optional `json:"health,omitzero"`
	Energy Energy        `json:"energy,omitzero"`
	// Lanes go from the left; a zero entry is an empty lane.
	Lanes []Creature `json:"lanes,omitempty"`
	// Effects are the poisons on the mage, oldest first.
	Effects []Temporary `json:"effects,omitempty"`
	Scrolls []string    `json:"scrolls,omitempty"`
	// Played are those of the Scrolls that the opponent has seen.
	Played    []string `json:"played,omitempty"`
	Belt      []string `json:"belt,omitempty"`
	Skills    []string `json:"skills,omitempty"`
	Artifacts []string `json:"artifacts,omitempty"`
	// Lasting are the other effects on the mage, oldest first.
	Lasting []parts.Lasting `json:"lasting,omitempty"`
	parts.ThisTurn
}

// A Creature is a card in a lane.
type Creature struct {
	Card   string `json:"card,omitempty"`
	Wounds int    `json:"wounds,omitempty"`
	// AttackChange is the sum of the changes that last while it stays.
	AttackChange int `json:"attack_change,omitempty"`
	// Effects go oldest first.
	Effects []Temporary `json:"effects,omitempty"`
	// Arrived says that it came this turn.
	Arrived bool `json:"arrived,omitempty"`
	// Lasting are the other effects on it, oldest first.
	Lasting []parts.Lasting `json:"lasting,omitempty"`
}

// A Temporary is a poison, stun or buff that is in force.
type Temporary struct {
	// Kind is Poison, Stun or Buff.
	Kind   Deed `json:"kind"`
	Amount int  `json:"amount,omitempty"`
	// Turns are those that are left. A stun or buff with none is spent.
	Turns int `json:"turns,omitempty"`
}

// Position returns the battle's state, from which [Load] builds the same game.
func (g *Game) Position() Position {
	return Position{
		Turn:        int(g.turn),
		Active:      g.active,
		RoundEnding: g.roundEnding,
		RuneUsed:    g.runeUsed,
		Clock:       int(g.clock),
		North:       g.saveMage(core.North),
		South:       g.saveMage(core.South),
		Outcome:     g.ref.Outcome,
		Chance:      g.ref.Chance,
		Actions:     int(g.ref.Actions),
	}
}

func (g *Game) saveMage(p core.Player) Mage {
	m, names := &g.mages[p], g.ref.Names
	saved := Mage{
		Health:    core.Given(int(m.health)),
		Energy:    m.energy.export(),
		Effects:   g.saveTemporary(p, onMage),
		Lasting:   g.saveLasting(p, onMage),
		ThisTurn:  g.abilities.ThisTurn(p),
		Scrolls:   names.Names(m.scrolls),
		Skills:    names.Names(m.skills),
		Artifacts: names.Names(m.artifacts),
		Belt:      names.Names(zones.Filled(m.belt[:])),
	}
	var room [maxDeck]cardset.ID
	saved.Played = names.Names(m.appendPlayed(room[:0]))
	saved.Lanes = slices.Grow(saved.Lanes, m.occupied.Span())
	for _, lane := range m.occupied.List() {
		saved.Lanes = zones.PutAt(saved.Lanes, int(lane), g.saveCreature(p, int(lane)))
	}
	return saved
}

func (g *Game) saveCreature(p core.Player, lane int) Creature {
	m := &g.mages[p]
	if !m.occupied.Has(uint8(lane)) {
		return Creature{}
	}
	c := &m.lanes[lane]
	return Creature{
		Card:         g.ref.Names.Name(c.card),
		Wounds:       int(c.wounds),
		AttackChange: int(c.attackChange),
		Effects:      g.saveTemporary(p, lane),
		Lasting:      g.saveLasting(p, lane),
		Arrived:      m.arrived.Has(uint8(lane)),
	}
}

func (g *Game) saveTemporary(p core.Player, lane int) (saved []Temporary) {
	for _, t := range g.temporary {
		if t.isOn(p, lane) {
			saved = append(saved, Temporary{Deed(temporaryNames.String(t.kind)), int(t.amount), int(t.turns)})
		}
	}
	return saved
}

func (g *Game) saveLasting(p core.Player, lane int) []parts.Lasting {
	return g.abilities.Lasting(g.abilities.At(p, lane))
}
