package conformance_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/audit/recorder"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/features"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

func FuzzProtocol(f *testing.F) {
	page, _ := os.ReadFile("../docs/protocol.md")
	var requests string
	for line := range strings.Lines(string(page)) {
		if request, found := strings.CutPrefix(line, "> "); found {
			requests += request
		}
	}
	corpus := gametest.NewCorpus(f, gametest.JSONPieces)
	corpus.Add([]byte(requests + `{"op":"view","player":"south"}
{"op":"preview","player":"north","action":"attack 1 at 1"}`))
	corpus.Add([]byte(`{"op":"start","game":"wyrdstone","seed":"1","north":{},"south":{}}
{"op":"check_deck","game":"sharedboard","deck":{},"collection":[]}`))
	for _, game := range games.All() {
		var saved struct {
			Position json.RawMessage
			Actions  []string
		}
		gametest.Must(f, json.Unmarshal(gametest.File(f, "../examples/records/"+game.Name+".json"), &saved))
		load := strictjson.Encode(map[string]any{"op": "load", "game": game.Name, "position": saved.Position})
		player, action := core.SplitMove(saved.Actions[0], core.North)
		apply := strictjson.Encode(map[string]any{"op": "apply", "player": player, "action": action})
		corpus.Add(fmt.Appendf(nil, "%s\n%s\n{\"op\":\"events\"}\n{\"op\":\"actions\"}", load, apply))
		corpus.Learn(gametest.File(f, "../testdata/format1/"+game.Name+"/position.json"))
	}
	subjects := conformance.References()
	f.Fuzz(func(t *testing.T, requests, edits []byte) {
		var replies bytes.Buffer
		if err := conformance.Serve(bytes.NewReader(corpus.Edited(requests, edits)), &replies, subjects...); err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(replies.Bytes()) {
			if !json.Valid(line) {
				t.Errorf("the reply %q is no JSON", line)
			}
		}
	})
}

var firstScenario = regexp.MustCompile(`(?s)\A.*?Scenario:.*?\n\n`)

func FuzzFeature(f *testing.F) {
	corpus := gametest.NewCorpus(f, gametest.LinePieces)
	for _, game := range games.All() {
		names, _ := fs.Glob(features.FS(), game.Name+"/*.feature")
		for _, name := range names {
			first := firstScenario.Find(ourgame.Must(fs.ReadFile(features.FS(), name)))
			corpus.Add(append([]byte("@"+game.Name+"\n"), first...))
		}
	}
	corpus.Add([]byte("\ufeff@shardbound\r\nFeature: F\r\nScenario: S\r\nGiven the cards:\r\n|name|power|\r\n|A 1..2|5|\r\n" +
		"And North's field is 2 x A 1 (defense, power change 3), _\r\nWhen North plays \"switch 1\"\r\nThen North's field has 2 cards\r\nAnd the game goes on\r\n"))
	f.Fuzz(func(t *testing.T, file, edits []byte) {
		file = corpus.Edited(file, edits)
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
	corpus := gametest.NewCorpus(f, gametest.JSONPieces)
	for _, game := range games.All() {
		corpus.Add(gametest.File(f, "../examples/records/"+game.Name+".json"))
		record := sampleRecords(game, 1, 0)[0]
		corpus.Learn([]byte(recorder.Line(record)))
		record.Seed = nil
		record.Actions = record.Actions[:4]
		record.Observed = nil
		corpus.Add([]byte(recorder.Line(record)))
	}
	corpus.Add([]byte(wrath(48, 40, 39, 37) + "\r\n{\n" + lancer("play Doom on own 1", `1 {"north": {"board": [{}]}}`)))
	f.Fuzz(func(t *testing.T, log, edits []byte) {
		config := conformance.AuditConfig{Written: len(edits)%2 == 1, Workers: 1}
		report := audit(t, config, string(corpus.Edited(log, edits)))
		if report.Games+report.Unreadable == 0 || report.Agreed+len(report.Differences) != report.Games {
			t.Errorf("a record is lost: %+v", report)
		}
	})
}
