package anygame_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestAWholeGameIsSavedAndOpensAtTheSameEnd(t *testing.T) {
	for _, ruleset := range rulesets {
		record, err := sampleMatchup(t, ruleset).StartRecord(7)
		for seed := uint64(0); err == nil && !record.State().Outcome().Over(); seed++ {
			action, _ := record.Suggest(anygame.Bot{Name: "random"}, seed)
			err = record.Play(action)
		}
		path := filepath.Join(t.TempDir(), "game.json")
		if err := errors.Join(err, record.Save(path)); err != nil {
			t.Fatal(err)
		}
		log := slices.Collect(record.Log(0))
		if len(log) != record.Steps() || !reflect.DeepEqual(slices.Collect(record.Log(9)), log[9:]) {
			t.Errorf("the log of %s does not go by its steps", ruleset.Name())
		}
		again, err := ruleset.OpenRecord(anygame.File{Data: gametest.File(t, path)}, anygame.Request{})
		if err != nil || !reflect.DeepEqual(slices.Collect(again.Log(0)), log) {
			t.Errorf("%s opens as another game: %v", ruleset.Name(), err)
		}
	}
}

func TestBadSavedGames(t *testing.T) {
	const next = `"next_games": [{"decks": {}, "seed": 1}]}`
	gametest.Errors(t, map[string]string{
		`{"position": {}}`:                                `f.json: the file needs a "game": one of shardbound, wyrdstone`,
		`{"game": "wyrdstoen"}`:                           `f.json: line 1: game: unknown game`,
		`{"game": "wyrdstone", "position": {}, ` + next:   "next_games[0]: Wyrdstone has no series",
		`{"game": "sharedboard", "position": {}, ` + next: "started, not loaded",
	}, func(file string) error {
		_, err := anygame.OpenRecord(rulesets, anygame.File{Name: "f.json", Data: []byte(file)}, anygame.Request{})
		return err
	})
}

func TestAMoveWithThousandsOfEventsIsToldInParts(t *testing.T) {
	// Each of 7 beings has 16 effects, each of which strengthens all 7, ten times over.
	const boost = `{"when": "turn-end", "do": "boost", "target": "own-beings", "attack": 1, "repeat": 10}`
	file := fmt.Sprintf(`{"game": "sharedboard", "cards": [{"name": "W", "health": 5, "effects": [%s]}],
		"position": {"north": {"board": [%s]}}, "actions": ["end turn"]}`,
		strings.Repeat(boost+",", 15)+boost, strings.Repeat(`{"card": "W"},`, 6)+`{"card": "W"}`)
	record, err := anygame.OpenRecord(rulesets, anygame.File{Data: []byte(file)}, anygame.Request{})
	gametest.Must(t, err)
	var actions []string
	boosts := 0
	for entry := range record.Log(1) {
		actions = append(actions, entry.Action)
		for _, e := range entry.Events {
			if e.Kind == "boost" {
				boosts++
			}
		}
	}
	gametest.Equal(t, fmt.Sprintf("%d %q", boosts, actions[:2]), fmt.Sprint(7*16*7*10, ` ["end turn" ""]`))
}
