// Package changes writes down how two states of a game differ, as the changes of an event.
// Rule code notes none: each game compares its state with that at the last event.
package changes

import (
	"encoding/json"
	"reflect"
	"strconv"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

// Notes gather the changes of one event.
type Notes struct {
	Names   *cardset.Index
	Changes []core.Change
}

// Close returns the changes, and empties the notes.
func (l *Notes) Close() []core.Change {
	changes := l.Changes
	l.Changes = nil
	return changes
}

func encode(value any) json.RawMessage {
	switch n := value.(type) { // most changes are of numbers
	case int:
		return strconv.AppendInt(nil, int64(n), 10)
	case int32:
		return strconv.AppendInt(nil, int64(n), 10)
	}
	text, _ := json.Marshal(value) // a game's own state has a JSON form
	return text
}

// SideKey returns the key of a player's side in a position, or the onlooker's name.
func SideKey(p core.Player) string { return [...]string{"north", "south", "onlooker"}[p] }

// A Part is a part of a view, in which changes are noted.
type Part struct {
	notes *Notes
	at    core.Change
}

// Shared returns the part of the keys that belong to neither side.
func (l *Notes) Shared() Part { return Part{notes: l} }

// Side returns the part of a player's side.
func (l *Notes) Side(p core.Player) Part { return Part{l, core.Change{Side: SideKey(p)}} }

// In returns the part of the list or object under a key.
func (p Part) In(zone string) Part {
	p.at.Zone = zone
	return p
}

// At returns the part of a list's entry, by its index.
func (p Part) At(index int) Part {
	p.at.Place = index + 1
	return p
}

// Only returns the part as one seat's view alone has it.
func (p Part) Only(viewer core.Player) Part {
	p.at.Only = SideKey(viewer)
	return p
}

func (p Part) note(key string, before, after json.RawMessage) {
	p.at.Key = key
	p.at.Before = before
	p.at.After = after
	p.notes.Changes = append(p.notes.Changes, p.at)
}

// Value notes the value under a key, if it has changed.
func Value[T comparable](p Part, key string, before, after T) {
	if before != after {
		p.note(key, encode(before), encode(after))
	}
}

// List is Value for a short list that changes as a whole.
func List[T any](p Part, key string, before, after []T) {
	if len(before)+len(after) > 0 && !reflect.DeepEqual(before, after) {
		p.note(key, encode(append([]T{}, before...)), encode(append([]T{}, after...)))
	}
}

// Keys notes each key of a struct that has changed.
func Keys[T any](p Part, before, after T) {
	was, now := reflect.ValueOf(before), reflect.ValueOf(after)
	fields := jsonkey.FieldsOf(was.Type())
	for i, key := range fields.Keys {
		if a, b := fields.Value(was, i), fields.Value(now, i); !same(a, b) {
			p.note(key, encodeField(a), encodeField(b))
		}
	}
}

func same(a, b reflect.Value) bool {
	if a.Kind() == reflect.Slice {
		return a.Len()+b.Len() == 0 || reflect.DeepEqual(a.Interface(), b.Interface())
	}
	return a.Equal(b)
}

func encodeField(v reflect.Value) json.RawMessage {
	if v.Kind() == reflect.Slice && v.Len() == 0 {
		return json.RawMessage("[]")
	}
	return encode(v.Interface())
}

// Place is Keys for a fixed place, whose zero value is empty. A card that arrives or
// leaves is one change.
func Place[T any](p Part, before, after T) {
	if reflect.ValueOf(before).IsZero() != reflect.ValueOf(after).IsZero() {
		p.note("", encode(before), encode(after))
	} else {
		Keys(p, before, after)
	}
}

// Join notes that an entry has joined its list here.
func (p Part) Join(entry any) { p.note("", nil, encode(entry)) }

// Leave notes that an entry has left its list here.
func (p Part) Leave(entry any) { p.note("", encode(entry), nil) }

// Pile notes the cards that have left a list of names, and then those that have joined it.
func (p Part) Pile(before, after []cardset.ID) {
	kept := 0
	for _, card := range before {
		if kept < len(after) && after[kept] == card {
			kept++
		} else {
			p.At(kept).Leave(p.notes.Names.Name(card))
		}
	}
	for i := kept; i < len(after); i++ {
		p.At(i).Join(p.notes.Names.Name(after[i]))
	}
}
