package core

import "encoding/json"

// An Engine plays one game in JSON and text, whose forms are those of the
// game's package. It holds one game at a time and is not safe for concurrent
// use.
//
// [Starter], [Viewer], [Narrator], [Previewer], [DeckChecker] and
// [SeriesPlayer] are its optional abilities. Any method may return an error that wraps
// errors.ErrUnsupported for what the engine cannot do.
type Engine interface {
	// Load replaces the current game with one at the given position.
	Load(setup Setup, position json.RawMessage) error
	// Actions returns who must act, and their legal actions in any order.
	Actions() (Player, []string, error)
	// Apply plays an action. If the rules forbid it, Apply changes nothing
	// and returns a *Refusal, whose Rule may be empty.
	Apply(player Player, action string) error
	// Position returns the current position, with the outcome if there is one.
	Position() (json.RawMessage, error)
}

// Setup is what a game is played with.
type Setup struct {
	// Cards is a list of every card that the game may name. If it is absent,
	// this project's engines use their samples.
	Cards json.RawMessage `json:"cards,omitempty"`
	// Options is an object that picks alternatives to rulings.
	Options json.RawMessage `json:"options,omitempty"`
}

// A Starter can begin a game from two decks.
type Starter interface {
	// Start replaces the current game with a new one. The same seed must give
	// the same game on the same engine. An illegal deck is a *Refusal.
	Start(setup Setup, north, south json.RawMessage, seed uint64) error
}

// A Viewer can show the game as one player sees it.
type Viewer interface {
	// View returns JSON that names no card which is hidden from the viewer.
	View(viewer Player) (json.RawMessage, error)
}

// A Narrator can report what happened.
type Narrator interface {
	// Events returns the events of the last Start or Apply.
	Events() ([]Event, error)
}

// A Previewer can tell what an attack would do without playing it.
type Previewer interface {
	// Preview returns a list of the results that the player can foresee, or a
	// *Refusal if the attack is not legal.
	Preview(player Player, action string) (json.RawMessage, error)
}

// A DeckChecker can list the rules that a deck breaks.
type DeckChecker interface {
	// CheckDeck returns every fault. The collection has a name for each copy
	// that the player owns; if it is nil, ownership is not checked.
	CheckDeck(setup Setup, deck json.RawMessage, collection []string) ([]Refusal, error)
}

// A SeriesPlayer can play a series, in a game that has them. Each game that
// [Starter.Start] begins is the first of one.
type SeriesPlayer interface {
	// NextGame replaces the game that has ended with the series' next. A deck
	// or a change that the rules forbid is a *Refusal, as is a further game.
	NextGame(north, south json.RawMessage, seed uint64) error
	// SeriesOutcome reports whether and how the series has ended.
	SeriesOutcome() (Outcome, error)
}
