package anygame_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/gametest"
)

// eachDecision visits those of random games of the real cards, with the action that is then played.
func eachDecision(t *testing.T, visit func(t *testing.T, record anygame.Record, action string)) {
	for _, ruleset := range rulesets {
		t.Run(ruleset.Name(), func(t *testing.T) {
			t.Parallel()
			matchup := realMatchup(t, ruleset)
			for _, seed := range gametest.Sample([]uint64{1, 2, 3, 4}, 4, 0) {
				record, err := matchup.StartRecord(seed)
				gametest.Must(t, err)
				dice := core.Chance(seed)
				for !record.State().Outcome().Over() && record.Steps() < 200 {
					actions := record.State().Actions()
					action := actions[dice.IntN(len(actions))]
					visit(t, record, action)
					gametest.Must(t, record.Play(action))
				}
			}
		})
	}
}

func realMatchup(t *testing.T, ruleset anygame.Ruleset) anygame.Matchup {
	cards := anygame.File{Data: gametest.File(t, "../../testdata/cards/"+ruleset.Name()+".json")}
	pool, err := ruleset.NewPool(anygame.Request{Cards: []anygame.File{cards}})
	gametest.Must(t, err)
	paths, _ := filepath.Glob("../../testdata/decks/" + ruleset.Name() + "*.txt")
	north, badNorth := pool.ReadDeck(anygame.File{Data: gametest.File(t, paths[0])})
	south, badSouth := pool.ReadDeck(anygame.File{Data: gametest.File(t, paths[len(paths)-1])})
	matchup, err := pool.NewMatchup(north, south)
	gametest.Must(t, errors.Join(badNorth, badSouth, err))
	return matchup
}

// textsOf adds each text of some JSON.
func textsOf(data []byte, texts map[string]bool) map[string]bool {
	decoder := json.NewDecoder(bytes.NewReader(data))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if text, isText := token.(string); isText {
			texts[text] = true
		}
	}
	return texts
}

func TestAPositionForAPlayerHasNothingBeyondTheirView(t *testing.T) {
	eachDecision(t, func(t *testing.T, record anygame.Record, _ string) {
		for _, viewer := range []core.Player{core.North, core.South} {
			view, _ := record.State().View(viewer)
			position, err := record.PositionFor(viewer)
			if err != nil {
				if !bytes.Contains(record.State().Position(), []byte(`"pending"`)) {
					t.Fatalf("%v, though no choice waits: %s", err, view)
				}
				continue
			}
			allowed := textsOf(view, map[string]bool{"?": true, "hand": true, "deck": true, "card": true,
				"fusion_deck": true, "scrolls": true, "belt": true})
			for text := range textsOf(position, map[string]bool{}) {
				if !allowed[text] {
					t.Fatalf("%q is in the position for %v, and not in their view:\n%s\n%s", text, viewer, position, view)
				}
			}
		}
	})
}

func rulesOf(events []core.Event) (rules []core.RuleID) {
	for _, e := range events {
		if !e.Private {
			rules = append(rules, e.Rule)
		}
	}
	return rules
}

func TestWhatAnAttackDoesIsAmongItsWays(t *testing.T) {
	eachDecision(t, func(t *testing.T, record anygame.Record, text string) {
		q, err := record.Question()
		gametest.Must(t, err)
		action, err := q.Action(text)
		gametest.Must(t, err)
		if action.Foreseen == "" {
			return
		}
		preview, err := q.Preview(text)
		gametest.Must(t, err)
		played, err := record.State().Try([]string{text})
		gametest.Must(t, err)
		isIt := func(way solve.Way[string]) bool {
			return way.Untold || slices.Equal(rulesOf(way.Moves[0].Events), rulesOf(played[0].Events))
		}
		mayBeTrapped := slices.ContainsFunc(preview.Assumes, func(note string) bool { return strings.Contains(note, "traps") })
		if !slices.ContainsFunc(preview.Ways, isIt) && !preview.More && !mayBeTrapped {
			t.Fatalf("%s does %v, and its first way is %v", text, played[0].Events, preview.Ways[0].Moves[0].Events)
		}
	})
}
