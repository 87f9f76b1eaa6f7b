package anygame_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/gametest"
)

// The expected odds are worked out by hand.

var questionCards = map[string]string{
	"sharedboard": `[{"name": "Ox", "attack": 4, "health": 50}, {"name": "Filler", "cost": 9, "health": 1},
		{"name": "Dart", "kind": "spell", "effects": [{"do": "damage", "target": "opponent", "amount": 3}]},
		{"name": "Study", "kind": "spell", "effects": [{"do": "draw", "target": "owner", "amount": 1}]},
		{"name": "Seek", "kind": "spell", "effects": [{"do": "fetch", "target": "own-deck", "filter": {"kind": "spell", "limit": 1}}]},
		{"name": "Census", "kind": "spell", "effects": [{"do": "damage", "target": "opponent", "amount": 1, "count": {"read": "count", "of": "own-deck"}}]},
		{"name": "Volley", "kind": "spell", "effects": [{"do": "damage", "target": "enemies", "amount": 1, "random": 1, "repeat": 3}]},
		{"name": "Storm", "kind": "spell", "effects": [{"do": "damage", "target": "enemies", "amount": 1, "random": 1, "repeat": 20}]},
		{"name": "Gambler", "attack": 1, "health": 1, "effects": [{"when": "attack", "do": "damage", "target": "opponent", "count": {"roll": 6}}]}]`,
	"shardbound": `[{"name": "Thorn", "power": 100, "guard": 1, "effects": [{"when": "destroyed", "do": "destroy", "target": "enemy-creature"}]},
		{"name": "Spite", "power": 100, "guard": 1, "effects": [{"when": "destroyed", "do": "destroy", "target": "enemy-creatures"}]},
		{"name": "Peek", "kind": "spell", "effects": [{"do": "fetch", "target": "own-deck", "picks": 1, "filter": {"limit": 2}}]},
		{"name": "Recall", "kind": "spell", "effects": [{"do": "return", "target": "enemy-creature"}]}]`,
	"wyrdstone": `[{"name": "Dicer", "attack": 1, "health": 1, "effects": [{"when": "attack", "do": "damage", "target": "opponent", "count": {"roll": 4}}]}]`,
}

func withQuestionCards(game string) anygame.Request {
	return anygame.Request{Cards: []anygame.File{{Data: []byte(questionCards[game])}}}
}

func asked(t *testing.T, game, position string) anygame.Question {
	t.Helper()
	file := anygame.File{Data: fmt.Appendf(nil, `{"game": %q, "position": %s}`, game, position)}
	q, err := anygame.OpenQuestion(rulesets, file, withQuestionCards(game))
	gametest.Must(t, err)
	return q
}

func solvedFor(t *testing.T, game, position string) solve.Result[string] {
	t.Helper()
	result, err := asked(t, game, position).Solve(t.Context(), solve.Config{})
	gametest.Must(t, err)
	return result
}

func TestTheOddsAreExactWhereTheCasesCanBeCounted(t *testing.T) {
	for name, c := range map[string]struct {
		game, position string
		odds           float64
		condition      string
	}{
		"three rolls of two": {
			"sharedboard", `{"north": {"hand": ["Volley"]}, "south": {"life": 3, "board": [{"card": "Ox"}]}}`,
			1.0 / 8, "only if chance goes its way",
		},
		"a typed deck has no known order": {
			"sharedboard", `{"north": {"hand": ["Study"], "deck": ["Dart", "Filler", "Filler"]}, "south": {"life": 3}}`,
			1.0 / 3, "only if North draws Dart",
		},
		"a search meets either spell first": {
			"sharedboard", `{"north": {"hand": ["Seek"], "deck": ["Filler", "Dart", "Filler", "Volley"]},
				"south": {"life": 3, "board": [{"card": "Ox"}]}}`,
			1.0/2 + 1.0/2/8, "",
		},
		"a pick sees two of four": {
			"shardbound", `{"north": {"hand": ["Peek"], "deck": ["1/1", "2/2", "3/3", "Ember Bolt"]}, "south": {"core": 600}}`,
			1.0 / 2, "",
		},
	} {
		got := solvedFor(t, c.game, c.position)
		isExact := got.Wins == combat.Unknown && got.Odds != nil && got.Samples == 0 && !got.BestFound
		if !isExact || math.Abs(*got.Odds-c.odds) > 1e-12 || c.condition != "" && got.Condition != c.condition {
			t.Errorf("%s: %+v, want %v", name, got, c.odds)
		}
	}
}

