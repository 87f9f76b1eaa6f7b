package main

import (
	"fmt"
	"slices"
)

func (g *game) targets(choose chooser, me *side) []target {
	if choose == nil {
		return []target{{}}
	}
	return choose(g, me)
}

func beingsOf(s *side, whose string) []target {
	var list []target
	for _, u := range s.beings() {
		text := fmt.Sprintf(" on %s %d", whose, s.place(u))
		list = append(list, target{text: text, side: s, unit: u})
	}
	return list
}

func ownBeing(_ *game, me *side) []target {
	return beingsOf(me, "own")
}

func enemyBeing(g *game, me *side) []target {
	return beingsOf(g.opponent(me), "enemy")
}

func anyBeing(g *game, me *side) []target {
	return append(ownBeing(g, me), enemyBeing(g, me)...)
}

func anyBeingOrPlayer(g *game, me *side) []target {
	own := target{text: " on own hero", side: me}
	enemy := target{text: " on enemy hero", side: g.opponent(me)}
	return append(anyBeing(g, me), own, enemy)
}

func weakEnemyBeing(g *game, me *side) []target {
	strong := func(t target) bool { return t.side.attackOf(t.unit) > 3 }
	return slices.DeleteFunc(enemyBeing(g, me), strong)
}

// afterlifeBeing offers only what the board has room for.
func afterlifeBeing(_ *game, me *side) []target {
	var list []target
	for _, c := range distinct(me.afterlife) {
		if c.kind == being && me.hasRoom(c) {
			list = append(list, target{text: " for " + c.name, side: me, card: c})
		}
	}
	return list
}
