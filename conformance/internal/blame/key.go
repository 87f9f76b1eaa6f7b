package blame

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Key is the path to a value of a position, such as "north.lanes.2.wounds" or "turn".
// It stands for all that lies within it. "*" is any one part of a path, and at its start
// either side.
type Key string

// Keys that are no path.
const (
	// Actions differ if one engine allows what the other does not.
	Actions Key = "actions"
	// Reply differs if the other engine has an error in place of an answer.
	Reply Key = "reply"
)

// Missing returns the key of the actions with a verb that only our engine allows.
func Missing(verb string) Key { return Actions.With("missing").With(verb) }

// Extra returns the key of those that only the other allows.
func Extra(verb string) Key { return Actions.With("extra").With(verb) }

// Outcome is the key of how a game has ended, and Result that of who has won.
const (
	Outcome Key = "outcome"
	Result  Key = "outcome.result"
)

// Pending is the key of a choice that is due, which engines do not compare.
const Pending Key = "pending"

// Of returns the key of something on a player's side.
func Of(p core.Player, path ...any) Key {
	key := [...]Key{"north", "south"}[p]
	for _, part := range path {
		name, isName := part.(string)
		if !isName {
			name = fmt.Sprint(part)
		}
		key = key.With(name)
	}
	return key
}

// OfLoser returns the key of a part of the loser's side, or of both sides if neither has won.
func OfLoser(outcome core.Outcome, part string) Key {
	if winner, hasWon := outcome.Winner(); hasWon {
		return Of(winner.Opponent(), part)
	}
	return Key("*").With(part)
}

// With returns the key of a part of this one.
func (k Key) With(part string) Key {
	if k == "" {
		return Key(part)
	}
	return k + "." + Key(part)
}

func (k Key) parts() []string { return strings.Split(string(k), ".") }

// Covers reports whether another key lies within this one.
func (k Key) Covers(other Key) bool {
	return k.Overlaps(other) && strings.Count(string(k), ".") <= strings.Count(string(other), ".")
}

// Overlaps reports whether either of two keys lies within the other.
func (k Key) Overlaps(other Key) bool {
	if k.isOfASide() != other.isOfASide() {
		return false
	}
	for a, b := string(k), string(other); a != "" && b != ""; {
		var partOfA, partOfB string
		partOfA, a, _ = strings.Cut(a, ".")
		partOfB, b, _ = strings.Cut(b, ".")
		if partOfA != partOfB && partOfA != "*" && partOfB != "*" {
			return false
		}
	}
	return true
}

func (k Key) isOfASide() bool {
	first, _, _ := strings.Cut(string(k), ".")
	return first == "*" || first == "north" || first == "south"
}

// Part returns the key of the position, or of one of its sides, that holds this one.
func (k Key) Part() Key {
	parts := k.parts()
	if k.isOfASide() && len(parts) > 1 {
		return Key(parts[0]).With(parts[1])
	}
	return Key(parts[0])
}

// Value returns the kind of value that lies under a key: the part of the position, whatever
// its side, or for actions such a phrase as "extra attack".
func (k Key) Value() string {
	if Actions.Covers(k) {
		return strings.Join(k.parts()[1:], " ")
	}
	return k.Part().Name()
}

// Shape returns the key with "*" for its side and its places.
func (k Key) Shape() (shape Key) {
	for _, part := range k.parts() {
		if _, err := strconv.Atoi(part); err == nil || part == "north" || part == "south" {
			part = "*"
		}
		shape = shape.With(part)
	}
	return shape
}

// Name returns the last part of its path.
func (k Key) Name() string { return string(k[strings.LastIndex(string(k), ".")+1:]) }

// keyOf returns the part of a position that holds a change of a view. A view gives a hidden
// pile by its size, and the current stats of the cards in play beside them.
func keyOf(c core.Change, inPlay string) Key {
	part := c.Zone
	switch part {
	case "":
		part = strings.TrimSuffix(c.Key, "_size")
	case "current":
		part = inPlay
	}
	return Key(c.Side).With(part)
}

// Differ returns the keys in which two positions of a game's own type differ.
func Differ(style notation.Style, ours, theirs reflect.Value) []Key {
	d := differ{style: style}
	d.compare("", ours, theirs)
	return d.keys
}

type differ struct {
	style notation.Style
	keys  []Key
}

func (d *differ) compare(key Key, a, b reflect.Value) {
	switch {
	case hasKeys(a.Type()):
		d.compareMembers(key, a, b)
	case a.Type() == reflect.TypeFor[[]string]():
		if !d.areSameNames(key, a.Interface().([]string), b.Interface().([]string)) {
			d.keys = append(d.keys, key)
		}
	case a.Kind() == reflect.Slice && hasKeys(a.Type().Elem()):
		for i := range max(a.Len(), b.Len()) {
			d.compare(key.With(strconv.Itoa(i+1)), entry(a, i), entry(b, i))
		}
	case spelling.Fold(d.style.Format(key.Name(), a)) != spelling.Fold(d.style.Format(key.Name(), b)):
		d.keys = append(d.keys, key)
	}
}

func (d *differ) areSameNames(key Key, a, b []string) bool {
	if len(a) != len(b) || slices.Equal(a, b) {
		return len(a) == len(b)
	}
	a, b = folded(a), folded(b)
	if slices.Contains(d.style.Unordered, key.Name()) {
		slices.Sort(a)
		slices.Sort(b)
	}
	return slices.Equal(a, b)
}

func folded(names []string) []string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = spelling.Fold(name)
	}
	return all
}

// arePlainlyEqual is quick, and may say no of values that are equal.
func arePlainlyEqual(a, b reflect.Value) bool {
	if a.Kind() == reflect.Slice {
		return a.Len()+b.Len() == 0 || a.Len() == b.Len() && a.Pointer() == b.Pointer()
	}
	return a.Type().Comparable() && a.Equal(b)
}

func (d *differ) compareMembers(key Key, a, b reflect.Value) {
	fields := jsonkey.FieldsOf(a.Type())
	for i, name := range fields.Keys {
		isPrivate := key == "" && slices.Contains(undertest.Private, name)
		ours, theirs := fields.Value(a, i), fields.Value(b, i)
		if !isPrivate && !arePlainlyEqual(ours, theirs) && !slices.Contains(d.style.Omitted, name) {
			d.compare(key.With(name), ours, theirs)
		}
	}
}

func hasKeys(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && len(jsonkey.FieldsOf(t).Keys) > 0
}

// entry returns an empty place for one beyond the end of a list.
func entry(list reflect.Value, i int) reflect.Value {
	if i < list.Len() {
		return list.Index(i)
	}
	return reflect.Zero(list.Type().Elem())
}
