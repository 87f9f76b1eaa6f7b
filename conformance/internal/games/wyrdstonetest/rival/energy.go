package main

// energy is a mage's store, a price, or a change to a store.
type energy struct {
	Fire  int `json:"fire,omitempty"`
	Water int `json:"water,omitempty"`
	Air   int `json:"air,omitempty"`
	Earth int `json:"earth,omitempty"`
	Death int `json:"death,omitempty"`
}

func (e energy) plus(o energy) energy {
	return energy{e.Fire + o.Fire, e.Water + o.Water, e.Air + o.Air, e.Earth + o.Earth, e.Death + o.Death}
}

func (e energy) negated() energy {
	return energy{-e.Fire, -e.Water, -e.Air, -e.Earth, -e.Death}
}

func (e energy) covers(cost energy) bool {
	left := e.plus(cost.negated())
	return min(left.Fire, left.Water, left.Air, left.Earth, left.Death) >= 0
}

// changeEnergy adds to a mage's store, and lets their creatures answer before anything else happens.
func (g *game) changeEnergy(m *mage, change energy) {
	// A guess: there is no cap.
	m.Energy = m.Energy.plus(change)
	for _, c := range m.creatures() {
		if c.Card.onEnergy != nil {
			c.Card.onEnergy(g, c, change)
		}
	}
}
