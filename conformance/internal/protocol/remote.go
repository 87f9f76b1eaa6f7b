package protocol

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
)

// A remote is one game of a client, as a core.Engine. It has the methods of
// every ability, and those that the engine did not offer are unsupported.
type remote struct {
	*Client
	game      string
	abilities []string
}

// Offers implements undertest.Offerer.
func (e remote) Offers(ability string) bool { return slices.Contains(e.abilities, ability) }

func (e remote) callIf(ability string, q request) (reply, error) {
	if !e.Offers(ability) {
		return reply{}, undertest.Lacks(ability)
	}
	return e.call(q)
}

func (e remote) Load(setup core.Setup, position json.RawMessage) error {
	_, err := e.call(request{Op: "load", Game: e.game, Setup: setup, Position: position})
	return err
}

func (e remote) Actions() (p core.Player, actions []string, err error) {
	r, err := e.call(request{Op: "actions"})
	if r.Player != nil {
		p = *r.Player
	}
	return p, r.Actions, err
}

func (e remote) Apply(player core.Player, action string) error {
	_, err := e.call(request{Op: "apply", Player: &player, Action: action})
	return err
}

func (e remote) Position() (json.RawMessage, error) {
	r, err := e.call(request{Op: "position"})
	return r.Position, err
}

func number(seed uint64) json.RawMessage { return strconv.AppendUint(nil, seed, 10) }

func (e remote) Start(setup core.Setup, north, south json.RawMessage, seed uint64) error {
	_, err := e.callIf("start", request{
		Op:    "start",
		Game:  e.game,
		Setup: setup,
		North: north,
		South: south,
		Seed:  number(seed),
	})
	return err
}

func (e remote) View(viewer core.Player) (json.RawMessage, error) {
	r, err := e.callIf("views", request{Op: "view", Player: &viewer})
	return r.View, err
}

func (e remote) Events() ([]core.Event, error) {
	r, err := e.callIf("events", request{Op: "events"})
	return r.Events, err
}

func (e remote) Preview(player core.Player, action string) (json.RawMessage, error) {
	r, err := e.callIf("previews", request{Op: "preview", Player: &player, Action: action})
	return r.Previews, err
}

func (e remote) CheckDeck(setup core.Setup, deck json.RawMessage, collection []string) ([]core.Refusal, error) {
	r, err := e.callIf("decks", request{
		Op:         "check_deck",
		Game:       e.game,
		Setup:      setup,
		Deck:       deck,
		Collection: collection,
	})
	return r.Faults, err
}

func (e remote) NextGame(north, south json.RawMessage, seed uint64) error {
	_, err := e.callIf("series", request{Op: "next_game", North: north, South: south, Seed: number(seed)})
	return err
}

func (e remote) SeriesOutcome() (outcome core.Outcome, err error) {
	r, err := e.callIf("series", request{Op: "series"})
	if r.Outcome != nil {
		outcome = *r.Outcome
	}
	return outcome, err
}
