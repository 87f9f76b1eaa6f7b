package games_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/board"
	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/generate"
	"github.com/duelrules/duelrules/internal/protocol"
	"github.com/duelrules/duelrules/internal/session"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/suite"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

var quiet = games.Request{Note: func(string) {}}

func seedFiles(f *testing.F, patterns ...string) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(filepath.Join("..", "..", pattern))
		for _, path := range paths {
			f.Add(gametest.File(f, path))
		}
	}
}

func FuzzCreature(f *testing.F) {
	f.Add("1,700/1000,+500 piercing", "Coral Bulwark,def")
	f.Add("4/10 | _ | Keeper of the Heights", "Phoenix|3/4 stunned")
	f.Add("3/2,aerial", "Crypt Rat guard")
	f.Add("1700", "facedown")
	var arenas []combat.Arena
	for _, game := range games.All() {
		pool, _ := games.Open(game, quiet)
		arenas = append(arenas, pool.Arena)
	}
	f.Fuzz(func(t *testing.T, attacker, target string) {
		for _, arena := range arenas {
			if a, err := arena.Ask(combat.Question{Attacker: attacker, Target: target}); err == nil && (a.Verdict == "" || len(a.Rules) == 0) {
				t.Errorf("an answer without a verdict or a rule: %+v", a)
			}
		}
	})
}

func parsesBack[A core.Action](t *testing.T, g core.Game[A], text string) {
	if action, err := g.ParseAction(text); err == nil {
		if again, err := g.ParseAction(action.String()); err != nil || again != action {
			t.Errorf("%q reads as %q, and that as %q, %v", text, action, again, err)
		}
		_ = g.CloneInto(nil).Apply(g.ToAct(), action)
	}
}

func FuzzAction(f *testing.F) {
	for _, text := range []string{`summon "Lich Queen" sacrificing 1 2`, "cast Freeze on enemy 9", "activate hero ability 2 for Doom", "attack 1 at 2", "wait 60", "spring 1 on own 2"} {
		f.Add(text)
	}
	shard, _ := shardbound.Load(nil, shardbound.Options{}, shardbound.Position{North: shardbound.Binder{Hand: []string{"Whirlwind", "Lich Queen", "Undertow"}}})
	wyrd, _ := wyrdstone.Load(nil, wyrdstone.Options{}, wyrdstone.Position{North: wyrdstone.Mage{Energy: wyrdstone.Energy{Water: 9}, Scrolls: []string{"Freeze", "Ice Wall"}}})
	shared, _ := sharedboard.Load(nil, sharedboard.Options{}, sharedboard.Position{North: sharedboard.Side{Hero: "Oszek the Gravecaller", Energy: 9, Hand: []string{"Doom"}}})
	f.Fuzz(func(t *testing.T, text string) {
		parsesBack(t, shard, text)
		parsesBack(t, wyrd, text)
		parsesBack(t, shared, text)
	})
}

type cardSet[Card, Cards any] interface {
	All() []Card
	With(...Card) (Cards, error)
	Parse([]byte) ([]Card, []string, error)
}

func readsBack[Card any, Cards cardSet[Card, Cards]](t *testing.T, none Cards, file []byte) {
	added, _, err := none.Parse(file)
	if err != nil {
		return
	}
	cards, err := none.With(added...)
	if err != nil {
		t.Fatalf("Parse passes what With refuses: %v", err)
	}
	written := spec.JSON(cards.All())
	if again, _, err := none.Parse(written); err != nil || !bytes.Equal(spec.JSON(again), written) {
		t.Errorf("%s does not read back: %v", written, err)
	}
	for _, card := range cards.All() {
		_ = board.FaceOf(card)
	}
}

func FuzzCardFile(f *testing.F) {
	seedFiles(f, "testdata/three-*", "testdata/format1/*/cards.*")
	shard, _ := shardbound.NewCards()
	wyrd, _ := wyrdstone.NewCards()
	shared, _ := sharedboard.NewCards()
	f.Fuzz(func(t *testing.T, file []byte) {
		readsBack(t, shard, file)
		readsBack(t, wyrd, file)
		readsBack(t, shared, file)
	})
}

func FuzzDeckList(f *testing.F) {
	seedFiles(f, "*/samples/*.txt")
	f.Add([]byte("School: air\nCounts: fire 6, air 30\nEnergy: fire 2\nCapacity: 40"))
	f.Fuzz(func(_ *testing.T, file []byte) {
		if d, _, err := shardbound.SampleCards().ParseDeck(file); err == nil {
			if m, err := shardbound.NewMatchup(nil, shardbound.Options{}, d, d); err == nil {
				m.Start(1, nil)
			}
		}
		if d, _, err := wyrdstone.SampleCards().ParseDeck(file); err == nil {
			if m, err := wyrdstone.NewMatchup(nil, wyrdstone.Options{}, d, d); err == nil {
				m.Start(1, nil)
			}
		}
		if d, _, err := sharedboard.SampleCards().ParseDeck(file); err == nil {
			if m, err := sharedboard.NewMatchup(nil, sharedboard.Options{}, d, d); err == nil {
				m.Start(1, nil)
			}
		}
	})
}

// Whatever position loads must be playable, drawable and savable.
func FuzzPosition(f *testing.F) {
	seedFiles(f, "examples/positions/*.json", "testdata/format1/*/position.json")
	f.Fuzz(func(t *testing.T, file []byte) {
		s, err := session.Parse(file, quiet)
		if err != nil {
			return
		}
		dice := core.Chance(len(file))
		for step := 0; step < 6 && !s.Outcome().Over(); step++ {
			if _, legal := s.Legal(); len(legal) == 0 || s.Apply(generate.Pick(&dice, legal)) != nil {
				t.Fatalf("stuck at %s", s.Position())
			}
			if err := s.Game.NewEngine().Load(s.Setup(), s.Position()); err != nil {
				t.Fatalf("%s does not load: %v", s.Position(), err)
			}
		}
		_ = board.Draw(s, nil) + board.Menu(s, true)
	})
}

func FuzzProtocol(f *testing.F) {
	page, _ := os.ReadFile("../../docs/protocol.md")
	var requests string
	for line := range strings.Lines(string(page)) {
		if request, found := strings.CutPrefix(line, "> "); found {
			requests += request
		}
	}
	f.Add(requests + `{"op":"view","player":"south"}` + "\n" + `{"op":"preview","player":"north","action":"attack 1 at 1"}`)
	f.Add(`{"op":"start","game":"wyrdstone","seed":"1","north":{},"south":{}}` + "\n" + `{"op":"check_deck","game":"sharedboard","deck":{},"collection":[]}`)
	var subjects []spec.Subject
	for _, game := range games.All() {
		subjects = append(subjects, game.Reference(nil))
	}
	f.Fuzz(func(t *testing.T, requests string) {
		var replies bytes.Buffer
		if err := protocol.Serve(strings.NewReader(requests), &replies, subjects); err != nil {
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
