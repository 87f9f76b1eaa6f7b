// Package mention finds the cards that a position, a deck or another card names.
package mention

import (
	"reflect"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// The keys of a card's tags, and of an effect that brings any card with a tag.
const tagsKey, taggedKey = "tags", "tagged"

// Needed returns the indexes of the cards that some values name, and of those that
// these name in turn, in the order in which they are met. Card returns the card whose
// name has an index.
//
// Any field of the plain type string may be a name. Words have types of their own. An
// effect that brings a card by its tag names all that have the tag.
func Needed(names []string, card func(i int) any, values ...any) []int {
	s := search{names: names, card: card, roll: spelling.NewRoll(names), met: make([]bool, len(names))}
	eachText(reflect.ValueOf(values), "", s.visit)
	return s.needed
}

// MayName reports whether a value has any text that [Needed] would look up.
func MayName(value any) (may bool) {
	eachText(reflect.ValueOf(value), "", func(key string, text reflect.Value) {
		may = may || key == taggedKey || isName(key, text)
	})
	return may
}

// Names returns each text of a value that [Needed] would take for a name.
func Names(value any) (names []string) {
	eachText(reflect.ValueOf(value), "", func(key string, text reflect.Value) {
		if isName(key, text) {
			names = append(names, text.String())
		}
	})
	return names
}

func isName(key string, text reflect.Value) bool {
	return text.Type() == reflect.TypeFor[string]() && key != "text" && key != "note"
}

type search struct {
	names  []string
	card   func(i int) any
	roll   *spelling.Roll
	met    []bool
	tagged map[string][]string // the names of the cards with each tag that has yet to be met
	needed []int
}

func (s *search) visit(key string, text reflect.Value) {
	switch {
	case key == taggedKey:
		for _, name := range s.takeTagged(spelling.Look(text.String())) {
			s.meet(name)
		}
	case isName(key, text):
		s.meet(text.String())
	}
}

func (s *search) meet(name string) {
	if i, found := s.roll.Find(name); found && !s.met[i] {
		s.met[i] = true
		s.needed = append(s.needed, i)
		eachText(reflect.ValueOf(s.card(i)), "", s.visit)
	}
}

func (s *search) takeTagged(tag string) []string {
	if s.tagged == nil {
		s.tagged = map[string][]string{}
		for i, name := range s.names {
			eachText(reflect.ValueOf(s.card(i)), "", func(key string, text reflect.Value) {
				if tag := spelling.Look(text.String()); key == tagsKey {
					s.tagged[tag] = append(s.tagged[tag], name)
				}
			})
		}
	}
	names := s.tagged[tag]
	delete(s.tagged, tag)
	return names
}

// eachText visits each text that is not empty, with the key that it is under.
func eachText(v reflect.Value, key string, visit func(key string, text reflect.Value)) {
	if !v.IsValid() || v.IsZero() {
		return
	}
	switch v.Kind() {
	case reflect.String:
		visit(key, v)
	case reflect.Interface, reflect.Pointer:
		eachText(v.Elem(), key, visit)
	case reflect.Slice:
		for i := range v.Len() {
			eachText(v.Index(i), key, visit)
		}
	case reflect.Struct:
		for _, member := range jsonkey.Members(v) {
			eachText(member.Value, member.Key, visit)
		}
	}
}
