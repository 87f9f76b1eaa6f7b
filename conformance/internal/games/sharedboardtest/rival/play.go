package main

const tradeCards = 3

// plays lists the cards that can be played from the Sharedboard, or else from the hand.
func (g *game) plays(shared bool) []action {
	s := g.active
	verb, cards := "play ", s.hand
	if shared {
		verb, cards = "play shared ", g.sharedboard
	}
	var list []action
	for _, c := range distinct(cards) {
		room := s.hasRoom(c)
		if shared && c.kind == aura && g.fault == sharedFifthAura {
			room = true
		}
		if !room || s.price(c) > s.energy {
			continue
		}
		for _, t := range g.targets(c.choose, s) {
			list = append(list, action{verb + c.name + t.text, func() { g.play(c, shared, t) }})
		}
	}
	return list
}

func (s *side) price(c *card) int {
	return max(0, c.cost-s.cheat)
}

func (g *game) play(c *card, shared bool, t target) {
	s := g.active
	if !shared || g.fault != sharedUnpaid {
		s.energy -= s.price(c)
	}
	s.cheat = 0
	if shared {
		g.sharedboard = without(g.sharedboard, c)
	} else {
		s.hand = without(s.hand, c)
	}
	if c.kind != spell {
		g.enter(s, c)
	}
	if c.onPlay != nil && !g.over() {
		c.onPlay(g, s, t)
	}
	if c.kind == spell {
		s.toAfterlife(c)
	}
}

// discard marks a card for the trade, and completes the trade with the last.
func (g *game) discard(c *card) {
	s := g.active
	s.marked = append(s.marked, c)
	if len(s.marked) < tradeCards {
		return
	}
	s.hand = s.unmarked()
	s.afterlife = append(s.afterlife, s.marked...)
	s.marked = nil
	g.trading = false
	if len(s.deck) > 0 || g.fault != tradeEmptyDeck {
		g.draw(s, 1)
	}
}
