// Package games lists the games, each described for generic code.
package games

import (
	"encoding/json"
	"reflect"
	"sync"

	"github.com/duelrules/duelrules/internal/adapter"
	"github.com/duelrules/duelrules/internal/input"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/shardbound"
)

// All returns every game.
func All() spec.Games { return spec.Games{Shardbound()} }

// Shardbound returns that game's description.
var Shardbound = sync.OnceValue(func() *spec.Game {
	return withCards(shardbound.NewCards, shardbound.SampleCards, &spec.Game{
		Name: "shardbound", Title: "Shardbound", Prefix: "SHARD-",
		About: "Shardbound is a card duel between two Binders, whose creatures attack with Power and defend with Guard.",
		Rules: shardbound.Rules(), NewEngine: shardbound.NewEngine,
		Options: reflect.TypeFor[shardbound.Options](), Position: reflect.TypeFor[shardbound.Position](),
		Deck: reflect.TypeFor[shardbound.Deck](), Preview: reflect.TypeFor[shardbound.Preview](),
		Unordered: []string{"hand", "dust", "fusion_deck", "materials"},
		Marks:     []string{"arrived", "attacked", "changed", "materials", "unarmed", "allowance_spent"},
	})
})

func withCards[Card any, Cards interface{ All() []Card }](newCards func(...Card) (Cards, error), samples func() Cards, g *spec.Game) *spec.Game {
	g.Card = reflect.TypeFor[Card]()
	g.Samples = func() any { return samples().All() }
	g.Tidy = func(data json.RawMessage) (json.RawMessage, error) {
		list, err := adapter.Decode[[]Card](data, "cards")
		if err != nil {
			return nil, err
		}
		cards, err := newCards(list...)
		if err != nil {
			return nil, input.At(err, "cards")
		}
		return json.Marshal(cards.All())
	}
	return g
}
