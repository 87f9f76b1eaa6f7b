// Package recorder plays random games on any engine, and writes them down as a developer's
// log would. Tests and measurements audit them.
package recorder

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Recorder records the games of one engine.
type Recorder struct {
	Game   *undertest.Game
	Engine core.Engine
	Setup  core.Setup
	Decks  [2]json.RawMessage
	// Every is the number of actions between observations. The end is always observed.
	Every int
}

// New returns a recorder of games between the sample decks, observed at their end.
func New(game *undertest.Game, engine core.Engine) Recorder {
	setup := core.Setup{Cards: strictjson.Encode(game.Samples())}
	return Recorder{Game: game, Engine: engine, Setup: setup, Decks: game.SampleDecks()}
}

// mostActions ends a game that goes nowhere.
const mostActions = 2000

// Play returns the record of a game, which has its seed and no cards.
func (r Recorder) Play(seed uint64) (savefile.File, error) {
	file := savefile.File{Play: savefile.NewPlay(r.Decks[core.North], r.Decks[core.South], seed)}
	file.Game = r.Game.Name
	if err := r.Engine.(core.Starter).Start(r.Setup, r.Decks[core.North], r.Decks[core.South], seed); err != nil {
		return file, err
	}
	dice := core.Chance(^seed)
	for after := 0; ; after++ {
		player, actions, badActions := r.Engine.Actions()
		isOver := len(actions) == 0 || after == mostActions
		var badPosition error
		if isOver || r.Every > 0 && after%r.Every == 0 {
			badPosition = r.observe(&file, after)
		}
		if err := mistake.First(badActions, badPosition); err != nil || isOver {
			return file, err
		}
		action := generate.Pick(&dice, actions)
		file.Actions = append(file.Actions, fmt.Sprintf("%s: %s", strings.ToLower(player.String()), action))
		if err := r.Engine.Apply(player, action); err != nil {
			return file, err
		}
	}
}

func (r Recorder) observe(file *savefile.File, after int) error {
	position, err := r.Engine.Position()
	file.Observed = append(file.Observed, savefile.Observation{After: &after, Position: position})
	return err
}

// Line returns a record as one line.
func Line(file savefile.File) string { return string(strictjson.Encode(file)) + "\n" }
