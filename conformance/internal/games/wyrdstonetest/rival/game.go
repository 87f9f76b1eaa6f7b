package main

import "slices"

const (
	north = "north"
	south = "south"
	draw  = "draw"
)

// A game is a battle. Its exported fields are the protocol's position.
type game struct {
	Turn     int      `json:"turn"`
	Active   string   `json:"active"`
	RuneUsed bool     `json:"rune_used,omitempty"`
	Clock    int      `json:"clock,omitempty"`
	North    mage     `json:"north"`
	South    mage     `json:"south"`
	Outcome  *outcome `json:"outcome,omitempty"`

	rules     *rules
	unmourned []*creature // Off the board, with death stages still to finish. The first is having them now.
}

type outcome struct {
	Result string `json:"result"`
}

type mage struct {
	Health    int      `json:"health"`
	Energy    energy   `json:"energy,omitzero"`
	Lanes     lanes    `json:"lanes,omitzero"`
	Effects   []effect `json:"effects,omitempty"`
	Scrolls   []*card  `json:"scrolls,omitempty"`
	Played    []*card  `json:"played,omitempty"`
	Belt      []*card  `json:"belt,omitempty"`
	Skills    []*card  `json:"skills,omitempty"`
	Artifacts []*card  `json:"artifacts,omitempty"`

	name  string
	enemy *mage
}

// lanes has nil for an empty lane.
type lanes [laneCount]*creature

type creature struct {
	Card         *card    `json:"card,omitempty"`
	Wounds       int      `json:"wounds,omitempty"`
	AttackChange int      `json:"attack_change,omitempty"`
	Effects      []effect `json:"effects,omitempty"`
	Arrived      bool     `json:"arrived,omitempty"`

	owner *mage
	lane  int // From 0.
}

// mage returns nil for a name that is neither side's.
func (g *game) mage(name string) *mage {
	switch name {
	case north:
		return &g.North
	case south:
		return &g.South
	}
	return nil
}

func (g *game) activeMage() *mage {
	return g.mage(g.Active)
}

func (g *game) over() bool {
	return g.Outcome != nil
}

// creatures lists the active mage's creatures, then the waiting mage's.
func (g *game) creatures() []*creature {
	m := g.activeMage()
	return slices.Concat(m.creatures(), m.enemy.creatures())
}

// creatures lists a mage's creatures from left to right. The list is a copy, which deaths do not change.
//
// A guess: both mages see the same board, with lane 1 on the left.
func (m *mage) creatures() []*creature {
	var line []*creature
	for _, c := range m.Lanes {
		if c != nil {
			line = append(line, c)
		}
	}
	return line
}

func (c *creature) onBoard() bool {
	return c.owner.Lanes[c.lane] == c
}

func reversed(line []*creature) []*creature {
	line = slices.Clone(line)
	slices.Reverse(line)
	return line
}
