package calls

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// web/test compares the calls with the command, and drives the page.

// ask makes a call with some files, and returns its result or its error.
func ask[Result any](t *testing.T, name, request string, files ...[]byte) (result Result, failure string) {
	t.Helper()
	call := Call{Name: name, Request: []byte(request)}
	for _, data := range files {
		call.Files = append(call.Files, anygame.File{Data: data})
	}
	replied := reply{Result: &result}
	gametest.Must(t, json.Unmarshal(call.Reply(), &replied))
	return result, replied.Error
}

func must[Result any](t *testing.T, name, request string, files ...[]byte) Result {
	t.Helper()
	result, failure := ask[Result](t, name, request, files...)
	if failure != "" {
		t.Fatalf("%s %s: %s", name, request, failure)
	}
	return result
}

func TestADuelOfRealCardsIsPlayedAndEachMomentCanBeShared(t *testing.T) {
	const person = `"as": "south", "bot": "greedy", "seed": 5, "told": 3`
	for _, ruleset := range games.All {
		t.Run(ruleset.Name(), func(t *testing.T) {
			t.Parallel()
			cards := gametest.File(t, "../../../../testdata/cards/"+ruleset.Name()+".json")
			lists, _ := filepath.Glob("../../../../testdata/decks/" + ruleset.Name() + "*.txt")
			start := fmt.Sprintf(`{"game": %q, "cards": [0], "decks": [1, 1], %s}`, ruleset.Name(), person)
			d := must[duel](t, "duel", start, cards, gametest.File(t, lists[0]))
			for dice := core.Chance(1); d.Ending == ""; {
				if d.Shared != nil {
					checkShared(t, ruleset.Name(), d)
				}
				action := d.Actions[dice.IntN(len(d.Actions))].Text
				line := fmt.Sprintf(`"file": 0, "line": [%s]`, strictjson.Encode(action))
				must[explanation](t, "preview", `{"in_play": true, `+line+`}`, []byte(d.Saved))
				d = must[duel](t, "duel", `{"begun": true, `+line+`, `+person+`}`, []byte(d.Saved))
			}
			checkShared(t, ruleset.Name(), d)
		})
	}
}

// checkShared wants a link's table to open with only its own cards, and to offer the duel's actions.
func checkShared(t *testing.T, game string, d duel) {
	t.Helper()
	file := fmt.Appendf(nil, `{"game": %q, "position": %s}`, game, d.Shared.Position)
	request := `{"file": 0` + prose.If(len(d.Shared.Cards) > 0, `, "cards": [1]`) + `}`
	shared := must[table](t, "look", request, file, strictjson.Encode(d.Shared.Cards))
	textsOf := func(actions []action) (texts []string) {
		for _, a := range actions {
			texts = append(texts, a.Text)
		}
		return slices.Sorted(slices.Values(texts))
	}
	if !slices.Equal(textsOf(shared.Actions), textsOf(d.Actions)) {
		t.Fatalf("%s offers %q, and its duel %q", file, textsOf(shared.Actions), textsOf(d.Actions))
	}
}

func TestABadCallIsAnError(t *testing.T) {
	position := []byte(`{"game": "wyrdstone", "position": {}}`)
	gametest.Errors(t, map[string]string{
		`combbat {}`:                          `did you mean "combat"?`,
		`combat {"life": "much"}`:             "the request: life",
		`solve {"file": 7}`:                   `needs a file as its "file"`,
		`solve {"file": 0, "budget": -1}`:     "the budget cannot be -1",
		`advise {"file": 0, "seed": -1}`:      "the request: seed",
		`duel {"game": "wyrdstone"}`:          `a duel needs a "file", or two "decks"`,
		`duel {"file": 0, "undo": true}`:      "you have made no move to take back",
		`preview {"file": 0, "line": ["up"]}`: `"up"`,
	}, func(input string) error {
		name, request, _ := strings.Cut(input, " ")
		_, failure := ask[any](t, name, request, position)
		return errors.New(failure)
	})
}

func TestACombatTableSaysWhoFalls(t *testing.T) {
	row := must[[]combatTable](t, "tables", `{"game": "shardbound"}`)[0].Rows[0]
	gametest.Equal(t, []string{row[0].Falls, row[1].Falls, row[2].Falls, row[3].Falls}, "[ target both attacker]")
}
