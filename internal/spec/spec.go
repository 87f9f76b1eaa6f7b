// Package spec describes a game to code that is written once for all of them.
// It imports no game: package games has the descriptions.
package spec

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Game is what generic code knows of one game.
type Game struct {
	Name      string // as on the command line
	Title     string
	About     string // whose rules these are, for the head of its rules page
	Rules     []core.Rule
	NewEngine func() core.Engine

	// The types whose JSON forms an Engine speaks.
	Card, Options, Position, Deck, View, Preview reflect.Type

	// Tidy checks a JSON list of cards, and returns a slice of Card with defaults filled in.
	Tidy func(cards json.RawMessage) (any, error)
	// Samples returns the sample cards, as a slice of Card.
	Samples func() any
	// SampleDecks returns the two sample decks, whose names are SampleNames.
	SampleDecks func() [2]json.RawMessage
	SampleNames [2]string

	// Unordered are the keys of a position's lists whose order means nothing.
	Unordered []string
	// Marks are the keys of a position that only keep track of a turn or of a
	// card's past. A scenario checks them only where it names them.
	Marks []string
}

// Private are the keys of a position that other engines never get or give.
var Private = []string{"pending", "chance", "actions"}

// Rule returns the rule that has an ID.
func (g *Game) Rule(id core.RuleID) (core.Rule, bool) {
	i := slices.IndexFunc(g.Rules, func(r core.Rule) bool { return r.ID == id })
	if i < 0 {
		return core.Rule{}, false
	}
	return g.Rules[i], true
}

// Games is a list of games.
type Games []*Game

// Names returns the games' names.
func (all Games) Names() (names []string) {
	for _, g := range all {
		names = append(names, g.Name)
	}
	return names
}

// Find returns the game that has a name, in any letter case.
func (all Games) Find(name string) (*Game, error) {
	if i := slices.Index(all.Names(), spelling.Fold(name)); i >= 0 {
		return all[i], nil
	}
	return nil, mistake.Unknown("game", name, all.Names())
}

// FindRule returns the rule that has an ID, in any letter case, and its game.
func (all Games) FindRule(id string) (*Game, core.Rule, error) {
	var ids []string
	for _, g := range all {
		if rule, ok := g.Rule(core.RuleID(strings.ToUpper(strings.TrimSpace(id)))); ok {
			return g, rule, nil
		}
		for _, rule := range g.Rules {
			ids = append(ids, string(rule.ID))
		}
	}
	return nil, core.Rule{}, mistake.Unknown("rule", id, ids)
}

// JSON returns the JSON form of a value of a game's types, which all have one.
func JSON(value any) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}
