// Package mention finds the cards that a position, a deck or another card names.
package mention

import (
	"reflect"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Needed returns the indexes of the cards that some values name, and of those that
// these name in turn, in the order in which they are met. Card returns the card whose
// name has an index.
//
// Any field of the plain type string may be a name. Words have types of their own.
func Needed(names []string, card func(i int) any, values ...any) (needed []int) {
	unmet := make(map[string]int, len(names))
	for i, name := range names {
		unmet[spelling.Fold(name)] = i
	}
	var visit func(text string)
	visit = func(text string) {
		name := spelling.Fold(text)
		if i, found := unmet[name]; found {
			delete(unmet, name)
			needed = append(needed, i)
			eachString(reflect.ValueOf(card(i)), visit)
		}
	}
	eachString(reflect.ValueOf(values), visit)
	return needed
}

func eachString(v reflect.Value, visit func(string)) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() {
			visit(v.String())
		}
	case reflect.Interface, reflect.Pointer:
		eachString(v.Elem(), visit)
	case reflect.Slice:
		for i := range v.Len() {
			eachString(v.Index(i), visit)
		}
	case reflect.Struct:
		for _, member := range jsonkey.Members(v) {
			eachString(member.Value, visit)
		}
	}
}
