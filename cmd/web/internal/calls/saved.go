package calls

import (
	"encoding/json"
	"errors"

	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/savefile"
)

// A typed is a position with all that it needs, as a link holds it.
type typed struct {
	Options  json.RawMessage   `json:"options"`
	Cards    []json.RawMessage `json:"cards"`
	Position json.RawMessage   `json:"position"`
	// Only says that the cards are the whole set, without the samples.
	Only bool `json:"only,omitempty"`
}

// An opened is what a saved game's file holds.
type opened struct {
	Game string `json:"game"`
	// Table is nil unless it is a position without actions.
	Table *typed `json:"table"`
	// Seat is the likelier one for the person: that which must act or, after the end, the one that the page gives them.
	Seat core.Player `json:"seat"`
}

func openSaved(c *Call, r OfFile) (opened, error) {
	file, request, err := c.saved(r)
	if err != nil {
		return opened{}, err
	}
	saved, _ := savefile.Read(file.Data) // opening it gives any error
	if saved.Position == nil || len(saved.Actions) > 0 {
		record, err := c.resume(file, request, nil, 0)
		if err != nil {
			return opened{}, err
		}
		seat := record.State().ToAct()
		if record.State().Outcome().Over() {
			seat = core.South
		}
		return opened{Game: record.Pool().Ruleset().Name(), Seat: seat}, nil
	}
	question, err := anygame.OpenQuestion(games.All, file, request)
	if err != nil {
		return opened{}, err
	}
	pool := question.Pool()
	t := &typed{Options: pool.Setup().Options, Position: question.Position(), Only: saved.Cards != nil}
	if t.Only {
		err = json.Unmarshal(pool.Setup().Cards, &t.Cards)
	} else {
		t.Cards = ownCards(pool, pool.Needed(t.Position))
	}
	return opened{Game: pool.Ruleset().Name(), Table: t}, err
}

// resume passes over deck lists that it has no use for. It notes an illegal action, and goes on from before it.
func (c *Call) resume(file anygame.File, request anygame.Request, lists []*anygame.File, seed uint64) (anygame.Record, error) {
	record, err := games.Resume(file, request, lists, seed)
	if errors.Is(err, games.ErrNothingToDeal) {
		record, err = games.Resume(file, request, nil, seed)
	}
	if record != nil && err != nil {
		c.note(err.Error() + "; play goes on from before that action, and the file is left as it is")
		return record, nil
	}
	return record, err
}
