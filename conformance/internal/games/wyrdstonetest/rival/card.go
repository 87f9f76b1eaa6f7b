package main

import (
	"encoding"
	"fmt"
	"strings"
)

// A card is a creature if it has health. Otherwise the list that holds it says what it is.
type card struct {
	name   string
	cost   energy
	attack int
	health int
	first  bool // It strikes ahead of the other creatures.

	aim  aim
	play func(g *game, owner *mage, target *creature) // A spell or rune. The target is nil without an aim.

	onArrival   func(g *game, self *creature)
	onEnergy    func(g *game, self *creature, change energy)
	onDeath     trigger
	onTurnStart trigger
	onAllyDeath trigger
}

// A trigger is a property of a creature, skill or artifact.
type trigger func(g *game, owner *mage)

// An aim says on which sides a spell or rune may choose its creature. The zero aim chooses none.
type aim struct{ own, enemy bool }

// unknownCardError names a card that is not built in.
type unknownCardError string

func (e unknownCardError) Error() string {
	return fmt.Sprintf("there is no card %q", string(e))
}

var _ encoding.TextMarshaler = (*card)(nil)

// MarshalText writes a card as its name.
func (c *card) MarshalText() ([]byte, error) {
	return []byte(c.name), nil
}

// UnmarshalText makes c a copy of the named card, so cards must be compared by name.
func (c *card) UnmarshalText(name []byte) error {
	for _, known := range allCards {
		if fold(known.name) == fold(string(name)) {
			*c = *known
			return nil
		}
	}
	return unknownCardError(name)
}

func (c *card) is(other *card) bool {
	return c.name == other.name
}

// fold removes the differences of case and spacing from a name or an action.
func fold(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(text)), " ")
}

func cardNames() []string {
	var names []string
	for _, c := range allCards {
		names = append(names, c.name)
	}
	return names
}
