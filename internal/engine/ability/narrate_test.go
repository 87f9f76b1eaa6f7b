package ability_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// told returns the sentences of one kind of event in North's action, with a mark on those that are private.
func told(t *testing.T, engine core.Engine, cards, position, action, kind string) string {
	gametest.Must(t, engine.Load(core.Setup{Cards: json.RawMessage("[" + cards + "]")}, json.RawMessage(position)))
	gametest.Must(t, engine.Apply(core.North, action))
	events, err := engine.(core.Narrator).Events()
	gametest.Must(t, err)
	var sentences []string
	for _, e := range events {
		switch {
		case e.Kind != kind:
		case e.Private:
			sentences = append(sentences, fmt.Sprint(e.Text, ", for ", e.Player))
		default:
			sentences = append(sentences, e.Text)
		}
	}
	return strings.Join(sentences, "; ")
}

func TestWhatASpellTells(t *testing.T) {
	const position = `{"turn": 3, "north": {"hand": ["S", "A"], "deck": ["A", "A", "A"]},
		"south": {"hand": ["A", "A"], "field": [{"card": "A"}, {"card": "A", "position": "face-down"}]}}`
	for _, c := range []struct{ keys, kind, want string }{
		{`"do": "discard", "target": "enemy-hand", "random": 1`, "chance", "Chance picks one of 2, for South"},
		{`"do": "destroy", "target": "enemy-creatures", "random": 1`, "chance", "Chance picks one of 2"},
		{`"do": "damage", "target": "opponent", "count": {"roll": 6}`, "chance", "Chance picks one of 6"},
		{`"do": "discard", "target": "enemy-hand"`, "search", "S reaches into South's hand"},
		{`"do": "discard", "target": "own-deck", "picks": 1`, "search", "S reaches into North's deck"},
		{`"do": "discard", "target": "own-hand", "picks": 1`, "search", ""},
		{`"do": "discard", "target": "own-hand", "picks": 1, "filter": {"name": "A"}`, "search", "S reaches into North's hand"},
		{`"do": "deploy", "target": "own-hand", "picks": 1`, "search", "S reaches into North's hand"},
		{`"do": "destroy", "target": "enemy-creatures"`, "search", ""},
		{`"do": "prevent", "target": "owner", "lasts": 1`, "lasting", "An effect of S is now on North"},
		{
			`"do": "grant", "target": "enemy-creatures", "keyword": "lure", "lasts": 1`, "lasting",
			"An effect of S is now on South's A; An effect of S is now on South's set creature",
		},
	} {
		cards := `{"name": "A"}, {"name": "S", "kind": "spell", "effects": [{` + c.keys + `}]}`
		if got := told(t, shardbound.NewEngine(), cards, position, "cast S", c.kind); got != c.want {
			t.Errorf("%s tells %q, and not %q", c.keys, got, c.want)
		}
	}
}

func TestAFullSideIsToldWhatFindsNoLane(t *testing.T) {
	full := `"lanes": [` + strings.Repeat(`{"card": "A"}, `, 5) + `{"card": "A"}]`
	position := `{"north": {"belt": ["S"], ` + full + `}, "south": {` + full + `}}`
	for keys, want := range map[string]string{
		`"target": "empty-lane", "card": "A"`:          "North has no empty lane for A",
		`"target": "enemy-empty-lanes", "tagged": "a"`: "South has no empty lane for what S brings",
	} {
		cards := `{"name": "A", "health": 1, "tags": ["a"]}, {"name": "S", "kind": "rune", "effects": [{"do": "summon", ` + keys + `}]}`
		gametest.Equal(t, told(t, wyrdstone.NewEngine(), cards, position, "use S", "no-room"), want)
	}
}

func TestEachPassiveSourceIsToldWithWhatItLeaves(t *testing.T) {
	const cards = `{"name": "A", "attack": 1, "health": 4},
		{"name": "Dusk", "kind": "aura", "effects": [{"when": "passive", "do": "set-attack", "target": "all-beings", "amount": 2}]},
		{"name": "Noon", "kind": "aura", "effects": [{"when": "passive", "do": "set-attack", "target": "all-beings", "amount": 7}]},
		{"name": "Flag", "kind": "aura", "effects": [{"when": "passive", "do": "boost", "target": "all-beings", "attack": 1, "health": 2}]}`
	const position = `{"turn": 3, "north": {"hand": ["A"], "board": [{"card": "Dusk"}, {"card": "Flag"}]},
		"south": {"board": [{"card": "Noon"}]}}`
	gametest.Equal(t, told(t, sharedboard.NewEngine(), cards, position, "play A", "passive"),
		"With Dusk, North's A is 2/4; With Flag, North's A is 3/6; With Noon, North's A is 8/6")
}
