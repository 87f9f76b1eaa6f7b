package conformance_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
)

func audit(tb testing.TB, config conformance.AuditConfig, records ...string) conformance.AuditReport {
	tb.Helper()
	log := conformance.Log{Name: "log", Reader: strings.NewReader(strings.Join(records, "\n"))}
	report, err := conformance.Audit(tb.Context(), config, log)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

// auditVerdict says of one record that it agrees, or after how many actions which rule is blamed.
func auditVerdict(t *testing.T, config conformance.AuditConfig, record string) string {
	t.Helper()
	report := audit(t, config, record)
	switch {
	case report.Unreadable > 0:
		return report.Err().Error()
	case len(report.Differences) == 0:
		return "agrees"
	}
	return fmt.Sprint(report.Differences[0].After, " ", cmp.Or(report.Differences[0].Rules...))
}

// record has the actions with commas between them, and each observation as "AFTER POSITION".
func record(game, start, actions string, observations ...string) string {
	list, _ := json.Marshal(slices.DeleteFunc(strings.Split(actions, ", "), func(a string) bool { return a == "" }))
	var observed []string
	for _, o := range observations {
		after, position, _ := strings.Cut(o, " ")
		observed = append(observed, fmt.Sprintf(`{"after": %s, "position": %s}`, after, position))
	}
	return fmt.Sprintf(`{"game": %q, %s, "actions": %s, "observed": [%s]}`, game, start, list, strings.Join(observed, ", "))
}

// In piercing, Power 1600 meets Guard 1100, so South takes 500.
func piercing(core int, actions string, observations ...string) string {
	return record("shardbound", fmt.Sprintf(`"position": {"turn": 3, "phase": "battle", `+
		`"north": {"field": [{"card": "Ash Lancer"}, {"card": "Ember Hound"}]}, `+
		`"south": {"core": %d, "field": [{"card": "Reef Skirmisher", "position": "defense"}]}}`, core), actions, observations...)
}

// In wrath, both mages have 40 health, and pass. Each observation is of both their healths.
func wrath(turn int, healths ...int) string {
	var observations []string
	for i, health := range healths {
		if health > 0 {
			observations = append(observations, fmt.Sprintf(`%d {"north": {"health": %d}, "south": {"health": %[2]d}}`, i+1, health))
		}
	}
	start := fmt.Sprintf(`"position": {"turn": %d, "north": {"health": 40}, "south": {"health": 40}}`, turn)
	return record("wyrdstone", start, strings.Repeat("pass, ", len(healths)), observations...)
}

func lancer(actions string, observations ...string) string {
	return record("sharedboard", `"position": {"turn": 7, "south": {"life": 6}, `+
		`"north": {"energy": 4, "hand": ["Iron Lancer", "Doom"], "board": [{"card": "Hill Giant"}]}}`, actions, observations...)
}

func TestAuditComparesWhatARecordGives(t *testing.T) {
	const attack = "attack 1 at 1"
	for _, c := range []struct{ name, record, want string }{
		{"nothing", piercing(8000, attack), "agrees"},
		{"one value", piercing(8000, attack, `1 {"south": {"core": 7500}}`), "agrees"},
		{"a wrong value", piercing(8000, attack, `1 {"south": {"core": 8000}}`), "1 SHARD-4.6"},
		{"a wrong zero", piercing(8000, attack, `1 {"south": {"core": 0}}`), "1 SHARD-4.6"},
		{"an empty list", piercing(8000, attack, `1 {"south": {"field": []}}`), "agrees"},
		{"a wrong empty list", piercing(8000, attack, `1 {"south": {"dust": []}}`), "1 SHARD-4.6"},
		{"names in any case", piercing(8000, attack, `1 {"south": {"dust": ["reef  skirmisher"]}}`), "agrees"},
		{"part of a creature", piercing(8000, "", `0 {"south": {"field": [{"card": "Reef Skirmisher"}]}}`), "agrees"},
		{"the outcome", piercing(500, attack, `1 {"outcome": {"result": "north-wins"}}`), "agrees"},
		{"an outcome too soon", piercing(501, attack, `1 {"outcome": {"result": "north-wins"}}`), "1 SHARD-4.6"},
		{"play after the end", piercing(500, attack+", attack 2 directly"), "1 SHARD-1.2"},
		{"a second attack", piercing(8000, attack+", attack 1 directly"), "1 SHARD-2.7"},
		{"the first of two", wrath(49, 40, 38, 35), "2 WYRD-7.1"},
		{"the Wrath as written", wrath(49, 40, 39, 37, 34), "agrees"},
		{"a Wrath too strong, seen late", wrath(48, 0, 0, 0, 0, 31), "5 WYRD-7.1"},
		{"a hand in any order", lancer("", `0 {"north": {"hand": ["Doom", "Iron Lancer"]}}`), "agrees"},
		{"a being for nothing", lancer("play Iron Lancer", `1 {"north": {"energy": 4}}`), "1 BOARD-4.1"},
		{"Battle Fever", lancer("play Iron Lancer, attack 2 directly"), "1 BOARD-5.3"},
		{"a blow of 5", lancer("attack 1 directly", `1 {"south": {"life": 1}}`), "agrees"},
	} {
		t.Run(c.name, func(t *testing.T) { gametest.Equal(t, auditVerdict(t, conformance.AuditConfig{}, c.record), c.want) })
	}
}

func TestAPilesOrderCountsWhereACardTakesTheFirstOfIt(t *testing.T) {
	const position = `"position": {"turn": 7, "north": {"hand": ["A", "B"]}}`
	for filter, isCompared := range map[string]bool{`{}`: false, `{"limit": 1}`: true} {
		cards := `"cards": [{"name": "A", "health": 1}, {"name": "B", "kind": "spell", "effects": [` +
			`{"do": "discard", "target": "own-hand", "filter": ` + filter + `}]}], `
		turned := record("sharedboard", cards+position, "", `0 {"north": {"hand": ["B", "A"]}}`)
		report := audit(t, conformance.AuditConfig{}, turned)
		if report.Unreadable > 0 || (len(report.Differences) > 0) != isCompared {
			t.Errorf("with the filter %s: %+v", filter, report)
		}
	}
}

func TestADifferenceIsNarratedFromTheLastObservation(t *testing.T) {
	d := audit(t, conformance.AuditConfig{}, "", wrath(48, 40, 0, 38)).Differences[0]
	gametest.Equal(t, fmt.Sprint(d.Game, d.File, d.Line, d.After), "1log2 3")
	gametest.Equal(t, d.Values, "[{north.health 39 38} {south.health 39 38}]")
	moves := slices.DeleteFunc(d.Narration, func(line string) bool { return strings.HasPrefix(line, " ") })
	gametest.Equal(t, moves, "[2. South: pass 3. North: pass]")
}

func TestTheWrittenLevelGoesOnFromTheObservedValues(t *testing.T) {
	written := conformance.AuditConfig{Written: true}
	belowZero := piercing(100, "attack 1 at 1", `1 {"south": {"core": -400}}`)
	gametest.Equal(t, audit(t, conformance.AuditConfig{}, belowZero).Differences[0].Rules[0], "SHARD-R17")
	report := audit(t, written, belowZero)
	gametest.Equal(t, []any{report.Err(), report.Agreed, report.Guesses[0].Option}, "[<nil> 1 core_below_zero=true]")

	// This engine caps Core at 8000, and then loses 800 in a fight.
	capped := func(core int) string {
		start := `"position": {"turn": 3, "north": {"hand": ["Dawn Acolyte"], "field": [{"card": "Cinder Pup"}]}, ` +
			`"south": {"field": [{"card": "Reef Skirmisher"}]}}`
		seen := `{"north": {"core": %d, "field": [%s, {"card": "Dawn Acolyte"}]}, ` +
			`"south": {"core": 8000, "field": [{"card": "Reef Skirmisher"}]}}`
		return record("shardbound", start, "summon Dawn Acolyte, begin battle, attack 1 at 1",
			"2 "+fmt.Sprintf(seen, 8000, `{"card": "Cinder Pup"}`), "3 "+fmt.Sprintf(seen, core, "{}"))
	}
	report = audit(t, written, capped(7200))
	gametest.Equal(t, []any{report.Err(), report.Agreed, report.Guesses[0].Option}, "[<nil> 1 core_capped=true]")
	d := audit(t, written, capped(7100)).Differences[0]
	gametest.Equal(t, fmt.Sprint(d.Rules[0], d.Values), "SHARD-4.4[{north.core 7200 7100}]")
	gametest.Equal(t, auditVerdict(t, written, wrath(49, 40, 38)), "2 WYRD-7.1")
}

func TestNoRulingExcusesPlayAfterAnEndThatTheRecordShows(t *testing.T) {
	bear := `"position": {"turn": 5, "north": {"lanes": [{"card": "Cave Bear"}]}, "south": {"health": 3}}`
	giant := `"position": {"turn": 7, "north": {"board": [{"card": "Hill Giant"}]}, "south": {"life": 2}}`
	for game, want := range map[string]string{
		piercing(100, "attack 1 at 1, end turn"):                                           "1 SHARD-1.2",
		record("sharedboard", giant, "attack 1 directly, end turn"):                        "1 BOARD-1.4",
		record("wyrdstone", bear, "pass, pass", `1 {"south": {"health": 0}}`):              "1 WYRD-8.1",
		record("wyrdstone", bear, "pass, pass", `1 {"outcome": {"result": "north-wins"}}`): "1 WYRD-8.1",
	} {
		gametest.Equal(t, auditVerdict(t, conformance.AuditConfig{Written: true}, game), want)
	}
}

func TestWhatARecordMayHaveLeftOutIsSaid(t *testing.T) {
	start := `"position": {"turn": 3, "phase": "battle", "north": {"field": [{"card": "Ember Hound"}]}, ` +
		`"south": {"traps": [{"card": "Spiked Pit"}]}}`
	undeclined := record("shardbound", start, "attack 1 directly", `1 {"south": {"core": 6300}}`)
	d := audit(t, conformance.AuditConfig{}, undeclined).Differences[0]
	gametest.Equal(t, strings.Contains(d.Message, "South still has a choice to make"), "true")

	var notes []string
	config := conformance.AuditConfig{Ignore: []string{"BOARD-5.3"}, Options: []string{"lanes=4"}}
	config.Note = func(note string) { notes = append(notes, note) }
	audit(t, config, lancer("play Iron Lancer, attack 2 directly, end turn"))
	gametest.Equal(t, notes, "[game 1 (log, line 1) has 2 actions that cannot be followed, the first after 1 "+
		"the options of Wyrdstone are not used, since no record is of that game]")
}

func TestTheWrittenLevelGoesOnPastAnIdleQuestionAboutATrap(t *testing.T) {
	start := `"position": {"turn": 3, "north": {"hand": ["Ember Hound"]}, "south": {"traps": [{"card": "Giant Snare"}]}}`
	asked := record("shardbound", start, "summon Ember Hound, south: decline, begin battle, attack 1 directly",
		`4 {"south": {"core": 6300}}`)
	report := audit(t, conformance.AuditConfig{Written: true}, asked)
	gametest.Equal(t, []any{report.Verdict, report.Guesses[0].Point, report.Compared, report.CutShort}, "[inconclusive SHARD-R19:asked-if-able 1 0]")
}

func TestAuditIgnoresWhatTheUserKnowsOf(t *testing.T) {
	weak := func(second int) string {
		return piercing(8000, "attack 1 at 1, attack 2 directly",
			`1 {"south": {"core": 8000}}`, fmt.Sprintf(`2 {"south": {"core": %d}}`, second))
	}
	config := conformance.AuditConfig{Ignore: []string{"SHARD-4.6"}}
	report := audit(t, config, weak(6300))
	gametest.Equal(t, fmt.Sprint(report.Err(), report.Ignored), "<nil> 1")
	gametest.Equal(t, auditVerdict(t, config, weak(6400)), "2 SHARD-4.10")
}

func TestAuditNamesTheOptionThatARecordIsPlayedBy(t *testing.T) {
	early := wrath(49, 39, 37, 34) // the Wrath opens the turn
	d := audit(t, conformance.AuditConfig{}, early).Differences[0]
	gametest.Equal(t, fmt.Sprint(d.Rules[:1], d.Undecided, strings.Contains(d.Message, "wrath_first=true")), "[WYRD-R7] true true")
	gametest.Equal(t, auditVerdict(t, conformance.AuditConfig{Options: []string{"wrath_first=true"}}, early), "agrees")
	gametest.Equal(t, auditVerdict(t, conformance.AuditConfig{}, `{"options": {"wrath_first": true}, `+early[1:]), "agrees")
	report := audit(t, conformance.AuditConfig{Written: true}, early)
	gametest.Equal(t, fmt.Sprint(report.Err(), report.Undecided, report.Guesses[0].Option), "<nil> 0wrath_first=true")

	// From turn 50 on, that cannot be told from a Wrath that is one too strong.
	report = audit(t, conformance.AuditConfig{}, wrath(50, 38))
	gametest.Equal(t, report.Differences[0].Rules[:2], "[WYRD-R7 WYRD-7.1]")
}

func TestOneBugInManyGamesIsOneRow(t *testing.T) {
	var records []string
	for i := range 600 {
		seen := 7500
		if i%2 == 1 {
			seen = 8000 - i
		}
		records = append(records, piercing(8000, "attack 1 at 1", fmt.Sprintf(`1 {"south": {"core": %d}}`, seen)))
	}
	one := audit(t, conformance.AuditConfig{Workers: 1}, records...)
	gametest.Equal(t, one.ByRule, "[{SHARD-4.6 300 Game 2 (log, line 2), after 1 action: "+
		"Power 1600 meets 1100, so South's core should be 7500, and is 7999.}]")
	gametest.Equal(t, audit(t, conformance.AuditConfig{Workers: 7}, records...), fmt.Sprint(one))
	for rule, isExercised := range map[core.RuleID]bool{"SHARD-4.6": true, "SHARD-4.12": false} {
		if slices.Contains(one.Exercised, rule) != isExercised || slices.Contains(one.Unexercised, rule) == isExercised {
			t.Errorf("%s: exercised are %v", rule, one.Exercised)
		}
	}
}

func TestCardsAreGivenOnceForAllRecords(t *testing.T) {
	sheet := anygame.File{Name: "cards.csv", Data: []byte("name,power,guard,keywords\nAsh Lancer,1900,0,piercing\n")}
	stronger := piercing(8000, "attack 1 at 1", `1 {"south": {"core": 7200}}`)
	gametest.Equal(t, audit(t, conformance.AuditConfig{Cards: []anygame.File{sheet}}, stronger, stronger).Agreed, "2")
}

func TestAnUnreadableRecordIsNamedAndStopsNoOther(t *testing.T) {
	good := wrath(49, 40)
	for bad, want := range map[string]string{
		good[:len(good)-9]:               "",
		"[" + good + "]":                 "one record a line",
		"turn 49: pass":                  "",
		`{"actions": []}`:                `needs a "game"`,
		`{"game": "wyrdston"}`:           `"wyrdstone"`,
		piercing(8000, "atack 1"):        "actions[0]",
		piercing(8000, "", "1 {}"):       "observed[0]",
		piercing(8000, "", `0 {"x": 1}`): "observed[0].position",
		piercing(8000, "", `0 {"north": {"hand": ["Ash Lancr"]}}`):    `"Ash Lancer"`,
		piercing(500, "attack 1 at 1, end turn, atack"):               "actions[2]",
		`{"note": "` + strings.Repeat("x", 16<<20) + `", ` + good[1:]: "16 MiB",
	} {
		var told []string
		config := conformance.AuditConfig{Unreadable: func(err error) { told = append(told, err.Error()) }}
		report := audit(t, config, good, bad, good)
		if report.Agreed != 2 || len(told) != 1 || !strings.HasPrefix(told[0], "log: line 2") || !strings.Contains(told[0], want) {
			t.Errorf("%.80s: %d agree, and the errors are %.300q", bad, report.Agreed, told)
		}
	}
}
