package answer

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// A Narration is a record as a seat may see it.
type Narration struct {
	Record anygame.Record
	Seat   Seat
	// Illegal, unless nil, is the move that came next.
	Illegal *anygame.IllegalMove
}

// Resolve plays a saved game, and then some more moves. The error is what the seat may know. If it is about an
// illegal move, the narration of those before it comes too; otherwise that has no record.
func Resolve(file anygame.File, request anygame.Request, moves []string, seat Seat) (Narration, error) {
	n := Narration{Seat: seat}
	record, err := anygame.OpenRecord(games.All, file, request)
	var illegal *anygame.IllegalMove
	if errors.As(err, &illegal) && !seat.Sees(illegal.Player) {
		n.Record = illegal.Record
		return n, seat.Learns(file.Name, err)
	}
	if err = seat.Learns(file.Name, err); err == nil {
		err = playAll(record, moves, seat)
	}
	if errors.As(err, &n.Illegal) {
		n.Record = n.Illegal.Record
	} else if err == nil {
		n.Record = record
	}
	return n, err
}

func playAll(record anygame.Record, moves []string, seat Seat) error {
	for i, move := range moves {
		if err := record.Play(move); err != nil {
			return fmt.Errorf("action %d: %w", i+1, seat.learnsOfMove(err))
		}
	}
	return nil
}

// Log yields the record's entries, as the seat may know them.
func (n Narration) Log() iter.Seq[anygame.Entry] {
	if n.Seat.Player == nil {
		return n.Record.Log(0)
	}
	return n.Record.LogFor(*n.Seat.Player, 0)
}

// Resolved is the JSON of "duelrules resolve".
type Resolved struct {
	Game     string          `json:"game"`
	Events   []core.Event    `json:"events"`
	Position json.RawMessage `json:"position,omitempty"`
	View     json.RawMessage `json:"view,omitempty"`
	Outcome  core.Outcome    `json:"outcome"`
	Series   *core.Outcome   `json:"series,omitempty"`
	ToAct    core.Player     `json:"to_act"`
	Actions  []string        `json:"actions"`
	Sample   bool            `json:"sample"`
	// Action is an illegal one that came next.
	Action  string        `json:"action,omitempty"`
	Refused *core.Refusal `json:"refused,omitempty"`
}

// Resolved returns all but the events, which may be too many to hold.
func (n Narration) Resolved() (r Resolved, err error) {
	game := n.Record.State()
	r = Resolved{
		Game:    n.Record.Pool().Ruleset().Name(),
		Events:  []core.Event{},
		Outcome: game.Outcome(),
		ToAct:   game.ToAct(),
		Actions: []string{},
		Sample:  n.Record.UsesSamples(),
	}
	if series, several := n.Record.SeriesOutcome(); several {
		r.Series = &series
	}
	if n.Seat.Sees(r.ToAct) {
		r.Actions = append(r.Actions, game.Actions()...)
	}
	if n.Illegal != nil {
		r.Action = n.Illegal.Move
		r.Refused = n.Illegal.Refusal
	}
	if n.Seat.Player == nil {
		r.Position = game.Position()
	} else {
		r.View, err = game.View(*n.Seat.Player)
	}
	return r, err
}
