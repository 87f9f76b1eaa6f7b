package compare

import (
	"encoding/json"
	"reflect"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

func copyOf(v reflect.Value) reflect.Value {
	twin := reflect.New(v.Type())
	_ = json.Unmarshal(strictjson.Encode(v.Interface()), twin.Interface()) // its own JSON
	return twin.Elem()
}

// simplify passes over skip of the ways to simplify a value, and makes the next:
// it empties a key, or drops an item of a list. It reports whether there was one.
func simplify(v reflect.Value, skip *int) bool {
	due := func() bool { *skip--; return *skip < 0 }
	var inner []reflect.Value
	switch v.Kind() {
	case reflect.Struct:
		for _, m := range jsonkey.Members(v) {
			inner = append(inner, m.Value)
		}
	case reflect.Slice:
		for i := v.Len() - 1; i >= 0; i-- {
			if due() {
				v.Set(reflect.AppendSlice(v.Slice(0, i), v.Slice(i+1, v.Len())))
				return true
			}
			if v.Index(i).Kind() == reflect.Struct {
				inner = append(inner, v.Index(i))
			}
		}
	}
	for _, part := range inner {
		if !notation.Blank(part) && due() {
			part.SetZero()
			return true
		}
		if simplify(part, skip) {
			return true
		}
	}
	return false
}
