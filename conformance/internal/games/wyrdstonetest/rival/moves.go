package main

import (
	"fmt"
	"slices"
)

// A move is a choice of the active mage. It is good only until the game changes.
type move struct {
	text string
	play func()
}

// actions lists the text of each legal move once. It is empty, and not nil, when the battle is over.
func (g *game) actions() []string {
	texts := []string{}
	if g.over() {
		return texts
	}
	for _, m := range g.legalMoves() {
		texts = append(texts, m.text)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

func (g *game) legalMoves() []move {
	moves := append(g.scrollMoves(), move{"pass", g.endTurn})
	if g.RuneUsed {
		return moves
	}
	return append(moves, g.runeMoves()...)
}

func (g *game) scrollMoves() []move {
	m := g.activeMage()
	var moves []move
	for _, scroll := range m.Scrolls {
		if !m.Energy.covers(scroll.cost) {
			continue
		}
		if scroll.health > 0 {
			moves = append(moves, g.summonMoves(scroll)...)
		} else {
			moves = append(moves, g.aimedMoves("cast", scroll, g.cast)...)
		}
	}
	return moves
}

func (g *game) runeMoves() []move {
	var moves []move
	for _, c := range g.activeMage().Belt {
		moves = append(moves, g.aimedMoves("use", c, g.useRune)...)
	}
	return moves
}

func (g *game) summonMoves(scroll *card) []move {
	var moves []move
	for lane, occupant := range g.activeMage().Lanes {
		if occupant == nil {
			text := fmt.Sprintf("summon %s in lane %d", scroll.name, lane+1)
			moves = append(moves, move{text, func() { g.summon(scroll, lane) }})
		}
	}
	return moves
}

// aimedMoves has a move for each target of a spell or rune, or a single move if it takes no target.
//
// A guess: a card that needs a target cannot be played for nothing.
func (g *game) aimedMoves(verb string, c *card, play func(*card, *creature)) []move {
	if c.play == nil {
		return nil
	}
	if c.aim == (aim{}) {
		return []move{{verb + " " + c.name, func() { play(c, nil) }}}
	}
	var moves []move
	for _, target := range g.creatures() {
		side, allowed := "enemy", c.aim.enemy
		if target.owner == g.activeMage() {
			side, allowed = "own", c.aim.own
		}
		if allowed {
			text := fmt.Sprintf("%s %s on %s %d", verb, c.name, side, target.lane+1)
			moves = append(moves, move{text, func() { play(c, target) }})
		}
	}
	return moves
}
