// Engine shows how a Go engine is plugged into the conformance suite: its test
// runs the features and properties, and the program speaks the protocol, for
// "duelrules compare". This one only forwards to the project's own; put your
// rules behind the same four methods.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// engine implements core.Engine, and none of its optional abilities.
type engine struct{ game *wyrdstone.Game }

// The engine knows plain creatures and the Keeper, and always has 4 lanes.
func subject() conformance.Subject {
	return conformance.Subject{
		Game:       "wyrdstone",
		Engine:     new(engine),
		Vocabulary: []string{"keyword:first"},
		Options:    map[string]any{"lanes": 4},
	}
}

func main() {
	if err := conformance.Serve(os.Stdin, os.Stdout, subject()); err != nil {
		log.Fatal(err)
	}
}

func (e *engine) Load(setup core.Setup, position json.RawMessage) error {
	var list []wyrdstone.Card
	if err := json.Unmarshal(setup.Cards, &list); err != nil {
		return err
	}
	var at wyrdstone.Position
	if err := json.Unmarshal(position, &at); err != nil {
		return err
	}
	cards, err := wyrdstone.NewCards(list...)
	if err == nil {
		e.game, err = wyrdstone.Load(cards, wyrdstone.Options{Lanes: 4}, at)
	}
	return err
}

func (e *engine) Actions() (core.Player, []string, error) {
	var texts []string
	for _, action := range e.game.Actions(nil) {
		texts = append(texts, action.String())
	}
	return e.game.ToAct(), texts, nil
}

// Apply returns a *core.Refusal for whatever the rules forbid.
func (e *engine) Apply(player core.Player, text string) error {
	action, err := e.game.ParseAction(text)
	if err != nil {
		return &core.Refusal{Reason: err.Error()}
	}
	return e.game.Apply(player, action)
}

func (e *engine) Position() (json.RawMessage, error) { return json.Marshal(e.game.Position()) }
