package savefile

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Plays returns the games of the file, in order.
func (f *File) Plays() []Play { return slices.Concat([]Play{f.Play}, f.NextGames) }

// Continues reports whether the file has an older one's note and start, and all its moves and
// observations. Each of its own actions must have its player in front. It leaves the cards and
// the options to the game.
func (f *File) Continues(old File) bool {
	plays, oldPlays := f.Plays(), old.Plays()
	return (old.Note == "" || old.Note == f.Note) &&
		sameJSON(f.Position, old.Position) &&
		beginsWith(plays, oldPlays, Play.continues)
}

func (p Play) continues(old Play) bool {
	return sameJSON(strictjson.Encode(p.Decks), strictjson.Encode(old.Decks)) &&
		bytes.Equal(bytes.Trim(p.Seed, `"`), bytes.Trim(old.Seed, `"`)) &&
		beginsWith(p.Actions, old.Actions, sameMove) &&
		beginsWith(p.Observed, old.Observed, sameObservation)
}

func beginsWith[T any](list, start []T, same func(a, b T) bool) bool {
	return len(list) >= len(start) && slices.EqualFunc(list[:len(start)], start, same)
}

// sameMove compares a move that has its player in front with an older one, which need not.
func sameMove(move, old string) bool {
	player, action, _ := strings.Cut(spelling.Fold(move), ":")
	old = spelling.Fold(old)
	if front, rest, _ := strings.Cut(old, ":"); strings.TrimSpace(front) == player {
		old = rest
	}
	return strings.TrimSpace(action) == strings.TrimSpace(old)
}

func sameObservation(o, old Observation) bool {
	return sameJSON(strictjson.Encode(o), strictjson.Encode(old))
}

// sameJSON compares two values whatever their spacing, or the order of their keys.
func sameJSON(a, b json.RawMessage) bool { return reflect.DeepEqual(decoded(a), decoded(b)) }

func decoded(data json.RawMessage) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // it is absent, or has been read as JSON
	return value
}
