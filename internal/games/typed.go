package games

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/adapter"
	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/spec"
)

// cardSet is what every game's Cards offers.
type cardSet[Card, Deck, Cards any] interface {
	All() []Card
	With(added ...Card) (Cards, error)
	Parse(file []byte) (added []Card, notes []string, err error)
	ParseDeck(file []byte) (deck Deck, notes []string, err error)
}

// describe completes a game's description from the functions of its package.
func describe[Card, Options, Position, Deck, View any, Cards cardSet[Card, Deck, Cards], A core.Action, G sim.Game[A, View], M sim.Matchup[M, G, View]](
	newCards func(...Card) (Cards, error),
	samples func() Cards,
	sampleDecks func() (north, south Deck),
	load func(Cards, Options, Position) (G, error),
	newMatchup func(Cards, Options, Deck, Deck) (M, error),
	arena func(Cards, Options, *combat.Names) combat.Arena,
	g *spec.Game,
) entry {
	g.Card, g.Options, g.Position = reflect.TypeFor[Card](), reflect.TypeFor[Options](), reflect.TypeFor[Position]()
	g.Deck, g.View = reflect.TypeFor[Deck](), reflect.TypeFor[View]()
	g.Samples = func() any { return samples().All() }
	g.SampleDecks = sync.OnceValue(func() [2]json.RawMessage {
		north, south := sampleDecks()
		return [...]json.RawMessage{spec.JSON(north), spec.JSON(south)}
	})
	g.Tidy = func(data json.RawMessage) (any, error) {
		cards, err := adapter.DecodeCards(data, newCards)
		if err != nil {
			return nil, err
		}
		return append([]Card{}, cards.All()...), nil
	}
	return entry{g, func(request Request) (pool *Pool, err error) {
		pool = &Pool{Request: request, Game: g, Names: combat.Names{Own: map[string]bool{}}}
		if pool.Options, err = g.Choose(request.Settings); err != nil {
			return nil, err
		}
		options, _ := adapter.Decode[Options](pool.Options.JSON(), "options") // Choose has checked them
		cards, err := gather(pool, newCards, samples)
		if err != nil {
			return nil, err
		}
		pool.Arena = arena(cards, options, &pool.Names)
		pool.typed = table[Position, Deck, View, A, G, M]{
			parse:      cards.ParseDeck,
			load:       func(at Position) (G, error) { return load(cards, options, at) },
			newMatchup: func(north, south Deck) (M, error) { return newMatchup(cards, options, north, south) },
		}
		return pool, nil
	}}
}

// gather reads the cards of a pool's request, and notes them in the pool.
func gather[Card, Deck any, Cards cardSet[Card, Deck, Cards]](pool *Pool, newCards func(...Card) (Cards, error), samples func() Cards) (cards Cards, err error) {
	if pool.Base == nil {
		cards = samples()
	} else if cards, err = adapter.DecodeCards(pool.Base, newCards); err != nil {
		return cards, err
	}
	var own []Card
	for _, path := range pool.CardFiles {
		added, err := readFile(pool, path, cards.Parse)
		if err != nil {
			return cards, err
		}
		noteLosses(pool, path, cards.All(), added)
		cards, _ = cards.With(added...) // Parse has tried it
		own = append(own, added...)
	}
	all := cards.All()
	spelt := make(map[string]string, len(all))
	for _, card := range all {
		name := spec.NameOf(card)
		pool.Names.All, spelt[spelling.Fold(name)] = append(pool.Names.All, name), name
	}
	for _, card := range own {
		if name := spelt[spelling.Fold(spec.NameOf(card))]; !pool.Names.Own[name] {
			pool.Own, pool.Names.Own[name] = append(pool.Own, name), true
		}
	}
	pool.Cards = all
	return cards, nil
}

// noteLosses notes plain cards that replace others with keywords or effects, as
// when a spreadsheet changes one stat of a sample.
func noteLosses[Card any](pool *Pool, path string, old, added []Card) {
	plain := map[string]bool{}
	for _, card := range added {
		plain[spelling.Fold(spec.NameOf(card))] = len(spec.Words(card)) == 0
	}
	var names []string
	for _, card := range old {
		if plain[spelling.Fold(spec.NameOf(card))] && len(spec.Words(card)) > 0 {
			names = append(names, spec.NameOf(card))
		}
	}
	if len(names) > 0 {
		pool.Note(fmt.Sprintf("%s: a card replaces its namesake whole, so these lose their keywords and effects: %s", path, strings.Join(names, ", ")))
	}
}

// A table implements typed, for one set of cards and options.
type table[Position, Deck, View any, A core.Action, G sim.Game[A, View], M sim.Matchup[M, G, View]] struct {
	parse      func([]byte) (Deck, []string, error)
	load       func(Position) (G, error)
	newMatchup func(north, south Deck) (M, error)
}

func (t table[_, _, _, _, _, _]) parseDeck(file []byte) (any, []string, error) { return t.parse(file) }

func (t table[_, Deck, _, _, _, M]) matchup(decks [2]json.RawMessage) (m M, err error) {
	north, south, err := adapter.DecodeDecks[Deck](decks[core.North], decks[core.South])
	if err != nil {
		return m, err
	}
	return t.newMatchup(north, south)
}

// Bots are the names of the bots.
var Bots = []string{"random", "search"}

func botNamed[A core.Action, View any](name string) (sim.Bot[A, View], error) {
	switch spelling.Fold(name) {
	case "random":
		return sim.Random, nil
	case "search":
		return sim.Search, nil
	}
	return nil, mistake.Unknown("bot", name, Bots)
}

func (t table[_, _, View, A, _, _]) Simulate(ctx context.Context, decks [2]json.RawMessage, bots [2]string, config sim.Config) (sim.Result, error) {
	first, badFirst := botNamed[A, View](bots[0])
	second, badSecond := botNamed[A, View](bots[1])
	m, err := t.matchup(decks)
	if err := mistake.First(badFirst, badSecond, err); err != nil {
		return sim.Result{}, err
	}
	return sim.Run(ctx, m, first, second, config)
}

func (t table[Position, _, View, A, _, _]) Choose(name string, decks [2]json.RawMessage, position json.RawMessage, seed uint64) (string, error) {
	bot, badBot := botNamed[A, View](name)
	at, badPosition := adapter.Decode[Position](position, "position")
	game, badGame := t.load(at)
	m, err := t.matchup(decks)
	if err := mistake.First(badBot, badPosition, badGame, err); err != nil {
		return "", err
	}
	action, err := sim.Choose(m, game, bot, seed)
	return action.String(), err
}
