package main

// buryDead takes every fatally wounded creature off the board, and only then runs the death stages of each.
func (g *game) buryDead() {
	mourning := len(g.unmourned) > 0
	// A guess: those that die together are mourned from the right, the waiting mage's first.
	for _, c := range reversed(g.creatures()) {
		if c.Wounds >= c.Card.health {
			c.owner.Lanes[c.lane] = nil
			g.unmourned = append(g.unmourned, c)
		}
	}
	// A guess: a death in the middle of another's stages joins the queue, which the outer call is working through.
	if mourning {
		return
	}
	for len(g.unmourned) > 0 {
		for _, stage := range g.rules.deathStages {
			stage(g, g.unmourned[0])
		}
		g.unmourned = g.unmourned[1:]
	}
}

func (g *game) lastWill(dead *creature) {
	g.fire(dead.Card.onDeath, dead.owner)
}

func (g *game) creaturesMourn(dead *creature) {
	g.fireCreatures(dead.owner, allyDeath)
}

func (g *game) skillsMourn(dead *creature) {
	g.fireCards(dead.owner, dead.owner.Skills, allyDeath)
}

func (g *game) artifactsMourn(dead *creature) {
	g.fireCards(dead.owner, dead.owner.Artifacts, allyDeath)
}