func TestAPlayersOwnUnknownCardIsAnyOfTheirList(t *testing.T) {
	for game, c := range map[string]struct{ position, deck string }{
		"shardbound":  {`{"north": {"hand": ["?"]}, "south": {"core": 600}}`, `{"main": ["Ember Bolt", "Spite", "Thorn"]}`},
		"sharedboard": {`{"north": {"hand": ["?"]}, "south": {"life": 3}}`, `{"cards": ["Dart", "Ox", "Ox"]}`},
		"wyrdstone": {
			`{"north": {"energy": {"air": 3}, "scrolls": ["?"]}, "south": {"health": 4}}`,
			`{"school": "air", "scrolls": ["Bone Rat", "Storm Hawk", "Gust Wisp"]}`,
		},
	} {
		q, err := asked(t, game, c.position).WithDecks(&anygame.Deck{Data: []byte(c.deck)}, nil)
		gametest.Must(t, err)
		if got, _ := q.Solve(t.Context(), solve.Config{}); got.Odds == nil || math.Abs(*got.Odds-1.0/3) > 1e-12 {
			t.Errorf("%s: %+v, want a third", game, got)
		}
	}
}

func TestTooManyCasesAreSampled(t *testing.T) {
	got := solvedFor(t, "sharedboard", `{"north": {"hand": ["Storm"]}, "south": {"life": 11, "board": [{"card": "Ox"}]}}`)
	const want = (1 - 184756.0/(1<<20)) / 2 // more than half of 20 coins
	if got.Wins != combat.Unknown || got.Samples == 0 || *got.Low > want || *got.High < want || *got.High-*got.Low > 0.05 {
		t.Errorf("%+v, want an interval around %v", got, want)
	}
}

func TestARollIsKnownIfThePositionGivesChance(t *testing.T) {
	for chance := range 4 {
		position := fmt.Sprintf(`{"chance": "%d", "north": {"hand": ["Volley"]}, "south": {"life": 2, "board": [{"card": "Ox"}]}}`, chance)
		file := anygame.File{Data: fmt.Appendf(nil, `{"game": "sharedboard", "position": %s, "actions": ["play Volley"]}`, position)}
		record, err := anygame.OpenRecord(rulesets, file, withQuestionCards("sharedboard"))
		gametest.Must(t, err)
		gametest.Equal(t, solvedFor(t, "sharedboard", position).Wins == combat.Yes, fmt.Sprint(record.State().Outcome().Over()))
	}
}

func TestASureWinComesBeforeAShorterLuckyOne(t *testing.T) {
	got := solvedFor(t, "shardbound", `{"turn": 5, "north": {"hand": ["Ember Hound", "Scholar's Bargain"],
		"deck": ["Ember Bolt", "Whetstone"]}, "south": {"core": 600}}`)
	gametest.Equal(t, []any{got.Wins, got.Line, got.RestsOn}, "[yes [summon Ember Hound begin battle attack 1 directly] 0]")
}

func TestADeckThatIsLeftOutCannotBeCounted(t *testing.T) {
	const position = `{"north": {"hand": ["Census"]%s}, "south": {"life": 2}}`
	unknown := solvedFor(t, "sharedboard", fmt.Sprintf(position, ""))
	two := solvedFor(t, "sharedboard", fmt.Sprintf(position, `, "deck": ["?", "?"]`))
	empty := solvedFor(t, "sharedboard", fmt.Sprintf(position, `, "deck": []`))
	gametest.Equal(t, []any{unknown.Wins, unknown.Odds == nil, two.Wins, empty.Wins}, "[unknown true yes no]")
}

func TestALoadedGameIsNotWonByADeckThatWasLeftOut(t *testing.T) {
	for _, game := range []string{"shardbound", "sharedboard"} {
		ruleset, _ := anygame.Find(rulesets, game)
		for position, isWon := range map[string]bool{`{"turn": 3}`: false, `{"turn": 3, "south": {"deck": []}}`: true} {
			got, err := openPosition(t, ruleset, position, anygame.Request{}).State().Solve(t.Context(), solve.Config{})
			if err != nil || got.Wins != combat.No || (got.NextTurn != nil) != isWon {
				t.Errorf("%s %s: %+v, %v", game, position, got, err)
			}
		}
	}
}

