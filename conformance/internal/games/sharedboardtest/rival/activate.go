package main

import (
	"fmt"
	"slices"
	"strconv"
)

func (g *game) activations() []action {
	s := g.active
	list := g.activationsOf("hero", s.hero, &s.heroUsed)
	for _, u := range s.board {
		if u.fever && g.fault == feverBarsAbility {
			continue
		}
		list = append(list, g.activationsOf(strconv.Itoa(s.place(u)), u.card, &u.used)...)
	}
	return list
}

// activationsOf lists the uses of one card's abilities. used holds the numbers of those that are spent.
func (g *game) activationsOf(place string, c *card, used *[]int) []action {
	var list []action
	for i, a := range c.abilities {
		number := i + 1
		if a.cost > g.active.energy || slices.Contains(*used, number) {
			continue
		}
		text := "activate " + place
		if number > 1 {
			text += fmt.Sprintf(" ability %d", number)
		}
		for _, t := range g.targets(a.choose, g.active) {
			list = append(list, action{text + t.text, func() { g.activate(a, number, used, t) }})
		}
	}
	return list
}

func (g *game) activate(a ability, number int, used *[]int, t target) {
	g.active.energy -= a.cost
	if number == 1 || g.fault != secondAbility {
		*used = append(*used, number)
		slices.Sort(*used)
	}
	a.do(g, g.active, t)
}
