// Package adapter turns any core.Game into a core.Engine with every ability.
package adapter

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Game is what every game's type offers beyond core.Game.
type Game[A core.Action, Position, View, Preview any] interface {
	core.Game[A]
	Position() Position
	View(viewer core.Player) View
	Preview(player core.Player, action A) ([]Preview, error)
}

// Matchup is what every game's pair of checked decks offers.
type Matchup[G any] interface {
	Start(seed uint64, listener func(core.Event)) G
}

// An Engine implements core.Engine and its optional abilities. Build it with New.
type Engine[Card, Cards, Options, Position, Deck, View, Preview any, A core.Action, G Game[A, Position, View, Preview], M Matchup[G]] struct {
	newCards   func(...Card) (*Cards, error)
	samples    func() *Cards
	load       func(*Cards, Options, Position) (G, error)
	newMatchup func(*Cards, Options, Deck, Deck) (M, error)
	checkDeck  func(*Cards, Options, Deck, []string) ([]core.Refusal, error)

	cardsJSON []byte // what cards was read from: most loads repeat the last set
	cards     *Cards
	game      G
	loaded    bool
	events    []core.Event
}

// New returns the engine of the game whose package has these functions.
func New[Card, Cards, Options, Position, Deck, View, Preview any, A core.Action, G Game[A, Position, View, Preview], M Matchup[G]](
	newCards func(...Card) (*Cards, error),
	samples func() *Cards,
	load func(*Cards, Options, Position) (G, error),
	newMatchup func(*Cards, Options, Deck, Deck) (M, error),
	checkDeck func(*Cards, Options, Deck, []string) ([]core.Refusal, error),
) *Engine[Card, Cards, Options, Position, Deck, View, Preview, A, G, M] {
	return &Engine[Card, Cards, Options, Position, Deck, View, Preview, A, G, M]{
		newCards: newCards, samples: samples, load: load, newMatchup: newMatchup, checkDeck: checkDeck,
	}
}

var errNoGame = errors.New("no game is loaded")

// Decode reads the JSON under a key of a request; absent JSON is the zero value.
func Decode[T any](data json.RawMessage, key string) (T, error) {
	var value T
	if len(data) == 0 {
		return value, nil
	}
	// The line would count from the start of this part, not of the user's file.
	return value, mistake.At(mistake.AtLine(0, strictjson.Decode(data, &value)), key)
}

// DecodeCards reads a JSON list of cards into a set.
func DecodeCards[Card, Cards any](data json.RawMessage, newCards func(...Card) (Cards, error)) (cards Cards, err error) {
	list, err := Decode[[]Card](data, "cards")
	if err != nil {
		return cards, err
	}
	cards, err = newCards(list...)
	return cards, mistake.At(err, "cards")
}

// DecodeDecks reads the two players' decks.
func DecodeDecks[Deck any](northJSON, southJSON json.RawMessage) (north, south Deck, err error) {
	north, badNorth := Decode[Deck](northJSON, "north")
	south, badSouth := Decode[Deck](southJSON, "south")
	return north, south, mistake.First(badNorth, badSouth)
}

// ReadSetup returns the cards and options of a setup.
func (e *Engine[Card, Cards, Options, _, _, _, _, _, _, _]) ReadSetup(setup core.Setup) (*Cards, Options, error) {
	options, err := Decode[Options](setup.Options, "options")
	if err != nil {
		return nil, options, err
	}
	if len(setup.Cards) == 0 {
		return e.samples(), options, nil
	}
	if !bytes.Equal(setup.Cards, e.cardsJSON) {
		cards, err := DecodeCards(setup.Cards, e.newCards)
		if err != nil {
			return nil, options, err
		}
		e.cards, e.cardsJSON = cards, bytes.Clone(setup.Cards)
	}
	return e.cards, options, nil
}

func (e *Engine[_, _, _, _, _, _, _, _, _, _]) hear(event core.Event) {
	e.events = append(e.events, event)
}

