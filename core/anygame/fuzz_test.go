package anygame_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

var rulesets = []anygame.Ruleset{shardbound.Ruleset(), wyrdstone.Ruleset(), sharedboard.Ruleset()}

func eachFile(f *testing.F, use func([]byte), patterns ...string) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(filepath.Join("..", "..", pattern))
		for _, path := range paths {
			use(gametest.File(f, path))
		}
	}
}

func FuzzCreature(f *testing.F) {
	f.Add("1,700/1000,+500 piercing", "Coral Bulwark,def")
	f.Add("4/10 | _ | Keeper of the Heights", "Phoenix|3/4 stunned")
	f.Add("3/2,aerial", "Crypt Rat guard")
	f.Add("1700", "facedown")
	f.Add("3/2,+2/+1 | 1/1", "2/5,wounds=2,guard | 1/1 burrow")
	var arenas []anygame.Arena
	for _, ruleset := range rulesets {
		pool, _ := ruleset.NewPool(anygame.Request{})
		arenas = append(arenas, pool.Arena())
	}
	f.Fuzz(func(t *testing.T, attacker, target string) {
		for _, arena := range arenas {
			if a, err := arena.Ask(
				combat.Question{Attacker: attacker, Target: target}); err == nil && (a.Common().Verdict == "" || len(a.Common().Rules) == 0) {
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
	for _, text := range []string{
		`summon "Lich Queen" sacrificing 1 2`, "cast Freeze on enemy 9", "activate hero ability 2 for Doom",
		"attack 1 at 2", "wait 60", "spring 1 on own 2",
	} {
		f.Add(text)
	}
	shard, _ := shardbound.Load(nil, shardbound.Options{}, shardbound.Position{
		North: shardbound.Binder{Hand: []string{"Whirlwind", "Lich Queen", "Undertow"}},
	})
	wyrd, _ := wyrdstone.Load(nil, wyrdstone.Options{}, wyrdstone.Position{
		North: wyrdstone.Mage{Energy: wyrdstone.Energy{Water: 9}, Scrolls: []string{"Freeze", "Ice Wall"}},
	})
	shared, _ := sharedboard.Load(nil, sharedboard.Options{}, sharedboard.Position{
		North: sharedboard.Side{Hero: "Oszek the Gravecaller", Energy: 9, Hand: []string{"Doom"}},
	})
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

func readsBack[Card interface{ Text() string }, Cards cardSet[Card, Cards]](t *testing.T, none Cards, file []byte) {
	added, _, err := none.Parse(file)
	if err != nil {
		return
	}
	cards, err := none.With(added...)
	if err != nil {
		t.Fatalf("Parse passes what With refuses: %v", err)
	}
	written := strictjson.Encode(cards.All())
	if again, _, err := none.Parse(written); err != nil || !bytes.Equal(strictjson.Encode(again), written) {
		t.Errorf("%s does not read back: %v", written, err)
	}
	for _, card := range cards.All() {
		_ = card.Text()
	}
}

func FuzzCardFile(f *testing.F) {
	corpus := gametest.NewCorpus(f, gametest.JSONPieces)
	eachFile(f, corpus.Add, "testdata/three-*", "testdata/format1/*/cards.csv")
	corpus.Add([]byte("Mine\nName;Type;Level/Rank;Cost;ATK;DEF;HP\nA;Minion;;1;1.800;2;3\nB;Spell;;;;;\nTotal;;;;1;2;3"))
	eachFile(f, func(file []byte) {
		var set struct{ Cards []json.RawMessage }
		gametest.Must(f, json.Unmarshal(file, &set))
		for _, card := range set.Cards {
			corpus.Add(fmt.Appendf(nil, "[%s]", card))
		}
	}, "testdata/cards/*.json")
	eachFile(f, corpus.Learn, "*/samples/cards.json")
	shard, _ := shardbound.NewCards()
	wyrd, _ := wyrdstone.NewCards()
	shared, _ := sharedboard.NewCards()
	f.Fuzz(func(t *testing.T, file, edits []byte) {
		file = corpus.Edited(file, edits)
		readsBack(t, shard, file)
		readsBack(t, wyrd, file)
		readsBack(t, shared, file)
	})
}

// A list is for the game that its first line names. Whatever is a legal deck must start a game.
func FuzzDeckList(f *testing.F) {
	corpus := gametest.NewCorpus(f, gametest.LinePieces)
	pools := map[string]anygame.Pool{}
	for _, ruleset := range rulesets {
		title := "# " + ruleset.Name()
		pools[title], _ = ruleset.NewPool(anygame.Request{})
		add := func(list []byte) { corpus.Add(fmt.Appendf(nil, "%s\n%s", title, list)) }
		eachFile(f, add, ruleset.Name()+"/samples/*.txt")
		add(fmt.Appendf(nil, "Qty;Name;Board\n3;%q;main\n# Fusion\n3;Total\n//Side (0)\n# Maybe: A", aCard[ruleset.Name()]))
	}
	corpus.Add([]byte("# wyrdstone\nSchool: air\nCounts: fire 6, air 30\nEnergy: fire 2\n# Spellbook\nGhoul x1"))
	f.Fuzz(func(t *testing.T, file, edits []byte) {
		title, _, _ := bytes.Cut(file, []byte("\n"))
		pool := cmp.Or(pools[string(title)], pools["# sharedboard"])
		list := anygame.File{Data: corpus.Edited(file, edits)}
		deck, err := pool.ReadDeck(list)
		if err != nil {
			return
		}
		_, _ = pool.ReadCollection(list)
		if m, err := pool.NewMatchup(deck, deck); err == nil {
			_, err = m.StartRecord(1)
			gametest.Must(t, err)
		}
	})
}

// Whatever position loads must be playable, drawable and savable.
func FuzzPosition(f *testing.F) {
	corpus := gametest.NewCorpus(f, gametest.JSONPieces)
	eachFile(f, corpus.Add, "examples/positions/*.json", "examples/records/[sw]*.json")
	eachFile(f, corpus.Learn, "testdata/format1/*/*.json", "testdata/cards/*.json")
	corpus.Add([]byte(`{"game": "sharedboard", "cards": [{"name": "Imp", "health": 1, "effects": [
		{"when": "destroyed", "do": "damage", "target": "enemy-beings", "amount": 1}]}], "position": {"turn": 3,
		"north": {"hand": ["Imp"], "board": [{"card": "Imp"}]}, "south": {"board": [{"card": "2/2"}]}}}`))
	f.Fuzz(func(t *testing.T, file, edits []byte) {
		file = corpus.Edited(file, edits)
		record, err := anygame.OpenRecord(rulesets, anygame.File{Data: file}, anygame.Request{})
		if err != nil {
			return
		}
		game, pool := record.State(), record.Pool()
		for step := 0; step < 6 && !game.Outcome().Over(); step++ {
			action, err := record.Suggest(anygame.Bot{Name: "random"}, uint64(len(file)+step))
			if err != nil || record.Play(action) != nil {
				t.Fatalf("stuck at %s", game.Position())
			}
			if err := pool.Ruleset().NewEngine().Load(pool.Setup(), game.Position()); err != nil {
				t.Fatalf("%s does not load: %v", game.Position(), err)
			}
		}
		_ = game.FullBoard()
		for _, action := range game.Actions() {
			_ = game.Foresee(action)
		}
		saved, _ := record.Marshal()
		if _, err := anygame.OpenRecord(rulesets, anygame.File{Data: saved}, anygame.Request{}); err != nil {
			t.Fatalf("%s does not open: %v", saved, err)
		}
	})
}
