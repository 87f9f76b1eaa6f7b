// Package games lists the games, each described for generic code.
package games

import (
	"slices"
	"sync"

	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/shardbound"
)

type entry struct {
	*spec.Game
	open func(Request) (*Pool, error)
}

var entries = sync.OnceValue(func() []entry {
	return []entry{
		describe(shardbound.NewCards, shardbound.SampleCards, shardbound.SampleDecks, combat.Shardbound, &spec.Game{
			Name: "shardbound", Title: "Shardbound", Prefix: "SHARD-",
			About: "Shardbound is a card duel between two Binders, whose creatures attack with Power and defend with Guard.",
			Rules: shardbound.Rules(), NewEngine: shardbound.NewEngine,
			Position: typeOf[shardbound.Position](), Preview: typeOf[shardbound.Preview](),
			Unordered: []string{"hand", "dust", "fusion_deck", "materials"},
			Marks:     []string{"arrived", "attacked", "changed", "materials", "unarmed", "allowance_spent"},
		}),
	}
})

// All returns every game.
func All() (all spec.Games) {
	for _, e := range entries() {
		all = append(all, e.Game)
	}
	return all
}

// Open returns one of the games of All, with the cards and options asked for.
func Open(game *spec.Game, request Request) (*Pool, error) {
	return entries()[slices.Index(All(), game)].open(request)
}
