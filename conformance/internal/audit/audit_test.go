package audit_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/audit"
	"github.com/duelrules/duelrules/conformance/internal/audit/recorder"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/sharedboard"
)

// run audits some records at the written level, and returns the differences that fail.
func run(t *testing.T, records ...string) (result audit.Report, failures []report.GameDifference) {
	config := audit.Config{
		Games:      games.All(),
		ChecksOf:   func(game *undertest.Game) audit.Checks { return games.ChecksOf(game) },
		Written:    true,
		Workers:    2,
		Differs:    func(d report.GameDifference) { failures = append(failures, d) },
		Unreadable: func(err error) { t.Error(err) },
		Note:       func(string) {},
		Progress:   func(int) {},
	}
	log := audit.Log{Name: "log", Reader: strings.NewReader(strings.Join(records, "\n"))}
	return ourgame.Must(audit.Run(t.Context(), config, []audit.Log{log})), failures
}

// summary has the games that agreed, failed and were cut short, the options, and the points that are undecided.
func summary(r audit.Report) string {
	words := []string{fmt.Sprint(r.Agreed, "/", r.Failed, "/", r.CutShort)}
	for _, o := range r.Engines[0].Adopted {
		words = append(words, o.Name+"="+o.Value)
	}
	for _, g := range r.Engines[0].Undecided {
		words = append(words, fmt.Sprint(g.Point, g.Values))
	}
	for _, g := range r.Engines[0].Distant {
		words = append(words, "distant "+g.Point)
	}
	return strings.Join(words, " ")
}

func TestItKeepsLookingAfterAValueThatItCannotTakeOver(t *testing.T) {
	_, failures := run(t, `{"game": "sharedboard", "position": {"turn": 5, "north": {"energy": 1, "board": [{"card": "Field Medic"}]}},
		"actions": ["north: activate 1", "south: attack 99 directly", "north: end turn"],
		"observed": [{"after": 1, "position": {"north": {"life": 31}}},
		{"after": 3, "position": {"south": {"life": -50}, "outcome": {"result": "unfinished"}}}]}`)
	gametest.Equal(t, []any{failures[0].After, failures[0].Rules[0], strings.Contains(failures[0].Message, "-50 life")}, "[1 BOARD-3.1 true]")
}

func TestTheInvariantsHoldWhereAGameCannotBeFollowed(t *testing.T) {
	decks := games.All()[0].SampleDecks()
	fusion := fmt.Sprintf(`{"game": "shardbound", "decks": {"north": %s, "south": %s},
		"actions": ["north: cast Shard Fusion for Twin-Flame Cerberus", "north: %%s"]}`, decks[0], decks[1])
	result, _ := run(t, fmt.Sprintf(fusion, "end turn"))
	gametest.Equal(t, []any{summary(result), len(result.Engines[0].Unclear)}, "[0/0/1 SHARD-R29:own-chance[extra cast] 1]")
	_, failures := run(t, fmt.Sprintf(fusion, "attack 1 directly"))
	gametest.Equal(t, failures[0].Rules, "[SHARD-2.9]")
}

func TestAStrikeIsHeldToItsAttack(t *testing.T) {
	result, _ := run(t, `{"game": "wyrdstone", "position": {"turn": 5, "north": {"lanes": [{"card": "Cave Bear"}]}},
		"actions": ["pass"], "observed": [{"after": 1, "position": {"south": {"health": 20}}}]}`)
	gametest.Equal(t, summary(result), "0/1/0")
}

func TestARollIsFoundByWhatItHasDone(t *testing.T) {
	const gamble = `{"game": "shardbound", "cards": [{"name": "Imp", "power": 100}, {"name": "Gamble", "kind": "spell", "effects": [
		{"do": "damage", "target": "opponent", "amount": 100, "count": {"roll": 6}}, {"do": "draw", "target": "owner", "amount": 1, "optional": true}]}],
		"position": {"turn": 3, "north": {"hand": ["Gamble"], "deck": ["Imp"]}}, "actions": ["cast Gamble", "accept"],
		"observed": [{"after": 1, "position": {"turn": 3, "active": "north", "north": {"core": 8000, "field": []}, "south": {"core": %d, "field": []}}}]}`
	for left := 7400; left < 8000; left += 100 {
		result, _ := run(t, fmt.Sprintf(gamble, left))
		gametest.Equal(t, summary(result), "1/0/0")
	}
	result, _ := run(t, fmt.Sprintf(gamble, 7300))
	gametest.Equal(t, summary(result), "0/0/1 SHARD-R29:own-chance[core]")
}

