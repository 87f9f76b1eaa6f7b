// Package games lists the games, each described for generic code.
package games

import (
	"reflect"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

type entry struct {
	*spec.Game
	open func(Request) (*Pool, error)
}

var entries = sync.OnceValue(func() []entry {
	return []entry{
		describe(shardbound.NewCards, shardbound.SampleCards, shardbound.SampleDecks, shardbound.Load, shardbound.NewMatchup, combat.Shardbound, &spec.Game{
			Name: "shardbound", Title: "Shardbound",
			About: "Shardbound is a card duel between two Binders, whose creatures attack with Power and defend with Guard.",
			Rules: shardbound.Rules(), NewEngine: shardbound.NewEngine,
			SampleNames: [...]string{"Ember", "Tide"}, Preview: reflect.TypeFor[shardbound.Preview](),
			Unordered: []string{"hand", "dust", "fusion_deck", "materials"},
			Marks:     []string{"arrived", "attacked", "changed", "materials", "unarmed", "allowance_spent"},
		}),
		describe(wyrdstone.NewCards, wyrdstone.SampleCards, wyrdstone.SampleDecks, wyrdstone.Load, wyrdstone.NewMatchup, combat.Wyrdstone, &spec.Game{
			Name: "wyrdstone", Title: "Wyrdstone",
			About: "Wyrdstone is a battle between two mages, who pay for scrolls with five energies and whose creatures fight in lanes.",
			Rules: wyrdstone.Rules(), NewEngine: wyrdstone.NewEngine,
			SampleNames: [...]string{"Pyromancer", "Lich"}, Preview: reflect.TypeFor[wyrdstone.Preview](),
			Unordered: []string{"scrolls", "played", "belt"},
			Marks:     []string{"arrived", "played", "rune_used", "round_ending", "clock"},
		}),
		describe(sharedboard.NewCards, sharedboard.SampleCards, sharedboard.SampleDecks, sharedboard.Load, sharedboard.NewMatchup, combat.Sharedboard, &spec.Game{
			Name: "sharedboard", Title: "Sharedboard",
			About: "Sharedboard is this project's name for the rules of Destiny's Divide. Its rulebook leaves more open than the other two, and\n" +
				"two further public sources inform the rulings, which name them where they do: *the rules page*,\n" +
				"destinysdivide.com/game-rules/game-rules, and *the preview*, an article on the early-access game at gamesurf.it. The\n" +
				"rulebook marks the series as not yet in the game itself; it is implemented here.",
			Rules: sharedboard.Rules(), NewEngine: sharedboard.NewEngine,
			SampleNames: [...]string{"Warden", "Gravecaller"}, Preview: reflect.TypeFor[sharedboard.Preview](),
			Unordered: []string{"hand", "afterlife", "offered", "gone", "sharedboard", "granted", "used", "hero_used"},
			Marks:     []string{"fever", "attacked", "surfaced", "used", "hero_used", "extensions_used", "clock", "time_added"},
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

// Names returns the name of every game.
func Names() []string { return All().Names() }
