package main

const (
	poison = "poison"
	stun   = "stun"
	buff   = "buff"
)

// An effect is temporary. One that is loaded with no turns left does nothing.
type effect struct {
	Kind   string `json:"kind"`
	Amount int    `json:"amount,omitempty"`
	Turns  int    `json:"turns,omitempty"`
}

// total adds up the running effects of a kind, and reports whether there are any.
func total(effects []effect, kind string) (amount int, found bool) {
	for _, e := range effects {
		if e.Kind == kind && e.Turns > 0 {
			amount += e.Amount
			found = true
		}
	}
	return amount, found
}

// tick returns the effects a turn later, and the damage that their poisons do now.
func tick(effects []effect) (left []effect, damage int) {
	damage, _ = total(effects, poison)
	for _, e := range effects {
		e.Turns--
		// A guess: a stun or buff goes as its count reaches 0, and so misses the strikes of this turn.
		if e.Turns > 0 {
			left = append(left, e)
		}
	}
	return left, damage
}

// updateEffects is the second step of m's turn.
//
// A guess: only m's side updates, the mage first and then all the creatures at once.
func (g *game) updateEffects(m *mage) {
	var damage int
	m.Effects, damage = tick(m.Effects)
	g.hurt(damage, m)
	if g.over() {
		return
	}
	for _, c := range m.creatures() {
		c.Effects, damage = tick(c.Effects)
		c.Wounds += damage
	}
	g.buryDead()
}
