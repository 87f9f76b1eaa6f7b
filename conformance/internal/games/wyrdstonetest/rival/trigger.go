package main

// An occasion picks one of a card's triggers, which may be nil.
type occasion func(*card) trigger

func turnStart(c *card) trigger { return c.onTurnStart }
func allyDeath(c *card) trigger { return c.onAllyDeath }

func (g *game) fire(t trigger, owner *mage) {
	if t != nil {
		t(g, owner)
	}
}

// fireCreatures goes from left to right, and skips a creature that an earlier trigger has killed.
func (g *game) fireCreatures(owner *mage, on occasion) {
	for _, c := range owner.creatures() {
		if c.onBoard() {
			g.fire(on(c.Card), owner)
		}
	}
}

// fireCards runs skills or artifacts in loadout order.
func (g *game) fireCards(owner *mage, cards []*card, on occasion) {
	for _, c := range cards {
		g.fire(on(c), owner)
	}
}
