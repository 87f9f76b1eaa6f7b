package main

const (
	maxEnergy        = 10
	turnSeconds      = 90
	extensionSeconds = 30
	maxExtensions    = 3
)

func (g *game) startTurn() {
	s := g.active
	ownTurn := (g.turn + 1) / 2
	s.energy = min(ownTurn, maxEnergy)
	if g.givesCheat(ownTurn) {
		s.cheat++
	}
	if g.fault == heroEveryTurn {
		s.heroUsed = nil
	}
	g.healBeings(s)
	for _, u := range s.board {
		u.fever = false
		g.trigger(s, u.card.onTurnStart)
	}
	if g.turn > 1 || g.fault == firstTurnDraw {
		g.draw(s, 1)
	}
}

func (g *game) givesCheat(ownTurn int) bool {
	wentSecond := g.turn%2 == 0
	fifth := ownTurn == 5
	if g.fault == noSecondCheat {
		fifth = g.turn == 5
	}
	return wentSecond && (ownTurn == 1 || fifth)
}

func (g *game) healBeings(s *side) {
	for _, u := range s.board {
		if u.card.kind == aura && g.fault == healStopsAtAura {
			break
		}
		u.damage = 0
	}
}

func (g *game) endTurn() {
	s := g.active
	for _, u := range s.board {
		g.trigger(s, u.card.onTurnEnd)
		u.attacked = false
		u.used = nil
	}
	s.energy = 0
	s.marked = nil
	if g.fault == cheatExpires {
		s.cheat = 0
	}
	g.trading = false
	g.clock = 0
	g.timeAdded = 0
	g.turn++
	g.active = g.opponent(s)
	g.startTurn()
}

func (g *game) extend() {
	g.active.extensions++
	g.timeAdded += extensionSeconds
}

func (g *game) wait(seconds int) {
	if g.phase != mainPhase {
		return
	}
	if seconds >= turnSeconds+g.timeAdded-g.clock {
		g.endTurn()
		return
	}
	g.clock += seconds
}