func TestCombatHoldsInEveryCaseAndAgainstEveryChoice(t *testing.T) {
	for _, c := range []struct{ game, attacker, target, life, want string }{
		{"shardbound", "1000|2000|3000", "Thorn", "5000", "no 3900"},
		{"sharedboard", "Gambler|", "", "7", "unknown 0.167"},
		{"sharedboard", "Gambler", "", "6", "unknown 0.333"},
		{"sharedboard", "Gambler|Gambler", "", "4", "yes"},
		{"sharedboard", "Gambler|Gambler", "", "13", "unknown 0.083"},
		{"sharedboard", "Gambler", "", "8", "no"},
		{"wyrdstone", "Dicer", "", "5", "unknown 0.250"},
		// By Guard alone this is sure, but Thorn and Spite, two of 26 creatures, take the second attacker with them.
		{"shardbound", "1000000|5000", "facedown", "5000", "unknown 0.923"},
	} {
		ruleset, _ := anygame.Find(rulesets, c.game)
		pool, err := ruleset.NewPool(withQuestionCards(c.game))
		gametest.Must(t, err)
		q := combat.Question{Attacker: c.attacker, Target: c.target}
		gametest.Must(t, q.Life.UnmarshalJSON([]byte(c.life)))
		answer, err := pool.Arena().Ask(q)
		gametest.Must(t, err)
		a := answer.Common()
		got := a.Lethal.String()
		if damage, isKnown := a.TargetOwnerDamage.Get(); a.Odds != nil {
			got += fmt.Sprintf(" %.3f", *a.Odds)
		} else if isKnown {
			got += fmt.Sprint(" ", damage)
		}
		if got != c.want {
			t.Errorf("%v: %s (%s)", c, got, a.Verdict)
		}
	}
}

func TestCombatSaysWhichOptionReversesIt(t *testing.T) {
	ruleset, _ := anygame.Find(rulesets, "sharedboard")
	pool, _ := ruleset.NewPool(anygame.Request{})
	for target, want := range map[string]string{"2/3": "[no_strike_back=true]", "1/3": "[]"} {
		answer, _ := pool.Arena().Ask(combat.Question{Attacker: "3/2", Target: target, TryOptions: true})
		var options []string
		for _, other := range answer.Common().Alternatives {
			options = append(options, other.Option)
		}
		gametest.Equal(t, options, want)
	}
}

func TestAdviceSeesOnlyTheView(t *testing.T) {
	advice := func(hidden ...any) string {
		const position = `{"turn": 5, "north": {"field": [{"card": "Ember Hound"}], "deck": [%q]},
			"south": {"core": 500, "hand": [%q], "field": [{"card": %q, "position": "face-down"}], "traps": [{"card": %q}]}}`
		got, err := asked(t, "shardbound", fmt.Sprintf(position, hidden...)).Advise(t.Context(), sim.AdviceConfig{Effort: 20_000})
		gametest.Must(t, err)
		return fmt.Sprint(got)
	}
	gametest.Equal(t, advice("Ember Bolt", "Whetstone", "Cinder Pup", "Giant Snare"), advice("?", "Ember Bolt", "?", "Spiked Pit"))
}

func TestAHintIsOneOfTheCardsThatAPickOffers(t *testing.T) {
	ruleset, _ := anygame.Find(rulesets, "shardbound")
	record := openPosition(t, ruleset, `{"north": {"hand": ["Peek"], "deck": ["Cinder Pup", "Whetstone", "Ash Lancer", "Ember Hound"]}}`,
		withQuestionCards("shardbound"))
	gametest.Must(t, record.Play("cast Peek"))
	hint, err := record.Hint(1)
	gametest.Must(t, err)
	move, err := record.Suggest(search, 1)
	gametest.Must(t, err)
	if legal := record.State().Actions(); !slices.Contains(legal, hint.Action) || !slices.Contains(legal, move) {
		t.Errorf("%q and %q are not both among %q", hint.Action, move, legal)
	}
	gametest.Equal(t, strings.HasPrefix(hint.Reason, "It wins "), "true")
}
