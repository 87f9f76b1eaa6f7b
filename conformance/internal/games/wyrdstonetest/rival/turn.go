package main

// endTurn runs the battle on to the next mage's choice, or to its end.
//
// A guess: Wrath follows the strikes, and the last turn is played out before the draw.
func (g *game) endTurn() {
	g.inOrder(g.activeMage(), (*game).attack, (*game).sufferWrath, (*game).handOver)
	g.inOrder(g.activeMage(), g.rules.turnSteps...)
}

// inOrder runs steps of m's turn.
//
// A guess: nothing happens after a mage falls, so no later step can save them or make it a draw.
func (g *game) inOrder(m *mage, steps ...func(*game, *mage)) {
	for _, step := range steps {
		if !g.over() {
			step(g, m)
		}
	}
}

func (g *game) sufferWrath(m *mage) {
	g.hurt(g.rules.wrath(g.Turn), m, m.enemy)
}

// handOver gives the turn to m's opponent, or draws the battle if there are no more turns.
func (g *game) handOver(m *mage) {
	if g.Turn >= g.rules.lastTurn {
		g.Outcome = &outcome{draw}
		return
	}
	for _, c := range g.creatures() {
		c.Arrived = false
	}
	// A guess: each mage's turn has its own number.
	g.Turn++
	g.Active = m.enemy.name
	g.RuneUsed = false
	g.Clock = 0
}

func (g *game) gainTurnEnergy(m *mage) {
	g.changeEnergy(m, energy{Fire: 1, Water: 1, Air: 1, Earth: 1, Death: 1})
}

func (g *game) startTraits(m *mage) {
	g.fireCreatures(m, turnStart)
}

func (g *game) startSkills(m *mage) {
	g.fireCards(m, m.Skills, turnStart)
}

func (g *game) startArtifacts(m *mage) {
	g.fireCards(m, m.Artifacts, turnStart)
}
