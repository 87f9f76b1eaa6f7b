package property

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// eventsGiveTheView follows a game as a client does, from one view and then events alone.
func eventsGiveTheView(t *Trial) {
	t.begin()
	var followed [seats]object
	t.walk(func([]Move) {
		for viewer := range seats {
			view := View[object](t, viewer)
			if len(t.played) > 0 {
				t.follow(followed[viewer], viewer)
				t.Same(fmt.Sprintf("%v's view", viewer), withoutBlanks(view), withoutBlanks(t.asView(followed[viewer])))
			}
			followed[viewer] = view
		}
	})
}

func (t *Trial) follow(view object, viewer core.Player) {
	for _, e := range t.heardBy(viewer) {
		for _, change := range e.Changes {
			had, before := withoutBlanks(apply(view, change)), withoutBlanks(decoded(change.Before))
			isDefault := had == nil && (change.Key == "outcome" || change.Key != "" && change.Before[0] == '"')
			t.Holds(reflect.DeepEqual(had, before) || isDefault, "%v had %v before %s", viewer, had, strictjson.Encode(change))
			if change.Place > 0 && change.Key != "" && change.After[0] == '"' { // the word may be a default
				maps.Copy(view, t.asView(view))
			}
		}
	}
}

// asView leaves out the words that a view does, as they are its defaults. It reads a struct
// of the view's fields, since the view itself would pass over a key that it lacks.
func (t *Trial) asView(followed object) object {
	keys := maps.Clone(followed)
	delete(keys, "viewer") // which may be no player
	view := reflect.New(reflect.StructOf(reflect.VisibleFields(t.Game.View))).Interface()
	t.Must(strictjson.Decode(strictjson.Encode(keys), view))
	tidied := decoded(strictjson.Encode(view)).(object)
	tidied["viewer"] = followed["viewer"]
	return tidied
}

type object = map[string]any

// apply makes a change as docs/events.md says, and returns the value that it replaces.
func apply(view object, c core.Change) (had any) {
	holder := view
	if c.Side != "" {
		holder = view[c.Side].(object)
	}
	if c.Place > 0 {
		list, _ := holder[c.Zone].([]any)
		holder[c.Zone], had = applyToList(list, c)
		return had
	}
	if c.Zone != "" {
		if holder[c.Zone] == nil {
			holder[c.Zone] = object{}
		}
		holder = holder[c.Zone].(object)
	}
	had = holder[c.Key]
	holder[c.Key] = decoded(c.After)
	return had
}

func applyToList(list []any, c core.Change) (changed []any, had any) {
	i := c.Place - 1
	if c.Before == nil {
		return slices.Insert(list, i, decoded(c.After)), nil
	}
	for len(list) <= i {
		list = append(list, object{})
	}
	had = list[i]
	switch {
	case c.After == nil:
		list = slices.Delete(list, i, i+1)
	case c.Key == "":
		list[i] = decoded(c.After)
	default:
		had = list[i].(object)[c.Key]
		list[i].(object)[c.Key] = decoded(c.After)
	}
	return list, had
}

func decoded(data json.RawMessage) (value any) {
	_ = json.Unmarshal(data, &value) // none is nil
	return value
}

// withoutBlanks returns decoded JSON without the values that a view may leave out.
func withoutBlanks(value any) any {
	switch value := value.(type) {
	case object:
		kept := object{}
		for key, inner := range value {
			if inner = withoutBlanks(inner); inner != nil {
				kept[key] = inner
			}
		}
		if len(kept) > 0 {
			return kept
		}
	case []any:
		var kept []any
		for i, inner := range value {
			if inner = withoutBlanks(inner); inner != nil {
				kept = append(append(kept, make([]any, i-len(kept))...), inner)
			}
		}
		if len(kept) > 0 {
			return kept
		}
	default:
		if value != nil && !reflect.ValueOf(value).IsZero() {
			return value
		}
	}
	return nil
}
