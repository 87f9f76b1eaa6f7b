package undertest

import (
	"encoding/json"
	"errors"
	"reflect"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Load gives the engine a position of the game's own type. One that can load only the
// start of a turn is brought to a later moment by actions, where that is enough.
func (s Subject) Load(setup core.Setup, position any) error {
	unsupported := s.Engine.Load(setup, strictjson.Encode(position))
	if !errors.Is(unsupported, errors.ErrUnsupported) {
		return unsupported
	}
	start, actions := s.Game.approach(position)
	if len(actions) == 0 {
		return unsupported
	}
	if err := s.Engine.Load(setup, strictjson.Encode(start)); err != nil {
		return err
	}
	wanted := s.Game.momentOf(strictjson.Encode(position))
	for _, action := range actions {
		err := s.Engine.Apply(wanted.Active, action)
		if errors.Is(err, ErrEngine) {
			return err
		}
		if err != nil {
			return unsupported
		}
	}
	reached, err := s.Engine.Position()
	if err == nil && s.Game.momentOf(reached) != wanted {
		return unsupported
	}
	return err
}

// A moment is where a turn stands.
type moment struct {
	Active  core.Player  `json:"active"`
	Phase   string       `json:"phase"`
	Outcome core.Outcome `json:"outcome"`
}

// momentOf reads a position as the game's own type first, which fills in its default phase.
func (g *Game) momentOf(position json.RawMessage) (m moment) {
	own := reflect.New(g.Position).Interface()
	_ = json.Unmarshal(position, own) // what cannot be read is left at its default
	_ = json.Unmarshal(strictjson.Encode(own), &m)
	return m
}
