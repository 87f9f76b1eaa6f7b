// Package cardschema makes the JSON Schema of a game's card files, from its Card type and its words.
package cardschema

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// An object is a schema, or a part of one.
type object = map[string]any

// A Game is what the schema of its cards is made from.
type Game struct {
	Name, Title string
	Words       vocabulary.Dictionary
	// Lacks has the keys of the parts that the game does without.
	Lacks []string
}

type writer struct {
	Game
	// definitions has each struct type and each key's words once.
	definitions object
}

// Of returns the schema of a file of cards, in draft 7, which editors know best. It takes keys and words
// in their standard spelling. What depends on several keys is left to the reader, but for a deed's targets.
func Of[Card any](game Game) json.RawMessage {
	w := writer{game, object{}}
	file := w.fields(reflect.TypeFor[cardfile.File[Card]]())
	keys := file["properties"].(object)
	maps.Copy(keys["format"].(object), object{"minimum": 0, "maximum": strictjson.FormatVersion})
	keys["game"].(object)["const"] = game.Name
	keys["cards"].(object)["minItems"] = 1
	file["required"] = []string{"cards"}
	return strictjson.Encode(object{
		"$schema":     "http://json-schema.org/draft-07/schema#",
		"title":       "Cards for " + game.Title,
		"if":          object{"type": "array"},
		"then":        keys["cards"],
		"else":        file,
		"definitions": w.definitions,
	})
}

// required has the key that a type cannot do without.
var required = map[string]string{"Card": "name", "Effect": "do"}

func (w writer) fields(t reflect.Type) object {
	fields, properties := jsonkey.FieldsOf(t), object{}
	for i, member := range jsonkey.Members(reflect.New(t).Elem()) {
		if t.Name() != "Card" && slices.Contains(w.Lacks, member.Key) {
			continue
		}
		value := w.value(member.Value.Type(), t.Name(), member.Key)
		value["description"] = describe(t, member.Key)
		if fields.Limits[i] > 0 {
			value["maxItems"] = fields.Limits[i]
		}
		properties[member.Key] = value
	}
	schema := object{"type": "object", "properties": properties, "additionalProperties": false}
	if key := required[t.Name()]; key != "" {
		schema["required"] = []string{key}
	}
	if t.Name() == "Effect" {
		schema["allOf"] = w.targetsByDeed()
	}
	return schema
}

// value returns the schema of what stands under a key of the type that has a name.
func (w writer) value(t reflect.Type, holder, key string) object {
	words := w.Words.Under(holder, key)
	switch {
	case t.Kind() == reflect.Int || t == reflect.TypeFor[core.Optional]():
		return number(holder, key)
	case t.Kind() == reflect.Bool:
		return object{"type": "boolean"}
	case t.Kind() == reflect.Slice:
		return object{"type": "array", "items": w.value(t.Elem(), holder, key)}
	case t.Kind() == reflect.Struct:
		return w.define(t.Name(), w.fields(t))
	case words == nil:
		return object{"type": "string"}
	}
	if _, isOwn := w.Words[holder+"."+key]; isOwn {
		key = holder + "." + key
	}
	return w.define(key, choice(words))
}

// define returns a reference to a schema. It is wrapped, as draft 7 passes over the keys beside one.
func (w writer) define(name string, schema object) object {
	w.definitions[name] = schema
	return object{"allOf": []object{{"$ref": "#/definitions/" + name}}}
}

func number(holder, key string) object {
	least, most := 0, limit.Stat
	if holder != "Card" && slices.Contains([]string{"amount", "attack", "health", "times", "plus"}, key) {
		least = -limit.Stat
	}
	if key == "at_least" || key == "at_most" {
		most = limit.Sum
	}
	return object{"type": "integer", "minimum": least, "maximum": most}
}

func choice(words []vocabulary.Entry) object {
	var all []string
	var each []object
	for _, word := range words {
		all = append(all, word.Word)
		each = append(each, object{"const": word.Word, "description": word.Doc})
	}
	return object{"enum": all, "anyOf": each} // the first gives the plainer error
}

func (w writer) targetsByDeed() (rules []object) {
	for _, deed := range w.Words["do"] {
		rules = append(rules, object{
			"if":   object{"properties": object{"do": object{"const": deed.Word}}, "required": []string{"do"}},
			"then": object{"properties": object{"target": object{"enum": deed.Targets}}},
		})
	}
	return rules
}