func TestADoubtEndsWithTheObservationThatSettlesIt(t *testing.T) {
	// The attack's excess reaches the player, which is a reading. Nothing explains a loss after it.
	const record = `{"game": "sharedboard", "position": {"turn": 7, "north": {"energy": 3, "hand": ["Iron Lancer"], "board": [{"card": "Hill Giant"}]},
		"south": {"life": 20, "board": [{"card": "Village Recruit"}]}}, "actions": ["attack 1 at 1", "play Iron Lancer"], "observed": [
		{"after": 1, "position": {"north": {"life": 30, "energy": 3, "board": [{"card": "Hill Giant", "damage": 1}]}, "south": {"life": 18, "board": []}}},
		{"after": 2, "position": {"south": {"life": %d}}}]}`
	result, _ := run(t, fmt.Sprintf(record, 18))
	gametest.Equal(t, summary(result), "0/0/0 BOARD-R11:no-excess[life]")
	result, _ = run(t, fmt.Sprintf(record, 17))
	gametest.Equal(t, result.Failed, "1")
}

func TestAnOptionNeedsEveryRecord(t *testing.T) {
	const record = `{"game": "wyrdstone", "position": {"turn": 49, "north": {"health": 40}}, "actions": ["pass"],
		"observed": [{"after": 1, "position": {"north": {"health": %d, "lanes": []}, "south": {"lanes": []}}}]}`
	early, usual := fmt.Sprintf(record, 39), fmt.Sprintf(record, 40)
	result, _ := run(t, early, early)
	gametest.Equal(t, summary(result), "2/0/0 wrath_first=true")
	result, _ = run(t, early, usual)
	gametest.Equal(t, summary(result), "1/0/0 WYRD-R7:turn-end[health]")
}

func TestAnEngineThatPlaysByAnOptionAgrees(t *testing.T) {
	for _, game := range games.All() {
		var choices []settings.Choices
		for _, option := range game.Options.All {
			if !option.IsNumber() && option.Ruling.IsRuling() {
				choices = append(choices, settings.Choices{option.Name: "true"})
			}
		}
		for _, options := range gametest.Sample(choices, 4, 0) {
			r := recorder.New(game, game.NewEngine())
			r.Setup.Options, r.Every = options.JSON(), 1
			var records []string
			for seed := range uint64(2) {
				record := ourgame.Must(r.Play(seed))
				record.Seed = nil
				records = append(records, recorder.Line(record))
			}
			if result, failures := run(t, records...); result.Agreed != 2 {
				t.Errorf("%s %v: %s %v", game.Name, options, summary(result), failures)
			}
		}
	}
}

func TestADeckThatBreaksOnlyARulingIsFollowed(t *testing.T) {
	withDeck := func(change func(*sharedboard.Deck)) string {
		north, south := sharedboard.SampleDecks()
		change(&north)
		decks := map[string]json.RawMessage{"north": strictjson.Encode(north), "south": strictjson.Encode(south)}
		result, _ := run(t, fmt.Sprintf(`{"game": "sharedboard", "decks": %s, "actions": ["north: go first"]}`, strictjson.Encode(decks)))
		return summary(result)
	}
	gametest.Equal(t, withDeck(func(d *sharedboard.Deck) { d.Heroic = "" }), "1/0/0 heroic_optional=true")
	gametest.Equal(t, withDeck(func(d *sharedboard.Deck) { d.Sharedboard = d.Sharedboard[:2] }), "0/0/0 BOARD-R6[decks]")
	gametest.Equal(t, withDeck(func(d *sharedboard.Deck) { d.Hero = "" }), "0/1/0")
}

func TestADifferenceAfterALongGapIsOnlyItsRecords(t *testing.T) {
	result, _ := run(t, `{"game": "sharedboard", "position": {"turn": 7, "north": {"deck": ["Doom"], "board": [{"card": "Hill Giant"}]},
		"south": {"life": 20, "deck": ["Doom"], "board": [{"card": "Village Recruit"}]}}, "actions": ["attack 1 at 1", "end turn", "end turn"],
		"observed": [{"after": 3, "position": {"south": {"life": 17, "board": []}}}]}`)
	gametest.Equal(t, []any{len(result.Engines[0].Undecided), len(result.Engines[0].Distant), len(result.Engines[0].Unclear)}, "[0 1 1]")
}

func TestALogOfWholePositionsMayLeaveOutWhatIsEmpty(t *testing.T) {
	const record = `{"game": "shardbound", "position": {"turn": 3, "north": {"field": [{"card": "Ember Hound"}]},
		"south": {"traps": [{"card": "Spiked Pit"}]}}, "actions": ["begin battle", "attack 1 directly", "decline"], "observed": [
		{"after": 0, "position": {"turn": 3, "active": "north", "north": %[1]s, "south": {"core": 8000, "traps": [{"card": "Spiked Pit"}]}}},
		{"after": 1, "position": {"turn": 3, "active": "north", "north": %[1]s, "south": {"core": 8000, "traps": [{"card": "Spiked Pit"}]}}},
		{"after": 3, "position": {%[2]s "north": %[1]s, "south": {"core": 6300}}}]}`
	const north = `{"core": 8000, "field": [{"card": "Ember Hound"}]}`
	_, failures := run(t, fmt.Sprintf(record, north, `"turn": 3, "active": "north",`))
	gametest.Equal(t, failures[0].Rules[0], "SHARD-6.6")
	result, _ := run(t, fmt.Sprintf(record, north, ""))
	gametest.Equal(t, summary(result), "1/0/0")
}
