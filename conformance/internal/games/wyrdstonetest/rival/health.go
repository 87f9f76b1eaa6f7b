package main

// hurt takes health from the mages at the same moment, and ends the battle if any has none left.
func (g *game) hurt(amount int, mages ...*mage) {
	for _, m := range mages {
		// A guess: the last blow counts in full, so health may end below 0.
		m.Health -= amount
	}
	switch {
	case g.North.Health <= 0 && g.South.Health <= 0:
		g.Outcome = &outcome{draw}
	case g.North.Health <= 0:
		g.defeat(&g.North)
	case g.South.Health <= 0:
		g.defeat(&g.South)
	}
}

func (g *game) defeat(loser *mage) {
	g.Outcome = &outcome{loser.enemy.name + "-wins"}
}

// heal never lowers health, even that of a mage who began with more than fullHealth.
//
// A guess: healing stops at fullHealth.
func (m *mage) heal(amount int) {
	room := max(0, fullHealth-m.Health)
	m.Health += min(amount, room)
}

// wound damages the creatures at the same moment.
func (g *game) wound(amount int, targets ...*creature) {
	for _, c := range targets {
		c.Wounds += amount
	}
	g.buryDead()
}

func (c *creature) heal(amount int) {
	c.Wounds = max(0, c.Wounds-amount)
}
