package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
)

// cardFiles returns those of a game that have every word between them.
func cardFiles(game string) []string {
	return []string{
		"../../testdata/cards/" + game + ".json",
		"../../testdata/cards/fresh/" + game + ".json",
		"../../conformance/internal/games/" + game + "test/models.json",
	}
}

func readsCards(ruleset anygame.Ruleset, file []byte) (pool anygame.Pool, notes []string, err error) {
	note := func(note string) { notes = append(notes, note) }
	pool, err = ruleset.NewPool(anygame.Request{Cards: []anygame.File{{Data: file}}, Note: note})
	return pool, notes, err
}

// validator returns the check of a file against the schema that the command prints.
func validator(t *testing.T, game string) func(file []byte) error {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(output(t, "cards "+game+" --schema")))
	gametest.Must(t, err)
	compiler := jsonschema.NewCompiler()
	gametest.Must(t, compiler.AddResource("cards.json", document))
	schema, err := compiler.Compile("cards.json")
	gametest.Must(t, err)
	return func(file []byte) error {
		cards, err := jsonschema.UnmarshalJSON(bytes.NewReader(file))
		gametest.Must(t, err)
		return schema.Validate(cards)
	}
}

func TestTheSchemaTakesWhatTheReaderTakes(t *testing.T) {
	for _, ruleset := range games.All {
		game, validate := ruleset.Name(), validator(t, ruleset.Name())
		files := [][]byte{[]byte(`{"$schema": "./cards.schema.json", "cards": [{"name": "A", "kind": "spell", ` +
			`"effects": [{"do": "heal", "target": "owner", "amount": 1}]}]}`)}
		for _, path := range cardFiles(game) {
			files = append(files, gametest.File(t, path), []byte(output(t, "cards "+game+" --format json --cards "+path)))
		}
		for _, file := range files {
			_, _, err := readsCards(ruleset, file)
			gametest.Must(t, err)
			gametest.Must(t, validate(file))
		}
	}
}

// eachValue visits every value within some JSON, with a function that puts another in its place.
func eachValue(value any, key string, put func(any), visit func(key string, value any, put func(any))) {
	visit(key, value, put)
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			eachValue(member, key, func(other any) { value[key] = other }, visit)
		}
	case []any:
		for i, item := range value {
			eachValue(item, key, func(other any) { value[i] = other }, visit)
		}
	}
}

// slipsOf returns what a designer might write in place of a value.
func slipsOf(key string, value any) []any {
	switch value := value.(type) {
	case map[string]any:
		return []any{map[string]any{"nonsense": 1}, "text"}
	case float64:
		return []any{1.5, "1", 2e9, -2e6}
	case string:
		if slices.Contains([]string{"name", "card", "beside", "tagged"}, key) { // which only the reader can look up
			return []any{1}
		}
		return []any{value + "x", 1}
	}
	return []any{"text"}
}

func TestTheSchemaAndTheReaderRefuseTheSameSlips(t *testing.T) {
	for _, ruleset := range games.All {
		validate, tried := validator(t, ruleset.Name()), map[string]bool{}
		var cards []any
		for _, path := range cardFiles(ruleset.Name())[2:] {
			var models any
			gametest.Must(t, json.Unmarshal(gametest.File(t, path), &models))
			if file, isObject := models.(map[string]any); isObject {
				models = file["cards"]
			}
			cards = models.([]any)
		}
		for i := range cards {
			eachValue(cards[i], "", func(other any) { cards[i] = other }, func(key string, value any, put func(any)) {
				kind := fmt.Sprintf("%s %T", key, value)
				if tried[kind] {
					return
				}
				tried[kind] = true
				for _, slip := range slipsOf(key, value) {
					put(slip)
					all, _ := json.Marshal(cards)
					one, _ := json.Marshal(cards[i : i+1])
					_, _, byReader := readsCards(ruleset, all)
					if bySchema := validate(one); (byReader == nil) != (bySchema == nil) {
						t.Errorf("%s: %v under %q: the reader says %v, and the schema %v", ruleset.Name(), slip, key, byReader, bySchema)
					}
				}
				put(value)
			})
		}
		if len(tried) < 50 {
			t.Errorf("%s: only %d keys were tried", ruleset.Name(), len(tried))
		}
	}
}

