package sharedboard

import "github.com/duelrules/duelrules/core"

// The bots' judgement of a position. It is no rule, and its numbers come from trial.

const (
	lifeWorth    = 100
	lowLife      = 10  // below which life counts double
	heldWorth    = 300 // a card in the hand
	attackWorth  = 250
	healthWorth  = 200
	woundWorth   = 40  // as wounds heal when their owner's turn begins
	keywordWorth = 150 // Guard, Aerial, and the like
	costWorth    = 70  // stands for a being's text, which is not read
	auraWorth    = 250 // for each point of its cost, and one more
	heroWorth    = 700 // an ability's one use
	cheatWorth   = 100
	emptyDeck    = 3000
	dearCost     = 5 // of a card that is better replaced in the opening hand
)

// Evaluate returns how far p is ahead, for the bots of package sim. It reads only what p can
// see. A good being is worth about 2000. The numbers may change between releases. It panics
// for anyone but North and South.
func (g *Game) Evaluate(p core.Player) int {
	return g.standing(p) - g.standing(p.Opponent()) + g.promise(p)
}

func (g *Game) standing(p core.Player) int {
	s := &g.players[p]
	total := int(s.life+min(s.life, lowLife))*lifeWorth + s.hand.Len()*heldWorth + int(s.cheat)*cheatWorth
	total -= s.heroUsed.Count()*heroWorth + int(s.extensionsUsed)
	if s.deck.Len() == 0 {
		total -= emptyDeck
	}
	for place := range s.board() {
		total += g.worth(&s.inPlay[place])
	}
	return total
}

func (g *Game) worth(c *permanent) int {
	cost := g.def(c.text()).Cost
	if !c.being {
		return (1 + cost) * auraWorth
	}
	worth := int(c.attack)*attackWorth + int(c.health)*healthWorth - int(c.damage)*woundWorth + cost*costWorth
	if c.has(guard | aerial | twice | shield) {
		worth += keywordWorth
	}
	return worth
}

// promise returns what p is about to gain, or lose, from the cards that they have picked.
func (g *Game) promise(p core.Player) (gain int) {
	s := &g.players[p]
	if g.trading && p == g.active {
		return (1 - tradeCost) * heldWorth
	}
	for i := range s.picked.All {
		if g.def(s.hand.Cards()[i]).Cost >= dearCost {
			gain += heldWorth
		} else {
			gain -= handLimit * heldWorth
		}
	}
	return gain
}
