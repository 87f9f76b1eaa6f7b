package conformance_test

import (
	"flag"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// The properties are seeded unless RAPID_SEED or -rapid.seed says otherwise.
func TestMain(m *testing.M) {
	if os.Getenv("RAPID_SEED") == "" {
		_ = flag.Set("rapid.seed", "1")
	}
	_ = flag.Set("rapid.nofailfile", "true")
	debug.SetGCPercent(800) // the heap is tiny, so the default collects all the time
	os.Exit(m.Run())
}

func reference(game *undertest.Game) property.Subject {
	return property.Subject{Subject: game.Reference(nil), Checks: games.ChecksOf(game), Exact: true}
}

func TestProperties(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			property.Run(t, reference(game))
		})
	}
}

// everything is each kind of action, event and ending that a game has.
var everything = map[string]struct{ actions, events, endings string }{
	"shardbound": {
		actions: "attack begin cast choose concede decline discard end flip pick set spring summon switch",
		events: "abort attack cast coin compare crush damage decline destroy discard draw drawn dust flip fusion heal hold material no-fight " +
			"on-summon phase position power return revive sacrifice set set-trap shuffle spring summon turn win",
		endings: "SHARD-1.2:win SHARD-1.3:win SHARD-R17:drawn SHARD-R20:abort SHARD-R20:win",
	},
	"wyrdstone": {
		actions: "cast concede pass summon use wait",
		events: "abort attack buff clock coin damage death drawn energy expire fizzle heal mend pass poison rune scroll skip strengthen strike " +
			"stun summon timeout transform trigger turn win wound wrath",
		endings: "WYRD-3.5:win WYRD-7.2:win WYRD-7.3:drawn WYRD-8.1:win WYRD-8.2:drawn WYRD-8.3:drawn WYRD-R20:abort WYRD-R20:win",
	},
	"sharedboard": {
		actions: "activate attack ban concede discard end extend go keep play replace trade wait",
		events: "abort activate attack ban boost cheat clock coin damage decide destroy discard draw drawn energy extend gone grant heal mend " +
			"mulligan overflow play recall refresh return revive share shuffle starter timeout trigger turn win wound",
		endings: "BOARD-1.4:win BOARD-1.5:win BOARD-R20:drawn BOARD-R24:abort BOARD-R24:win",
	},
}

func TestGeneratedGamesReachEverything(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			var actions, events, endings []string
			subject := game.Reference(nil)
			engine := subject.Engine
			for seed := range 600 {
				dice := core.Chance(seed)
				c := generate.New(games.ChecksOf(game), &dice, generate.Bounds{Subject: subject, Exact: true})
				err := engine.Load(c.Setup, strictjson.Encode(c.Position))
				if seed%5 == 0 {
					err = engine.(core.Starter).Start(c.Setup, c.Decks[0], c.Decks[1], 1)
				}
				for step := 0; err == nil && step <= 48; step++ {
					told, _ := engine.(core.Narrator).Events()
					for _, event := range told {
						if _, known := game.Rule(event.Rule); !known || strings.ContainsAny(event.Text, "{}") {
							t.Errorf("bad event: %v", event)
						}
						events = append(events, event.Kind)
						if slices.Contains([]string{"win", "drawn", "abort"}, event.Kind) {
							endings = append(endings, string(event.Rule)+":"+event.Kind)
						}
					}
					player, listed, _ := engine.Actions()
					if len(listed) == 0 {
						break
					}
					action := generate.Pick(&dice, listed)
					if dice.IntN(25) == 0 {
						action = c.Input(&dice)
					}
					actions = append(actions, strings.Fields(action)[0])
					err = engine.Apply(player, action)
				}
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
			want := everything[game.Name]
			for words, got := range map[string][]string{
				want.actions: actions,
				want.events:  events,
				want.endings: endings,
			} {
				slices.Sort(got)
				if diff := cmp.Diff(strings.Fields(words), slices.Compact(got)); diff != "" {
					t.Errorf("(-exists +reached):\n%s", diff)
				}
			}
		})
	}
}