// Load implements core.Engine.
func (e *Engine[_, _, _, Position, _, _, _, _, _, _]) Load(setup core.Setup, position json.RawMessage) error {
	cards, options, badSetup := e.ReadSetup(setup)
	at, badPosition := Decode[Position](position, "position")
	if err := mistake.First(badSetup, badPosition); err != nil {
		return err
	}
	game, err := e.load(cards, options, at)
	if err != nil {
		return err
	}
	game.Listen(e.hear)
	e.game, e.loaded, e.events = game, true, nil
	return nil
}

// Start implements core.Starter.
func (e *Engine[_, _, _, _, Deck, _, _, _, G, _]) Start(setup core.Setup, north, south json.RawMessage, seed uint64) error {
	cards, options, err := e.ReadSetup(setup)
	if err != nil {
		return err
	}
	return e.Begin(func(north, south Deck, seed uint64, listener func(core.Event)) (game G, err error) {
		matchup, err := e.newMatchup(cards, options, north, south)
		if err != nil {
			return game, err
		}
		return matchup.Start(seed, listener), nil
	}, north, south, seed)
}

// Begin replaces the current game with the one that start makes of two decks.
func (e *Engine[_, _, _, _, Deck, _, _, _, G, _]) Begin(
	start func(north, south Deck, seed uint64, listener func(core.Event)) (G, error), north, south json.RawMessage, seed uint64,
) error {
	northDeck, southDeck, err := DecodeDecks[Deck](north, south)
	if err != nil {
		return err
	}
	e.events = nil
	game, err := start(northDeck, southDeck, seed, e.hear)
	if err == nil {
		e.game, e.loaded = game, true
	}
	return err
}

// Actions implements core.Engine.
func (e *Engine[_, _, _, _, _, _, _, _, _, _]) Actions() (core.Player, []string, error) {
	if !e.loaded {
		return core.North, nil, errNoGame
	}
	var texts []string
	for _, action := range e.game.Actions(nil) {
		texts = append(texts, action.String())
	}
	return e.game.ToAct(), texts, nil
}

func (e *Engine[_, _, _, _, _, _, _, A, _, _]) parse(text string) (action A, err error) {
	if !e.loaded {
		return action, errNoGame
	}
	return e.game.ParseAction(text)
}

// Apply implements core.Engine.
func (e *Engine[_, _, _, _, _, _, _, _, _, _]) Apply(player core.Player, text string) error {
	e.events = nil
	action, err := e.parse(text)
	if err != nil {
		return err
	}
	return e.game.Apply(player, action)
}

// Position implements core.Engine.
func (e *Engine[_, _, _, _, _, _, _, _, _, _]) Position() (json.RawMessage, error) {
	if !e.loaded {
		return nil, errNoGame
	}
	return json.Marshal(e.game.Position())
}

// View implements core.Viewer.
func (e *Engine[_, _, _, _, _, _, _, _, _, _]) View(viewer core.Player) (json.RawMessage, error) {
	if !e.loaded {
		return nil, errNoGame
	}
	return json.Marshal(e.game.View(viewer))
}

// Events implements core.Narrator.
func (e *Engine[_, _, _, _, _, _, _, _, _, _]) Events() ([]core.Event, error) { return e.events, nil }

// Preview implements core.Previewer.
func (e *Engine[_, _, _, _, _, _, _, _, _, _]) Preview(player core.Player, text string) (json.RawMessage, error) {
	action, err := e.parse(text)
	if err != nil {
		return nil, err
	}
	previews, err := e.game.Preview(player, action)
	if err != nil {
		return nil, err
	}
	return json.Marshal(previews)
}

// CheckDeck implements core.DeckChecker.
func (e *Engine[_, _, _, _, Deck, _, _, _, _, _]) CheckDeck(setup core.Setup, deck json.RawMessage, collection []string) ([]core.Refusal, error) {
	cards, options, badSetup := e.ReadSetup(setup)
	list, badDeck := Decode[Deck](deck, "deck")
	if err := mistake.First(badSetup, badDeck); err != nil {
		return nil, err
	}
	faults, err := e.checkDeck(cards, options, list, collection)
	return faults, err
}
