package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// apply plays an action. An error is the reason for refusing it, and the game is then unchanged.
func (g *game) apply(player, action string) error {
	m := g.mage(player)
	action = fold(action)
	switch {
	case m == nil:
		return fmt.Errorf("there is no player %q", player)
	case g.over():
		return errors.New("the battle is over")
	case action == "concede":
		g.defeat(m)
		return nil
	case m != g.activeMage():
		return errors.New("it is the other mage's turn")
	}
	if seconds, ok := strings.CutPrefix(action, "wait "); ok {
		return g.wait(seconds)
	}
	for _, candidate := range g.rules.accepted(g) {
		if fold(candidate.text) == action {
			candidate.play()
			return nil
		}
	}
	return fmt.Errorf("%q is not a legal action", action)
}

func (g *game) wait(text string) error {
	seconds, err := strconv.Atoi(text)
	if err != nil || seconds < 0 {
		return fmt.Errorf("%q is not a number of seconds", text)
	}
	g.Clock += min(seconds, g.rules.turnSeconds-g.Clock)
	// A guess: to use the whole allowance is already to be late.
	if g.Clock >= g.rules.turnSeconds {
		g.defeat(g.activeMage())
	}
	return nil
}

func (g *game) summon(scroll *card, lane int) {
	m := g.activeMage()
	g.pay(m, scroll)
	c := &creature{Card: scroll, Arrived: true, owner: m, lane: lane}
	m.Lanes[lane] = c
	if scroll.onArrival != nil {
		scroll.onArrival(g, c)
	}
	g.endTurn()
}

func (g *game) cast(scroll *card, target *creature) {
	m := g.activeMage()
	g.pay(m, scroll)
	scroll.play(g, m, target)
	g.endTurn()
}

// pay spends a scroll's cost, and makes the scroll public.
func (g *game) pay(m *mage, scroll *card) {
	if !slices.ContainsFunc(m.Played, scroll.is) {
		m.Played = append(m.Played, scroll)
	}
	g.changeEnergy(m, scroll.cost.negated())
}

func (g *game) useRune(c *card, target *creature) {
	m := g.activeMage()
	i := slices.IndexFunc(m.Belt, c.is)
	m.Belt = slices.Delete(m.Belt, i, i+1)
	g.RuneUsed = true
	c.play(g, m, target)
}
