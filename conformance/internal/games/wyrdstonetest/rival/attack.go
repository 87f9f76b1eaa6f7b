package main

import "slices"

// attack has m's creatures strike.
//
// A guess: the other side's creatures neither strike in this turn nor strike back.
func (g *game) attack(m *mage) {
	for _, c := range g.rules.strikeOrder(m.creatures()) {
		if !g.over() && c.canStrike() {
			g.strike(c)
		}
	}
}

func (c *creature) canStrike() bool {
	_, stunned := total(c.Effects, stun)
	// A guess: a creature rests in the turn of its arrival.
	return c.onBoard() && !stunned && !c.Arrived
}

func (g *game) strike(c *creature) {
	bonus, _ := total(c.Effects, buff)
	damage := max(0, c.Card.attack+c.AttackChange+bonus)
	enemy := c.owner.enemy
	if blocker := enemy.Lanes[c.lane]; blocker != nil {
		g.wound(damage, blocker)
		return
	}
	g.hurt(damage, enemy)
}

func keepersFirst(line []*creature) []*creature {
	keepers, others := splitKeepers(line)
	return slices.Concat(keepers, others)
}

// splitKeepers keeps the order of line within each part.
func splitKeepers(line []*creature) (keepers, others []*creature) {
	for _, c := range line {
		if c.Card.first {
			keepers = append(keepers, c)
		} else {
			others = append(others, c)
		}
	}
	return keepers, others
}
