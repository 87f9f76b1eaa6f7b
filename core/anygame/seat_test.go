package anygame_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// afterMulligan returns all that the other seats get while the starting player replaces some cards.
func afterMulligan(t *testing.T, replaced int) (messages, logs string) {
	record, err := sampleMatchup(t, sharedboard.Ruleset()).StartRecord(1)
	gametest.Must(t, err)
	for !slices.Contains(record.State().Actions(), "keep") {
		gametest.Must(t, record.Play(record.State().Actions()[0]))
	}
	starter := record.State().ToAct()
	play := func(verb string) {
		legal := record.State().Actions()
		i := slices.IndexFunc(legal, func(action string) bool { return strings.HasPrefix(action, verb) })
		events, err := record.Apply(starter, legal[i])
		gametest.Must(t, err)
		for seat, seen := range events.BySeat() {
			if seat != starter {
				messages += fmt.Sprintf("%v: %#v\n", seat, seen)
			}
		}
	}
	for range replaced {
		play("replace")
	}
	play("keep")
	for _, seat := range []core.Player{starter.Opponent(), core.Onlooker} {
		logs += fmt.Sprintf("%#v\n", slices.Collect(record.LogFor(seat, 0)))
	}
	return messages, logs
}

func TestNobodyCanCountTheCardsOfAMulligan(t *testing.T) {
	messages, logs := afterMulligan(t, 0)
	gametest.Equal(t, strings.Count(messages, "has decided"), "2")
	for replaced := 1; replaced <= 4; replaced++ {
		gotMessages, gotLogs := afterMulligan(t, replaced)
		gametest.Equal(t, gotMessages, messages)
		gametest.Equal(t, gotLogs, logs)
	}
}

func openGame(t *testing.T, file string) anygame.Record {
	record, err := anygame.OpenRecord(rulesets, anygame.File{Data: []byte(file)}, anygame.Request{})
	gametest.Must(t, err)
	return record
}

func TestALogNamesASetCardOnlyToItsOwner(t *testing.T) {
	record := openGame(t, `{"game": "shardbound", "position": {"north": {"hand": ["Ember Hound"]}},
		"actions": ["set Ember Hound"]}`)
	for seat, want := range map[core.Player]bool{core.North: true, core.South: false, core.Onlooker: false, 9: false} {
		log := slices.Collect(record.LogFor(seat, 0))
		text, err := json.Marshal(log)
		gametest.Must(t, err)
		gametest.Equal(t, []any{len(log), strings.Contains(string(text), "Ember Hound")}, fmt.Sprint([]any{1, want}))
	}
}

func TestApplyPlaysForTheGivenPlayerAlone(t *testing.T) {
	for _, ruleset := range rulesets {
		record := openGame(t, `{"game": "`+ruleset.Name()+`", "position": {}}`)
		if _, err := record.Apply(core.North, "south: concede"); err == nil {
			t.Errorf("%s: North has conceded for South", ruleset.Name())
		}
		if _, err := record.Apply(core.Onlooker, "concede"); !errors.As(err, new(*anygame.IllegalMove)) {
			t.Errorf("%s: an onlooker's action gives %v", ruleset.Name(), err)
		}
		events, err := record.Apply(core.South, "concede")
		gametest.Must(t, err)
		gametest.Equal(t, []any{events[0].Text, record.Steps()}, "[South concedes: North wins 2]")
	}
}

func TestAnErrorDoesNotTellWhichCardsASavedGameHas(t *testing.T) {
	errorsWith := func(hidden string) (told []error) {
		record := openGame(t, `{"game": "shardbound",
			"cards": [{"name": "Hound", "level": 1}, {"name": "Titan", "level": 8}, {"name": "`+hidden+`", "level": 1}],
			"position": {"north": {"hand": ["Hound", "Titan"]}, "south": {"hand": ["`+hidden+`"]}}}`)
		for _, action := range []string{"summon Hond", "summon Titan", "summon Wyrm", "summon Wyrn", "summon Wyrm in"} {
			_, err := record.Apply(core.North, action)
			told = append(told, err)
		}
		return told
	}
	told := errorsWith("Wyrm")
	gametest.Equal(t, told, fmt.Sprint(errorsWith("Moth")))
	gametest.Equal(t, told[0], `"summon Hond" is no action that North can take; did you mean "summon Hound"?`)
	gametest.Equal(t, errors.As(told[1], new(*core.Refusal)), "true")
}

func TestAnOnlookersViewIsJSONThatReadsBack(t *testing.T) {
	views := []any{new(shardbound.View), new(wyrdstone.View), new(sharedboard.View)}
	for i, ruleset := range rulesets {
		record, err := sampleMatchup(t, ruleset).StartRecord(1)
		gametest.Must(t, err)
		text, err := record.State().View(core.Onlooker)
		gametest.Must(t, errors.Join(err, json.Unmarshal(text, views[i])))
		again, err := json.Marshal(views[i])
		gametest.Must(t, err)
		gametest.Equal(t, string(again), string(text))
		if !strings.HasPrefix(string(text), `{"viewer":"onlooker",`) || strings.Contains(string(text), `"hand":`) {
			t.Errorf("an onlooker sees %s", text)
		}
	}
}

func TestChanceDoesNotTellHowManyHiddenCardsFit(t *testing.T) {
	heard := func(hand string, seat core.Player) string {
		record := openGame(t, `{"game": "sharedboard", "cards": [{"name": "Page", "health": 1},
			{"name": "Call", "kind": "spell", "effects": [
				{"do": "deploy", "target": "own-hand", "filter": {"kind": "being"}, "random": 1}]}],
			"position": {"north": {"hand": ["Call", "Page", `+hand+`]}}}`)
		events, err := record.Apply(core.North, "play Call")
		gametest.Must(t, err)
		return fmt.Sprint(events.For(seat))
	}
	gametest.Equal(t, heard(`"Page", "Page"`, core.South), heard(`"Call", "Call"`, core.South))
	gametest.Equal(t, strings.Contains(heard(`"Page", "Page"`, core.North), "Chance picks one of 3"), "true")
}
