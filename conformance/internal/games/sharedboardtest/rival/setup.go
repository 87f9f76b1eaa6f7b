package main

import "math/rand/v2"

const openingHand = 4

// newGame shuffles and flips the coin. Both decks must be legal.
func newGame(north, south deck, random *rand.Rand, planted fault) *game {
	g := &game{turn: 1, phase: choosePhase, random: random, fault: planted}
	g.north = g.newSide("north", north)
	g.south = g.newSide("south", south)
	g.active = g.north
	if random.IntN(2) == 1 {
		g.active = g.south
	}
	return g
}

func (g *game) newSide(name string, d deck) *side {
	var l lookup
	s := &side{name: name, hero: l.card(d.Hero), heroic: l.card(d.Heroic)}
	s.life = g.startingLife(s.hero)
	s.offered = l.cards(d.Sharedboard)
	s.deck = without(l.cards(d.Cards), s.offered...)
	shuffle(g.random, s.deck)
	return s
}

func (g *game) startingLife(chosen *card) int {
	if g.fault == fixedLife {
		return noHero.life
	}
	return chosen.life
}

func shuffle(random *rand.Rand, cards []*card) {
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
}

func (g *game) chooseStarter(starter *side) {
	g.active = starter
	g.phase = banPhase
}

// bothChose records the actor's set-up choice, and reports whether it was the second.
func (g *game) bothChose() bool {
	g.starterDone = !g.starterDone
	return !g.starterDone
}

func (g *game) ban(c *card) {
	g.actor().marked = []*card{c}
	if !g.bothChose() {
		return
	}
	for _, s := range g.sides() {
		enemy := g.opponent(s)
		s.gone = append(s.gone, enemy.marked...)
		g.sharedboard = append(g.sharedboard, without(s.offered, enemy.marked...)...)
		s.offered = nil
		enemy.marked = nil
		g.draw(s, openingHand)
	}
	g.phase = mulliganPhase
}

func (g *game) replace(c *card) {
	s := g.actor()
	s.marked = append(s.marked, c)
}

func (g *game) keep() {
	if !g.bothChose() {
		return
	}
	for _, s := range g.sides() {
		if len(s.marked) == 0 {
			continue
		}
		s.hand = s.unmarked()
		s.deck = append(s.deck, s.marked...)
		g.draw(s, len(s.marked))
		s.marked = nil
		shuffle(g.random, s.deck)
	}
	g.phase = mainPhase
	g.startTurn()
}
