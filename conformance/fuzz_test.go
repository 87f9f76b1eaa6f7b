package conformance_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/audit/recorder"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/internal/gametest"
)

func FuzzProtocol(f *testing.F) {
	page, _ := os.ReadFile("../docs/protocol.md")
	var requests string
	for line := range strings.Lines(string(page)) {
		if request, found := strings.CutPrefix(line, "> "); found {
			requests += request
		}
	}
	f.Add(
		requests + `{"op":"view","player":"south"}` + "\n" + `{"op":"preview","player":"north","action":"attack 1 at 1"}`)
	f.Add(
		`{"op":"start","game":"wyrdstone","seed":"1","north":{},"south":{}}` + "\n" + `{"op":"check_deck","game":"sharedboard","deck":{},"collection":[]}`)
	subjects := conformance.References()
	f.Fuzz(func(t *testing.T, requests string) {
		var replies bytes.Buffer
		if err := conformance.Serve(strings.NewReader(requests), &replies, subjects...); err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(replies.Bytes()) {
			if !json.Valid(line) {
				t.Errorf("the reply %q is no JSON", line)
			}
		}
	})
}

func FuzzFeature(f *testing.F) {
	f.Add([]byte("\ufeff@shardbound\r\nFeature: F\r\nScenario: S\r\nGiven the cards:\r\n|name|power|\r\n|A 1..2|5|\r\n" +
		"And North's field is 2 x A 1 (defense, power change 3), _\r\nWhen North plays \"switch 1\"\r\nThen North's field has 2 cards\r\nAnd the game goes on\r\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if scenarios, err := suite.ReadFile("f.feature", file, games.All()); err == nil {
			suite.Run(scenarios[:1], scenarios[0].Game.Reference(nil), func(r suite.Result) bool {
				if r.Err != nil && strings.Contains(r.Err.Error(), "runtime error") {
					t.Error(r.Explain())
				}
				return true
			})
		}
	})
}

func FuzzRecords(f *testing.F) {
	for _, game := range games.All() {
		f.Add(gametest.File(f, "../examples/records/"+game.Name+".json"), false)
		record := sampleRecords(game, 1, 0)[0]
		record.Seed = nil
		f.Add([]byte(recorder.Line(record)), true)
	}
	f.Add([]byte(wrath(48, 40, 39, 37)+"\r\n{\n"+lancer("play Doom on own 1", `1 {"north": {"board": [{}]}}`)), true)
	f.Fuzz(func(t *testing.T, log []byte, written bool) {
		report := audit(t, conformance.AuditConfig{Written: written}, string(log))
		if report.Games+report.Unreadable == 0 || report.Agreed+len(report.Differences) != report.Games {
			t.Errorf("a record is lost: %+v", report)
		}
	})
}
