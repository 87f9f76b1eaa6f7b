package games

import (
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"github.com/duelrules/duelrules/internal/adapter"
	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/input"
	"github.com/duelrules/duelrules/internal/spec"
)

// A Request is what a user wants to play a game with.
type Request struct {
	CardFiles []string
	Options   []string // each NAME=VALUE
}

// A Pool is a game with its cards and options.
type Pool struct {
	Game    *spec.Game
	Options spec.Choices
	Names   combat.Names
	// Own names the cards of the user's files, in their order.
	Own []string
	// Notes say what was assumed in reading those files.
	Notes []string
	Arena combat.Arena
}

// cardSet is what every game's Cards offers.
type cardSet[Card, Cards any] interface {
	All() []Card
	With(added ...Card) (Cards, error)
	Parse(file []byte) (added []Card, notes []string, err error)
}

func typeOf[T any]() reflect.Type { return reflect.TypeFor[T]() }

func nameOf[Card any](card Card) string { return input.Tidy(reflect.ValueOf(card).Field(0).String()) }

// describe completes a game's description from the functions of its package.
func describe[Card, Options, Deck any, Cards cardSet[Card, Cards]](
	newCards func(...Card) (Cards, error),
	samples func() Cards,
	sampleDecks func() (north, south Deck),
	arena func(Cards, Options, *combat.Names) combat.Arena,
	g *spec.Game,
) entry {
	g.Card, g.Options, g.Deck = typeOf[Card](), typeOf[Options](), typeOf[Deck]()
	g.Samples = func() any { return samples().All() }
	g.SampleDecks = sync.OnceValue(func() [2]json.RawMessage {
		north, south := sampleDecks()
		return [...]json.RawMessage{spec.JSON(north), spec.JSON(south)}
	})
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
	return entry{g, func(request Request) (pool *Pool, err error) {
		pool = &Pool{Game: g, Names: combat.Names{Own: map[string]bool{}}}
		if pool.Options, err = g.Choose(request.Options); err != nil {
			return nil, err
		}
		options, _ := adapter.Decode[Options](pool.Options.JSON(), "options") // Choose has checked them
		cards := samples()
		for _, path := range request.CardFiles {
			if cards, err = addFile(pool, cards, path); err != nil {
				return nil, err
			}
		}
		for _, card := range cards.All() {
			pool.Names.All = append(pool.Names.All, nameOf(card))
		}
		pool.Arena = arena(cards, options, &pool.Names)
		return pool, nil
	}}
}

func addFile[Card any, Cards cardSet[Card, Cards]](pool *Pool, cards Cards, path string) (Cards, error) {
	file, err := input.ReadFile(path)
	if err != nil {
		return cards, err
	}
	added, notes, err := cards.Parse(file)
	if err != nil {
		return cards, fmt.Errorf("%s: %w", path, err)
	}
	for _, note := range notes {
		pool.Notes = append(pool.Notes, path+": "+note)
	}
	for _, card := range added {
		if name := nameOf(card); !pool.Names.Own[name] {
			pool.Own, pool.Names.Own[name] = append(pool.Own, name), true
		}
	}
	return cards.With(added...)
}
