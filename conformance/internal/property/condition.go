package property

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// The games must be the same in each position, list of actions and event.
func trueConditionsChangeNothing(t *Trial) {
	var moves []Move
	var states []map[string]string
	observe := func() map[string]string {
		state := t.state()
		events, _ := able[core.Narrator](t).Events() // ours has no error
		state["the events"] = string(strictjson.Encode(events))
		return state
	}
	t.Load(t.Position)
	t.walk(func([]Move) { states = append(states, observe()) })
	moves = t.played

	var cards []any
	for _, card := range t.Cards {
		cards = append(cards, t.withTrueConditions(card))
	}
	t.Setup.Cards = strictjson.Encode(cards)
	t.Load(t.Position)
	for i, want := range states {
		if i > 0 {
			t.Apply(moves[i-1])
		}
		t.sameState("the game with the conditions", want, observe())
	}
}

// withTrueConditions returns a card's JSON, with such a condition on some of its effects that have none.
func (t *Trial) withTrueConditions(card undertest.Card) (keys map[string]any) {
	t.Must(json.Unmarshal(strictjson.Encode(card), &keys))
	if slices.Contains(card.Words, "key:else") { // which would follow the new condition
		return keys
	}
	effects, _ := keys["effects"].([]any)
	for _, e := range effects {
		if effect := e.(map[string]any); effect["if"] == nil && effect["do"] != "attach" && t.Chance.IntN(3) > 0 {
			effect["if"] = map[string]any{"of": "owner"}
		}
	}
	return keys
}
