package adapt

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/duelrules/duelrules/core"
)

// NewEngine returns the engine of a game, given with its samples and its default options.
func NewEngine(samples Setup) core.Engine {
	e := &engine{samples: samples}
	if samples.NewSeries() != nil {
		return seriesEngine{e}
	}
	return e
}

// LimitEvents has an engine from NewEngine abort a game in which one action has more than most
// events. It is for a caller that has no use for the rest of such an action.
func LimitEvents(ours core.Engine, most int) {
	ours.(interface{ limitEvents(most int) }).limitEvents(most)
}

func (e *engine) limitEvents(most int) { e.mostEvents = most }

type engine struct {
	samples Setup
	// Most loads repeat the last cards, so these are kept with the JSON that they came from.
	cards     Setup
	cardsJSON []byte

	game   Game
	series Series[json.RawMessage]
	events []core.Event
	// mostEvents is 0 unless they are limited.
	mostEvents int
}

var errNoGame = errors.New("no game is loaded")

func (e *engine) readSetup(setup core.Setup) (Setup, error) {
	if len(setup.Cards) == 0 {
		return e.samples.Under(setup.Options)
	}
	if !bytes.Equal(setup.Cards, e.cardsJSON) {
		cards, err := e.samples.Only(setup.Cards)
		if err != nil {
			return nil, err
		}
		e.cards = cards
		e.cardsJSON = bytes.Clone(setup.Cards)
	}
	return e.cards.Under(setup.Options)
}

func (e *engine) hear(event core.Event) {
	e.events = append(e.events, event)
	if e.mostEvents > 0 && len(e.events) > e.mostEvents && e.game != nil {
		e.game.Abort(event.Player, e.mostEvents, "events from one action")
	}
}

// Load implements core.Engine.
func (e *engine) Load(setup core.Setup, position json.RawMessage) error {
	s, err := e.readSetup(setup)
	if err != nil {
		return err
	}
	game, err := s.Load(position)
	if err != nil {
		return err
	}
	game.Listen(e.hear)
	e.game = game
	e.series = nil
	e.events = nil
	return nil
}

// Start implements core.Starter.
func (e *engine) Start(setup core.Setup, north, south json.RawMessage, seed uint64) error {
	s, err := e.readSetup(setup)
	if err != nil {
		return err
	}
	e.events = nil
	game, series, err := Start(s, north, south, seed, e.hear)
	if err != nil {
		return err
	}
	e.game = game
	e.series = series
	return nil
}

// Actions implements core.Engine.
func (e *engine) Actions() (core.Player, []string, error) {
	if e.game == nil {
		return core.North, nil, errNoGame
	}
	return e.game.ToAct(), e.game.Actions(), nil
}

// Apply implements core.Engine.
func (e *engine) Apply(player core.Player, action string) error {
	if e.game == nil {
		return errNoGame
	}
	e.events = nil
	return e.game.Apply(player, action)
}

// Position implements core.Engine.
func (e *engine) Position() (json.RawMessage, error) {
	if e.game == nil {
		return nil, errNoGame
	}
	return e.game.Position(), nil
}

// View implements core.Viewer.
func (e *engine) View(viewer core.Player) (json.RawMessage, error) {
	if e.game == nil {
		return nil, errNoGame
	}
	return e.game.View(viewer)
}

// Events implements core.Narrator.
func (e *engine) Events() ([]core.Event, error) { return e.events, nil }

// Preview implements core.Previewer.
func (e *engine) Preview(player core.Player, action string) (json.RawMessage, error) {
	if e.game == nil {
		return nil, errNoGame
	}
	return e.game.Preview(player, action)
}

// CheckDeck implements core.DeckChecker.
func (e *engine) CheckDeck(setup core.Setup, deck json.RawMessage, collection []string) ([]core.Refusal, error) {
	s, err := e.readSetup(setup)
	if err != nil {
		return nil, err
	}
	faults, _, err := s.CheckDeck(deck, collection)
	return faults, err
}

// A seriesEngine is that of a game which has series.
type seriesEngine struct{ *engine }

// NextGame implements core.SeriesPlayer.
func (e seriesEngine) NextGame(north, south json.RawMessage, seed uint64) error {
	if e.series == nil {
		return ErrNoSeries
	}
	e.events = nil
	game, err := e.series.Next(north, south, seed, e.hear)
	if err == nil {
		e.game = game
	}
	return err
}

// SeriesOutcome implements core.SeriesPlayer.
func (e seriesEngine) SeriesOutcome() (core.Outcome, error) {
	if e.series == nil {
		return core.Outcome{}, ErrNoSeries
	}
	return e.series.Outcome(), nil
}
