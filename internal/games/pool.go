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
	Settings  []string // of options, each NAME=VALUE
	// Note is told what is assumed in reading a file.
	Note func(string)
}

// A Pool is a game with its cards and options.
type Pool struct {
	Request
	Game    *spec.Game
	Options spec.Choices
	Names   combat.Names
	// Own names the cards of the user's files, in their order.
	Own []string
	// Cards is a slice of the game's type: the user's, then the other samples.
	Cards any
	Arena combat.Arena

	parseDeck func(file []byte) (deck any, notes []string, err error)
}

// ReadDeck reads a deck list, and returns it as the game's own type.
func (p *Pool) ReadDeck(path string) (deck any, err error) {
	return readFile(p, path, p.parseDeck)
}

// ReadDecks returns the sample decks for no path, one deck twice for one path,
// and otherwise the decks of two.
func (p *Pool) ReadDecks(paths []string) (decks [2]json.RawMessage, err error) {
	if len(paths) > len(decks) {
		return decks, fmt.Errorf("--deck is given %d times; give it once for both players, or twice", len(paths))
	}
	decks = p.Game.SampleDecks()
	for i, path := range paths {
		deck, err := p.ReadDeck(path)
		if err != nil {
			return decks, err
		}
		decks[i], decks[1] = spec.JSON(deck), spec.JSON(deck)
	}
	return decks, nil
}

// readFile passes a file to a parser, and names the file in its notes and error.
func readFile[T any](p *Pool, path string, parse func([]byte) (T, []string, error)) (value T, err error) {
	file, err := input.ReadFile(path)
	if err != nil {
		return value, err
	}
	value, notes, err := parse(file)
	if err != nil {
		return value, fmt.Errorf("%s: %w", path, err)
	}
	for _, note := range notes {
		p.Note(path + ": " + note)
	}
	return value, nil
}

// cardSet is what every game's Cards offers.
type cardSet[Card, Deck, Cards any] interface {
	All() []Card
	With(added ...Card) (Cards, error)
	Parse(file []byte) (added []Card, notes []string, err error)
	ParseDeck(file []byte) (deck Deck, notes []string, err error)
}

func typeOf[T any]() reflect.Type { return reflect.TypeFor[T]() }

// describe completes a game's description from the functions of its package.
func describe[Card, Options, Deck any, Cards cardSet[Card, Deck, Cards]](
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
	g.Tidy = func(data json.RawMessage) (any, error) {
		list, err := adapter.Decode[[]Card](data, "cards")
		if err != nil {
			return nil, err
		}
		cards, err := newCards(list...)
		if err != nil {
			return nil, input.At(err, "cards")
		}
		return append([]Card{}, cards.All()...), nil
	}
	return entry{g, func(request Request) (pool *Pool, err error) {
		pool = &Pool{Request: request, Game: g, Names: combat.Names{Own: map[string]bool{}}}
		if pool.Options, err = g.Choose(request.Settings); err != nil {
			return nil, err
		}
		options, _ := adapter.Decode[Options](pool.Options.JSON(), "options") // Choose has checked them
		cards := samples()
		for _, path := range request.CardFiles {
			if cards, err = addFile(pool, cards, path); err != nil {
				return nil, err
			}
		}
		pool.Cards = cards.All()
		pool.parseDeck = func(file []byte) (any, []string, error) { return cards.ParseDeck(file) }
		for _, card := range pool.Cards.([]Card) {
			pool.Names.All = append(pool.Names.All, spec.NameOf(card))
		}
		pool.Arena = arena(cards, options, &pool.Names)
		return pool, nil
	}}
}

func addFile[Card, Deck any, Cards cardSet[Card, Deck, Cards]](pool *Pool, cards Cards, path string) (Cards, error) {
	added, err := readFile(pool, path, cards.Parse)
	if err != nil {
		return cards, err
	}
	for _, card := range added {
		if name := spec.NameOf(card); !pool.Names.Own[name] {
			pool.Own, pool.Names.Own[name] = append(pool.Own, name), true
		}
	}
	return cards.With(added...)
}
