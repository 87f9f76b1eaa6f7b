package adapt

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Positions as a question reads them.

// An object is one of JSON that this module has written.
type object map[string]json.RawMessage

func objectOf(data json.RawMessage) (keys object) {
	_ = json.Unmarshal(data, &keys) // it is sound
	return keys
}

func (g game[_, _, _, _]) Typed(leftOut [2]bool) json.RawMessage {
	return strictjson.Encode(g.withDecks(g.Position(), leftOut))
}

func (g game[_, _, _, _]) withDecks(position json.RawMessage, leftOut [2]bool) object {
	keys := objectOf(position)
	for p, name := range [...]string{core.North: "north", core.South: "south"} {
		side := objectOf(keys[name])
		if leftOut[p] {
			delete(side, g.wording.DeckKey)
		} else if side[g.wording.DeckKey] == nil {
			side[g.wording.DeckKey] = json.RawMessage("[]")
		}
		keys[name] = strictjson.Encode(side)
	}
	return keys
}

func (g game[A, P, V, R]) TypedFor(viewer core.Player) json.RawMessage {
	seen := g.CloneInto(nil).(TypedGame[A, P, V, R])
	table := g.wording.Kit().Table(seen)
	table.Open(unknown.Assumed{Names: g.ref.Names})
	table.Veil(unknown.Side(viewer))
	keys := g.withDecks(strictjson.Encode(seen.Position()), [2]bool{})
	delete(keys, "chance")  // from which the seed follows
	delete(keys, "actions") // which counts hidden choices
	delete(keys, "pending")
	if pending := objectOf(strictjson.Encode(g.TypedGame.View(viewer)))["pending"]; pending != nil {
		keys["pending"] = pending
	}
	return strictjson.Encode(keys)
}

// PositionFor implements anygame.Record.
func (r *Record) PositionFor(viewer core.Player) (json.RawMessage, error) {
	if viewer != core.North && viewer != core.South {
		return nil, errors.New("a position is for North or for South")
	}
	position := r.game.TypedFor(viewer)
	if _, _, err := r.pool.setup.LoadUnknown(position); err != nil {
		return nil, fmt.Errorf("what %v can see just now is no whole position", viewer)
	}
	return position, nil
}

func (q *question) Position() json.RawMessage {
	if q.record != nil {
		return nil
	}
	game, given, _ := q.pool.setup.LoadUnknown(q.file.Position) // it has loaded before
	keys := objectOf(game.Typed(given.LeftOut))
	if chance := bookkeepingOf(q.file.Position).Chance; chance != nil { // which a game leaves out if it is 0
		keys["chance"] = strictjson.Encode(chance)
	}
	return strictjson.Encode(keys)
}