func TestTheSchemaKnowsTheTargetsOfADeed(t *testing.T) {
	for _, ruleset := range games.All {
		file := []byte(`[{"name": "A", "kind": "spell", "effects": [{"do": "destroy", "target": "opponent"}]}]`)
		if _, _, err := readsCards(ruleset, file); err == nil || validator(t, ruleset.Name())(file) == nil {
			t.Errorf("%s: a player can be destroyed", ruleset.Name())
		}
	}
}

func TestTheSchemaDescribesEveryKeyAndWord(t *testing.T) {
	for _, ruleset := range games.All {
		var schema any
		gametest.Must(t, json.Unmarshal(ruleset.CardSchema(), &schema))
		words := map[any]bool{}
		eachValue(schema, "", nil, func(key string, value any, _ func(any)) {
			if key == "description" && value == "" {
				t.Errorf("%s: a key or a word has no description", ruleset.Name())
			}
			if key == "const" {
				words[value] = true
			}
		})
		for _, entry := range ruleset.Vocabulary() {
			if prefix, word, _ := strings.Cut(entry, ":"); prefix != "key" && prefix != "position" && !words[word] {
				t.Errorf("%s: the schema lacks %s", ruleset.Name(), entry)
			}
		}
	}
}

// awkwardCards have texts that a spreadsheet, or the short form, could take for something else.
const awkwardCards = `[
	{"name": "Total", "kind": "spell", "tags": ["a/b", "none"], "text": "Two  spaces,\nand a line.", "note": "-", "effects": [
		{"do": "heal", "target": "owner", "amount": 1, "if": {"of": "turn-plays", "filter": {"name": "=Bram, the \"Wall\" (2 x)"}}},
		{"do": "heal", "target": "owner", "amount": 1}, {"do": "heal", "target": "owner", "amount": 1}]},
	{"name": "=Bram, the \"Wall\" (2 x)", "kind": "spell", "tags": ["none"], "text": "\"Quoted\"", "note": "+1; -1", "effects": [
		{"do": "heal", "target": "owner", "amount": 1, "if": {"of": "turn-plays", "at_most": 0, "filter": {"name": "not 1..3"}}}]},
	{"name": "not 1..3", "kind": "spell", "tags": ["2 x", "b"], "note": " padded\t", "effects": [{"do": "heal", "target": "owner", "amount": 1}]}]`

func TestAPrintedSheetReadsBackAsTheSameCards(t *testing.T) {
	awkward := filepath.Join(t.TempDir(), "awkward.json")
	gametest.Must(t, os.WriteFile(awkward, []byte(awkwardCards), 0o600))
	for _, ruleset := range games.All {
		for _, path := range append(cardFiles(ruleset.Name()), awkward) {
			want, wantedNotes, err := readsCards(ruleset, gametest.File(t, path))
			gametest.Must(t, err)
			got, notes, err := readsCards(ruleset, []byte(output(t, "cards "+ruleset.Name()+" --format csv --cards "+path)))
			gametest.Must(t, err)
			gametest.Equal(t, string(got.Setup().Cards), string(want.Setup().Cards))
			gametest.Equal(t, notes, fmt.Sprint(wantedNotes))
		}
	}
}

func TestEachSampleReadsBackFromASheetOfItsOwn(t *testing.T) {
	for _, ruleset := range games.All {
		samples, err := ruleset.NewPool(anygame.Request{})
		gametest.Must(t, err)
		kinds := map[string]bool{}
		for _, card := range samples.Cards() {
			if kinds[card.Kind] {
				continue
			}
			kinds[card.Kind] = true
			var keys, cells []string
			for _, column := range card.Columns {
				keys = append(keys, column.Key)
				cells = append(cells, `"`+strings.ReplaceAll(column.Value, `"`, `""`)+`"`)
			}
			pool, _, err := readsCards(ruleset, []byte(strings.Join(keys, ";")+"\n"+strings.Join(cells, ";")))
			gametest.Must(t, err)
			gametest.Equal(t, string(pool.Cards()[0].Data), string(card.Data))
		}
	}
}
