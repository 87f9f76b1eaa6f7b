package compare

import (
	"encoding/json"
	"reflect"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

type move = blame.Move

// A cardSet is cards with their JSON. Our engine is given them all, as it keeps the last
// that it has read.
type cardSet struct {
	cards     []undertest.Card
	cardsJSON json.RawMessage
}

func setOf(cards []undertest.Card) cardSet { return cardSet{cards, strictjson.Encode(cards)} }

// A script is a start and the moves from it: all that is needed to repeat a difference.
type script struct {
	cardSet
	// options are sent to both engines, and assumed are only ours to be told.
	options, assumed settings.Choices
	position         reflect.Value
	moves            []move
}

func (s script) needed() []undertest.Card { return undertest.Needed(s.cards, s.position.Interface()) }

func (s script) ourOptions() settings.Choices { return merged(s.options, s.assumed) }

func (s script) loadOurs(ours core.Engine) error {
	setup := core.Setup{Cards: s.cardsJSON, Options: s.ourOptions().JSON()}
	return ours.Load(setup, strictjson.Encode(s.position.Interface()))
}

// replay has an engine of ours play the script, and returns its events.
func (s script) replay(ours core.Engine) (events []core.Event, err error) {
	err = s.loadOurs(ours)
	for i := 0; i < len(s.moves) && err == nil; i++ {
		err = ours.Apply(s.moves[i].Player, s.moves[i].Action)
		events = append(events, eventsOf(ours)...)
	}
	return events, err
}

func eventsOf(ours core.Engine) []core.Event {
	events, _ := ours.(core.Narrator).Events() // ours has no error
	return events
}
