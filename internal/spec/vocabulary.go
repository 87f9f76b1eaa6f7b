package spec

import (
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// wordPrefixes go by the name of a word's type, which all games share.
var wordPrefixes = map[string]string{"Kind": "kind:", "Keyword": "keyword:", "Trigger": "when:", "Deed": "do:", "Target": "target:"}

// Words returns the parts of the effect vocabulary that cards or positions use,
// such as "do:destroy", sorted. A plain creature uses none.
func Words(values ...any) (words []string) {
	eachString(reflect.ValueOf(values), func(v reflect.Value) {
		if prefix, ok := wordPrefixes[v.Type().Name()]; ok {
			words = append(words, prefix+v.String())
		}
	})
	slices.Sort(words)
	return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return word == "kind:creature" || word == "kind:being" })
}

// Vocabulary returns every word of the game. Its samples use them all.
func (g *Game) Vocabulary() []string { return Words(g.Samples()) }

// Needed returns those of a slice of cards that some positions or decks name,
// and those that these name in turn.
func Needed(cards any, roots ...any) []any {
	unused := map[string]any{}
	for _, card := range reflect.ValueOf(cards).Seq2() {
		unused[spelling.Fold(NameOf(card.Interface()))] = card.Interface()
	}
	needed := []any{}
	var visit func(reflect.Value)
	visit = func(v reflect.Value) {
		name := spelling.Fold(v.String())
		if card, ok := unused[name]; ok && v.Type().Name() == "string" {
			delete(unused, name)
			needed = append(needed, card)
			eachString(reflect.ValueOf(card), visit)
		}
	}
	eachString(reflect.ValueOf(roots), visit)
	return needed
}

// NameOf returns the name of any game's card, or of the card in a place.
func NameOf(card any) string { return spelling.Tidy(reflect.ValueOf(card).Field(0).String()) }

func eachString(v reflect.Value, visit func(reflect.Value)) {
	switch v.Kind() {
	case reflect.String:
		if v.Len() > 0 {
			visit(v)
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
