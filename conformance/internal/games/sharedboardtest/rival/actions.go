package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An action is a legal choice. It is valid only until the game changes.
type action struct {
	text string
	do   func()
}

// actions lists the actor's choices, but for wait and concede.
func (g *game) actions() []action {
	s := g.actor()
	enemy := g.opponent(s)
	switch {
	case g.over():
		return nil
	case g.phase == choosePhase:
		return []action{
			{"go first", func() { g.chooseStarter(s) }},
			{"go second", func() { g.chooseStarter(enemy) }},
		}
	case g.phase == banPhase:
		return cardActions("ban", enemy.offered, g.ban)
	case g.phase == mulliganPhase:
		return append(cardActions("replace", s.unmarked(), g.replace), action{"keep", g.keep})
	}

	var list []action
	if s.extensions < maxExtensions {
		list = append(list, action{"extend", g.extend})
	}
	if g.trading {
		return append(list, cardActions("discard", s.unmarked(), g.discard)...)
	}
	if len(s.hand) >= tradeCards {
		list = append(list, action{"trade", func() { g.trading = true }})
	}
	list = append(list, action{"end turn", g.endTurn})
	return slices.Concat(list, g.plays(false), g.plays(true), g.activations(), g.attacks())
}

func cardActions(verb string, cards []*card, do func(*card)) []action {
	var list []action
	for _, c := range distinct(cards) {
		list = append(list, action{verb + " " + c.name, func() { do(c) }})
	}
	return list
}

// apply leaves the game as it was if it returns an error.
func (g *game) apply(s *side, text string) error {
	text = fold(text)
	switch {
	case g.over():
		return errors.New("the game is over")
	case text == "concede":
		g.lose(s)
		return nil
	case s != g.actor():
		return errors.New("the opponent must act")
	}
	if number, ok := strings.CutPrefix(text, "wait "); ok {
		seconds, err := strconv.Atoi(number)
		if err != nil || seconds < 1 {
			return fmt.Errorf("cannot wait %q seconds", number)
		}
		g.wait(seconds)
		return nil
	}
	for _, a := range g.actions() {
		if fold(a.text) == text {
			a.do()
			g.destroyDead()
			return nil
		}
	}
	return fmt.Errorf("%q is not a legal action", text)
}
