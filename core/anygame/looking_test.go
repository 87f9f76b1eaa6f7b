package anygame_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/gametest"
)

// afterSpell has North play a spell with an effect, where some piles of South's or North's hold the card "Secret".
func afterSpell(t *testing.T, game, effect, north, south string, answers ...string) anygame.Record {
	t.Helper()
	filler := `"do": "heal", "target": "owner", "amount": 1`
	cards := strings.Join([]string{spell("Spy", effect), spell("Secret", filler), spell("Other", filler)}, ",")
	verb := map[string]string{"shardbound": "cast", "sharedboard": "play"}[game]
	actions, _ := json.Marshal(append([]string{verb + " Spy"}, answers...))
	file := fmt.Sprintf(`{"game": %q, "cards": [%s], "actions": %s,
		"position": {"turn": 3, "north": {"hand": ["Spy"]%s}, "south": {%s}}}`, game, cards, actions, north, south)
	record, err := anygame.OpenRecord(rulesets, anygame.File{Data: []byte(file)}, anygame.Request{})
	gametest.Must(t, err)
	return record
}

// knowing returns the seats whose view, and those whose board or log, name the secret card.
func knowing(t *testing.T, record anygame.Record) (string, string) {
	var byView, byAnything []string
	for _, seat := range []core.Player{core.North, core.South, core.Onlooker} {
		view, err := record.State().View(seat)
		gametest.Must(t, err)
		log, err := json.Marshal(slices.Collect(record.LogFor(seat, 0)))
		gametest.Must(t, err)
		if strings.Contains(string(view), "Secret") {
			byView = append(byView, seat.String())
		}
		if strings.Contains(string(view)+string(log)+record.State().Board(seat), "Secret") {
			byAnything = append(byAnything, seat.String())
		}
	}
	return fmt.Sprint(byView), fmt.Sprint(byAnything)
}

func TestWhatIsSeenIsInAViewAndLeaksToNobodyElse(t *testing.T) {
	const deck, ownDeck = `"deck": ["Secret", "Other"]`, `, "deck": ["Secret", "Other"]`
	for _, game := range []string{"shardbound", "sharedboard"} {
		for _, c := range []struct {
			effect, north, south, want string
			answers                    []string
		}{
			{effect: `"do": "look", "target": "enemy-deck", "top": 1`, south: deck, want: "[North]"},
			{effect: `"do": "show", "target": "enemy-deck", "top": 1`, south: deck, want: "[North South Onlooker]"},
			{effect: `"do": "look", "target": "enemy-hand"`, south: `"hand": ["Secret"]`, want: "[North South]"},
			{effect: `"do": "copy", "target": "enemy-deck", "top": 1, "to": "hand"`, south: deck, want: "[North]"},
			{effect: `"do": "move", "target": "enemy-deck", "top": 1, "to": "hand"`, south: deck, want: "[South]"},
			{effect: `"do": "move", "target": "enemy-deck", "top": 1, "to": "deck-bottom"`, south: deck, want: "[]"},
			{effect: `"do": "move", "target": "own-deck", "top": 2, "picks": 1, "to": "hand"`, north: ownDeck, want: "[North]"},
			{
				effect: `"do": "move", "target": "own-deck", "top": 2, "picks": 1, "to": "deck-bottom"`, north: ownDeck,
				answers: []string{"choose Secret"}, want: "[North]",
			},
			{
				effect: `"do": "move", "target": "own-deck", "top": 2, "picks": 1, "picker": "opponent", "to": "deck-bottom"`,
				north:  ownDeck, answers: []string{`choose ` + map[string]string{"shardbound": "enemy "}[game] + `"Secret"`}, want: "[South]",
			},
		} {
			byView, byAnything := knowing(t, afterSpell(t, game, c.effect, c.north, c.south, c.answers...))
			if byView != c.want || byAnything != c.want {
				t.Errorf("%s, %s: it is in the views of %v, and known to %v; want %s", game, c.effect, byView, byAnything, c.want)
			}
		}
	}
}

func TestALookAtTheTopOfADeckCountsInTheOdds(t *testing.T) {
	cards := "[" + strings.Join([]string{
		spell("Dig", `"do": "move", "target": "own-deck", "top": 2, "picks": 1, "to": "hand"`),
		spell("Dart", `"do": "damage", "target": "opponent", "amount": 3`),
		spell("Dud", `"do": "heal", "target": "owner", "amount": 1`),
	}, ",") + "]"
	for game, life := range map[string]string{"shardbound": "core", "sharedboard": "life"} {
		file := fmt.Sprintf(`{"game": %q, "cards": %s, "position": {"turn": 3,
			"north": {"hand": ["Dig"], "deck": ["Dart", "Dud", "Dud", "Dud", "Dud"]}, "south": {%q: 3}}}`, game, cards, life)
		q, err := anygame.OpenQuestion(rulesets, anygame.File{Data: []byte(file)}, anygame.Request{})
		gametest.Must(t, err)
		result, err := q.Solve(t.Context(), solve.Config{})
		gametest.Must(t, err)
		gametest.Equal(t, fmt.Sprintf("%.4f", *result.Odds), "0.4000") // the Dart is among two cards of five
	}
}

func TestAQuestionCanBeginAtAPickFromTheDiscards(t *testing.T) {
	for game, discards := range map[string]string{"shardbound": "dust", "sharedboard": "afterlife"} {
		effect := fmt.Sprintf(`"do": "move", "target": "own-%s", "picks": 1, "to": "hand"`, discards)
		record := afterSpell(t, game, effect, fmt.Sprintf(`, %q: ["Secret", "Other"]`, discards), "")
		file := fmt.Appendf(nil, `{"game": %q, "cards": %s, "position": %s}`, game, record.Pool().Setup().Cards, record.State().Position())
		q, err := anygame.OpenQuestion(rulesets, anygame.File{Data: file}, anygame.Request{})
		gametest.Must(t, err)
		result, err := q.Solve(t.Context(), solve.Config{})
		gametest.Must(t, err)
		gametest.Equal(t, *result.Odds, "0") // no card deals damage
	}
}
