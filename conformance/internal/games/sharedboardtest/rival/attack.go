package main

import "fmt"

func (g *game) attacks() []action {
	s := g.active
	enemy := g.opponent(s)
	var list []action
	for _, u := range s.beings() {
		if u.fever || u.attacked {
			continue
		}
		choices, guarded := defenders(u, enemy)
		for _, defender := range choices {
			text := fmt.Sprintf("attack %d at %d", s.place(u), enemy.place(defender))
			list = append(list, action{text, func() { g.attack(u, defender) }})
		}
		if !guarded {
			text := fmt.Sprintf("attack %d directly", s.place(u))
			list = append(list, action{text, func() { g.attack(u, nil) }})
		}
	}
	return list
}

// defenders lists the beings that attacker may attack, and reports whether Guards keep it from the player.
func defenders(attacker *unit, enemy *side) (choices []*unit, guarded bool) {
	var guards []*unit
	for _, u := range enemy.beings() {
		burrowed := u.has(burrow) && !u.surfaced
		tooHigh := u.has(aerial) && !attacker.has(aerial)
		if burrowed || tooHigh {
			continue
		}
		choices = append(choices, u)
		if u.has(guard) && u.has(aerial) == attacker.has(aerial) {
			guards = append(guards, u)
		}
	}
	if len(guards) > 0 {
		return guards, true
	}
	return choices, false
}

// attack hits the player if defender is nil.
func (g *game) attack(attacker, defender *unit) {
	s := g.active
	enemy := g.opponent(s)
	attacker.attacked = true
	attacker.surfaced = true
	if defender == nil {
		g.damagePlayer(enemy, s.attackOf(attacker))
		return
	}
	defender.damage += s.attackOf(attacker)
	attacker.damage += enemy.attackOf(defender)
}
