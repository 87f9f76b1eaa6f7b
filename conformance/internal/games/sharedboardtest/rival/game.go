package main

import "math/rand/v2"

const (
	gameName = "sharedboard"

	choosePhase   = "choose"
	banPhase      = "ban"
	mulliganPhase = "mulligan"
	mainPhase     = "main"
)

type game struct {
	north, south     *side
	active           *side
	turn             int
	phase            string
	clock, timeAdded int
	sharedboard      []*card
	result           string // empty while the game goes on

	starterDone bool // the starting player has made this phase's set-up choice
	trading     bool

	random *rand.Rand
	fault  fault
}

func newRandom(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0))
}

func (g *game) over() bool {
	return g.result != ""
}

func (g *game) opponent(s *side) *side {
	if s == g.north {
		return g.south
	}
	return g.north
}

// sides has the active side first.
func (g *game) sides() []*side {
	return []*side{g.active, g.opponent(g.active)}
}

// sideNamed returns nil for a name that is neither player's.
func (g *game) sideNamed(name string) *side {
	return map[string]*side{"north": g.north, "south": g.south}[fold(name)]
}

// actor is the side that must choose next.
func (g *game) actor() *side {
	if g.starterDone {
		return g.opponent(g.active)
	}
	return g.active
}

func (g *game) lose(s *side) {
	g.result = g.opponent(s).name + "-wins"
}

func (g *game) damagePlayer(s *side, amount int) {
	if g.over() {
		return
	}
	s.life -= amount
	if s.life == 0 && g.fault == aliveAtZero {
		return
	}
	if s.life <= 0 {
		g.lose(s)
	}
}

func (g *game) healPlayer(s *side, amount int) {
	if !g.over() && s.life < s.hero.life {
		s.life = min(s.life+amount, s.hero.life)
	}
}

func (g *game) draw(s *side, count int) {
	limit := maxHand
	if g.fault == handOfEleven {
		limit++
	}
	for ; count > 0 && !g.over(); count-- {
		if len(s.deck) == 0 {
			g.lose(s)
			return
		}
		s.toHand(s.deck[0], limit)
		s.deck = s.deck[1:]
	}
}

// enter puts a card on the board. The caller has checked for room.
func (g *game) enter(s *side, c *card) *unit {
	u := &unit{card: c, fever: c.fights()}
	s.board = append(s.board, u)
	if c.fights() {
		enemy := g.opponent(s)
		for _, other := range enemy.board {
			g.trigger(enemy, other.card.onEnemySummon)
		}
	}
	return u
}

// trigger runs an effect that needs no target. A nil effect does nothing.
func (g *game) trigger(s *side, do effect) {
	if do != nil && !g.over() {
		do(g, s, target{})
	}
}

// destroyDead repeats until no being is without health, as one death can cause others.
func (g *game) destroyDead() {
	for dead := g.dead(); len(dead) > 0; dead = g.dead() {
		for _, t := range dead {
			t.side.remove(t.unit)
			t.side.toAfterlife(t.unit.card)
		}
		for _, t := range dead {
			g.trigger(t.side, t.unit.card.onDestroyed)
		}
	}
}

func (g *game) dead() []target {
	var dead []target
	for _, s := range g.sides() {
		for _, u := range s.beings() {
			if s.healthLeft(u) <= 0 {
				dead = append(dead, target{side: s, unit: u})
			}
		}
	}
	return dead
}
