package sharedboard

import (
	"encoding/json"
	"errors"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapter"
)

// NewEngine returns Sharedboard as a [core.Engine] with every optional ability.
func NewEngine() core.Engine {
	return &engine{Engine: adapter.New(NewCards, SampleCards, Load, NewMatchup, CheckDeck)}
}

// An engine begins each game as the first of a series.
type engine struct {
	*adapter.Engine[Card, Cards, Options, Position, Deck, View, Preview, Action, *Game, *Matchup]
	series *Series
}

var errNoSeries = errors.New("a series begins with a game that is started, not loaded")

// Load implements core.Engine.
func (e *engine) Load(setup core.Setup, position json.RawMessage) error {
	err := e.Engine.Load(setup, position)
	if err == nil {
		e.series = nil
	}
	return err
}

// Start implements core.Starter.
func (e *engine) Start(setup core.Setup, north, south json.RawMessage, seed uint64) error {
	cards, options, err := e.ReadSetup(setup)
	if err != nil {
		return err
	}
	series := NewSeries(cards, options)
	if err = e.Begin(series.Next, north, south, seed); err == nil {
		e.series = series
	}
	return err
}

// NextGame implements core.SeriesPlayer.
func (e *engine) NextGame(north, south json.RawMessage, seed uint64) error {
	if e.series == nil {
		return errNoSeries
	}
	return e.Begin(e.series.Next, north, south, seed)
}

// SeriesOutcome implements core.SeriesPlayer.
func (e *engine) SeriesOutcome() (core.Outcome, error) {
	if e.series == nil {
		return core.Outcome{}, errNoSeries
	}
	return e.series.Outcome(), nil
}
