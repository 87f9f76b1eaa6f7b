package ourgame

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Fault is a short game of an engine that is ours, but for its last move.
type Fault struct {
	// Says names the invariant that it breaks.
	Says string
	// Position is where it begins, or "" for the sample decks.
	Position string
	// Moves have commas between them. The engine takes the last even if ours refuses it.
	Moves string
	// Shown has the values that the engine then shows in place of ours, if any. A list is given whole.
	Shown string
}

// Invariants holds a game's table against some faults: each invariant must have one that it
// finds, and must be silent on our engine there. Each written rule must have an invariant, or
// be among the unseen, which have spaces between them. The cards are beside the samples.
func Invariants(t *testing.T, game *undertest.Game, table invariant.Game, cards, unseen string, faults []Fault) {
	all := slices.Concat(game.Samples(), Must(game.Tidy(json.RawMessage(cards))))
	for _, i := range table.List() {
		if !slices.ContainsFunc(faults, func(f Fault) bool { return f.Says == i.Says }) {
			t.Errorf("no fault breaks %q", i.Says)
		}
	}
	for _, rule := range game.Rules {
		hasOne := slices.ContainsFunc(table.List(), func(i invariant.Invariant[any]) bool { return i.Rule == rule.ID })
		if !rule.ID.IsRuling() && hasOne == slices.Contains(strings.Fields(unseen), string(rule.ID)) {
			t.Errorf("%s must have an invariant, or else be among the unseen", rule.ID)
		}
	}
	for _, f := range faults {
		t.Run(f.Says, func(t *testing.T) {
			breaches := f.play(t, game, table, all)
			if !slices.ContainsFunc(breaches, func(b blame.Breach) bool { return b.Says == f.Says }) {
				t.Errorf("the breaches are %v", breaches)
			}
		})
	}
}

// play returns the breaches of the last move.
func (f Fault) play(t *testing.T, game *undertest.Game, table invariant.Game, cards []undertest.Card) []blame.Breach {
	ours := game.NewEngine()
	setup := core.Setup{Cards: strictjson.Encode(cards)}
	shown := func(changes string) invariant.Shown {
		at := reflect.New(game.Position)
		data := patched(Must(ours.Position()), json.RawMessage(changes))
		if err := json.Unmarshal(data, at.Interface()); err != nil {
			t.Fatal(err)
		}
		return invariant.Shown{Position: at.Elem().Interface()}
	}
	if f.Position == "" {
		decks := game.SampleDecks()
		start := func(changes string) []blame.Breach {
			return table.NewChecker(blame.Setup{Cards: cards}).Start(decks, shown(changes))
		}
		silent(t, ours.(core.Starter).Start(setup, decks[core.North], decks[core.South], 0), start(""))
		return start(f.Shown)
	}
	silent(t, ours.Load(setup, json.RawMessage(f.Position)), nil)
	checker := table.NewChecker(blame.Setup{Cards: undertest.Needed(cards, Must(suite.ReadPosition(game, ours)).Interface())})
	checker.Assume(shown(""))
	moves := strings.Split(f.Moves, ", ")
	for i, text := range moves {
		toAct, _, _ := ours.Actions() // ours has no error
		player, action := core.SplitMove(text, toAct)
		breaches := checker.Play(blame.Move{Player: player, Action: action})
		err := ours.Apply(player, action)
		isLast := i == len(moves)-1
		if isLast && err != nil {
			return append(breaches, checker.See(shown(f.Shown))...)
		}
		silent(t, err, breaches)
		if isLast {
			silent(t, nil, checker.Clone().See(shown("")))
		} else if next := (blame.Move{Action: strings.TrimPrefix(moves[i+1], "south: ")}); !table.IsChoice(next) {
			silent(t, nil, checker.See(shown("")))
		}
	}
	return checker.See(shown(f.Shown))
}

func silent(t *testing.T, err error, breaches []blame.Breach) {
	t.Helper()
	if err != nil || len(breaches) > 0 {
		t.Fatalf("on our engine: %v, %v", err, breaches)
	}
}

// patched returns a JSON value with the members of another over its own, at any depth.
func patched(value, changes json.RawMessage) json.RawMessage {
	var members, changed map[string]json.RawMessage
	if len(changes) == 0 {
		return value
	}
	if json.Unmarshal(value, &members) != nil || json.Unmarshal(changes, &changed) != nil || len(changed) == 0 {
		return changes
	}
	for key, change := range changed {
		members[key] = patched(members[key], change)
	}
	return strictjson.Encode(members)
}
