package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A style weighs the kinds of action for random play.
type style struct {
	play, activate, fight, direct, trade, endTurn float64
}

var styles = []style{
	// Short games, won on life.
	{play: 10, activate: 5, fight: 4, direct: 20, trade: 0.2, endTurn: 0.5},
	// Many fights between beings.
	{play: 10, activate: 5, fight: 8, direct: 4, trade: 0.3, endTurn: 0.5},
	// Full boards, and long games.
	{play: 20, activate: 4, fight: 0.1, direct: 0.1, trade: 0.1, endTurn: 2},
	// Full hands, trades and empty decks.
	{play: 0.6, activate: 2, fight: 1, direct: 0.3, trade: 0.7, endTurn: 5},
}

// choose picks an action for the actor of a game that is not over.
func (s style) choose(g *game, random *rand.Rand) string {
	switch roll := random.Float64(); {
	case roll < 0.0002:
		return "concede"
	case roll < 0.03 && g.phase == mainPhase:
		return fmt.Sprintf("wait %d", 5*(1+random.IntN(20)))
	}
	// Each action replaces the choice with its share of the weight so far.
	var chosen string
	var total float64
	for _, a := range g.actions() {
		weight := s.weight(a.text)
		total += weight
		if random.Float64()*total <= weight {
			chosen = a.text
		}
	}
	return chosen
}

func (s style) weight(text string) float64 {
	verb, _, _ := strings.Cut(text, " ")
	switch {
	case verb == "extend" || strings.HasSuffix(text, "on own hero"):
		return 0.05
	case verb == "play":
		return s.play
	case verb == "activate":
		return s.activate
	case strings.HasSuffix(text, "directly"):
		return s.direct
	case verb == "attack":
		return s.fight
	case verb == "trade":
		return s.trade
	case verb == "end":
		return s.endTurn
	case verb == "keep":
		return 3
	}
	return 1
}
