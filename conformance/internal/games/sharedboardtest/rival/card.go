package main

import "strings"

const (
	being = "being"
	aura  = "aura"
	spell = "spell"
	hero  = "hero"
	token = "token"

	guard  = "guard"
	aerial = "aerial"
	burrow = "burrow"
)

// A card is what is printed. Its copies share one value.
type card struct {
	name, kind                 string
	cost, attack, health, life int
	keywords                   []string

	// The passive bonus that it gives to its side's other beings.
	allyAttack, allyHealth int

	choose    chooser
	abilities []ability

	onPlay, onDestroyed, onTurnStart, onTurnEnd, onEnemySummon effect
}

type ability struct {
	cost   int
	choose chooser
	do     effect
}

// An effect acts for the side me. Its target is empty unless one was chosen.
type effect func(g *game, me *side, t target)

// A chooser lists the targets that me may choose. A nil chooser asks for no choice.
type chooser func(g *game, me *side) []target

// A target is a being of a side, a card of its Afterlife, or else the player.
type target struct {
	text string // as it ends an action
	side *side
	unit *unit
	card *card
}

func (c *card) fights() bool {
	return c.kind == being || c.kind == token
}

// findCard returns nil for a name that is not built in.
func findCard(name string) *card {
	for _, c := range catalog {
		if fold(c.name) == fold(name) {
			return c
		}
	}
	return nil
}

// fold removes the differences of case and spacing.
func fold(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(text), " "))
}

// names never returns nil, so that an empty pile is written as [].
func names(cards []*card) []string {
	list := []string{}
	for _, c := range cards {
		list = append(list, c.name)
	}
	return list
}
