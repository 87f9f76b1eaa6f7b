package anygame_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// The expected chances are worked out by hand.

// waysOf words each way of a line: its chance, its cases, and its actions.
func waysOf(t *testing.T, q anygame.Question, line ...string) (ways []string) {
	t.Helper()
	preview, err := q.Preview(line...)
	gametest.Must(t, err)
	for _, way := range preview.Ways {
		var actions []string
		for _, move := range way.Moves {
			actions = append(actions, move.Action)
		}
		ways = append(ways, fmt.Sprintf("%.2f in %d: %s", way.Chance, way.Cases, strings.Join(actions, ", ")))
	}
	return ways
}

func TestAPreviewHasAWayForEachRuleThatCanAct(t *testing.T) {
	q := asked(t, "shardbound", `{"turn": 3, "phase": "battle", "north": {"field": [{"card": "2000/0"}]},
		"south": {"field": [{"card": "?", "position": "face-down"}]}}`)
	// Their Guards are 1000, 2000 and 2100.
	list, err := q.Pool().ReadDeck(anygame.File{Data: []byte("Coral Bulwark\n2 Ember Hound\nGranite Sentry")})
	gametest.Must(t, err)
	q, err = q.WithDecks(nil, &list)
	gametest.Must(t, err)
	gametest.Equal(t, waysOf(t, q, "attack 1 at 1"),
		"[0.50 in 1: attack 1 at 1 0.25 in 1: attack 1 at 1 0.25 in 1: attack 1 at 1]")
	preview, _ := q.Preview("attack 1 at 1")
	gametest.Equal(t, preview.Ways[0].Given, "the set creature is Ember Hound")
	gametest.Equal(t, preview.Assumes, "[South's unknown cards range over their deck list.]")
	action, _ := q.Action("attack 1 at 1")
	gametest.Equal(t, action.Sure, "false")
}

func TestRollsThatChangeOnlyANumberAreOneWay(t *testing.T) {
	q := asked(t, "sharedboard", `{"turn": 3, "north": {"board": [{"card": "Gambler"}]}}`)
	gametest.Equal(t, waysOf(t, q, "attack 1 directly"), "[1.00 in 6: attack 1 directly]")
	action, _ := q.Action("attack 1 directly")
	gametest.Equal(t, strings.HasSuffix(action.Foreseen, "an effect may change that"), "true")

	q = asked(t, "wyrdstone", `{"north": {"lanes": [{"card": "Dicer"}]}, "south": {"health": 1}}`)
	gametest.Equal(t, waysOf(t, q, "pass"), "[1.00 in 4: pass]")
}

func TestAPreviewHasEachAnswerAndLeavesOutUnknownTraps(t *testing.T) {
	q := asked(t, "shardbound", `{"turn": 3, "north": {"field": [{"card": "2000/0"}]},
		"south": {"traps": [{"card": "?"}, {"card": "Tangling Roots"}]}}`)
	gametest.Equal(t, waysOf(t, q, "begin battle", "attack 1 directly"),
		"[1.00 in 1: begin battle, attack 1 directly, decline 1.00 in 1: begin battle, attack 1 directly, spring 2]")
	preview, _ := q.Preview("begin battle", "attack 1 directly")
	gametest.Equal(t, preview.Assumes, "[This leaves out South's unknown traps, which may stop it.]")
}

func TestAPreviewSaysWhatItCannotTell(t *testing.T) {
	q := asked(t, "sharedboard", `{"turn": 3, "north": {"hand": ["Census", "Storm"]}, "south": {"board": [{"card": "Ox"}]}}`)
	census, _ := q.Preview("play Census")
	gametest.Equal(t, []any{census.Ways[0].Untold, census.Ways[0].Moves[0].Events}, "[true []]")
	storm, _ := q.Preview("play Storm")
	gametest.Equal(t, storm.More, "true")

	_, err := q.Preview("play Storm", "attack 1 directly")
	gametest.Equal(t, errors.As(err, new(*core.Refusal)), "true")
	_, err = q.Preview()
	gametest.Equal(t, err, "there is no action to preview")
}

func TestEachMoveOfALineShowsTheGameAfterIt(t *testing.T) {
	result := solvedFor(t, "sharedboard", `{"turn": 3, "north": {"hand": ["Dart", "Dart"]}, "south": {"life": 6}}`)
	var lives []any
	for _, move := range result.Moves {
		lives = append(lives, move.Views[core.North].(sharedboard.View).South.Life)
	}
	gametest.Equal(t, lives, "[3 0]")
}

func TestASearchTellsItsProgress(t *testing.T) {
	q := asked(t, "sharedboard", `{"turn": 3, "north": {"hand": ["Storm"]}, "south": {"life": 12, "board": [{"card": "Ox"}]}}`)
	var told []int
	_, err := q.Solve(t.Context(), solve.Config{Budget: 2000, Rulings: true, Progress: func(done, total int) {
		if told = append(told, done); done > total || total != 3000 {
			t.Errorf("told %d of %d", done, total)
		}
	}})
	gametest.Must(t, err)
	gametest.Equal(t, len(told) > 1 && slices.IsSorted(told), "true")
}

func TestAQuestionsPositionKeepsWhatIsLeftOutAndWhatIsEmpty(t *testing.T) {
	q := asked(t, "shardbound", `{"Turn": 2, "chance": "0", "north": {"deck": [], "hand": ["ember hound", "?"]}}`)
	gametest.Equal(t, string(q.Position()), `{"active":"north","chance":"0",`+
		`"north":{"core":8000,"deck":[],"hand":["Ember Hound","?"]},"phase":"build","south":{"core":8000},"turn":2}`)
	q = asked(t, "wyrdstone", `{"north": {"played": ["Lightning"]}, "south": {"scrolls": []}}`)
	gametest.Equal(t, string(q.Position()),
		`{"active":"north","north":{"health":60,"played":["Lightning"]},"south":{"health":60,"scrolls":[]},"turn":1}`)
}

func TestAPoolGivesThePlacesAndTheCardsThatAPositionNeeds(t *testing.T) {
	pool, err := wyrdstone.Ruleset().NewPool(anygame.Request{Options: []string{"lanes=4"}})
	gametest.Must(t, err)
	var names []string
	for _, card := range pool.Needed([]byte(`{"north": {"lanes": [{"card": "Werewolf"}, {"card": "2/3"}], "belt": ["?"]}}`)) {
		names = append(names, card.Name)
	}
	gametest.Equal(t, slices.Sorted(slices.Values(names)), "[2/3 Werewolf Wolf]")
	gametest.Equal(t, pool.Places(), "map[lanes:4]")
}
