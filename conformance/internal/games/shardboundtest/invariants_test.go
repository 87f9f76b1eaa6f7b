package shardboundtest

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/ourgame"
)

const faultCards = `[
	{"name": "Ox", "level": 1, "power": 1000, "guard": 1001, "element": "Earth"},
	{"name": "Pup", "level": 1, "power": 400, "guard": 300},
	{"name": "Spear", "level": 1, "power": 1500, "keywords": ["piercing"]},
	{"name": "Maul", "level": 1, "power": 501, "keywords": ["crushing"]},
	{"name": "Wall", "level": 1, "guard": 1000},
	{"name": "Giant", "level": 5, "power": 2000, "guard": 2000},
	{"name": "Yoke", "kind": "fusion", "level": 6, "power": 2500, "recipe": [{"card": "Ox"}, {"element": "Earth"}]},
	{"name": "Pit", "kind": "trap", "trigger": "enemy-attack", "effects": [{"do": "destroy", "target": "intruder"}]}
]`

// No position or step can show a breach of these, whatever the rulings. They allow an action, so that only
// a list of actions can (2.6, 2.10, 3.3, 3.11, 6.5, 6.8); take their meaning from a ruling or a card (5.1,
// 7.2, 7.3, 8.3); or are about chance, previews, the log or decks (2.2, 4.15, 5.2, 9).
const withoutInvariant = `SHARD-2.2 SHARD-2.6 SHARD-2.10 SHARD-3.3 SHARD-3.11 SHARD-4.15 SHARD-5.1 SHARD-5.2
	SHARD-6.5 SHARD-6.8 SHARD-7.2 SHARD-7.3 SHARD-8.3 SHARD-9.1 SHARD-9.2 SHARD-9.3 SHARD-9.4`

func TestEachInvariantFindsItsFault(t *testing.T) {
	const (
		build = `{"turn": 3, "north": {"hand": ["Ox", "Pup", "Giant", "Ember Bolt", "Echo from the Dust", "Shard Fusion", "Ox"],
		"field": [{"card": "Ox"}, {"card": "Pup", "position": "face-down"}, {"card": "Wall", "position": "defense"}],
		"dust": ["Pup", "Giant"], "deck": ["Ox"], "fusion_deck": ["Yoke"]}, "south": {"core": 1000, "deck": ["Ox"]}}`
		battle = `{"turn": 3, "phase": "battle", "north": {"hand": ["Ox", "Ember Bolt"], "field": [{"card": "Ox"}, {"card": "Spear"},
		{"card": "Maul"}, {"card": "Pup", "power_change": 900}, {"card": "Pup", "power_change": -900}]},
		"south": {"field": [{"card": "Pup"}, {"card": "Ox"}, {"card": "Ox", "position": "face-down"},
		{"card": "Wall", "position": "defense", "power_change": 500}, {"card": "Pup", "position": "defense"}]}}`
		trapped  = `{"turn": 3, "north": {"field": [{"card": "Ox"}], "hand": ["Pup", "Earthquake"]}, "south": {"traps": [{"card": "Pit"}]}}`
		first    = `{"phase": "battle", "north": {"field": [{"card": "Ox"}], "hand": ["Earthquake"]}}`
		bare     = `{"turn": 3, "north": {"hand": ["Earthquake"]}}`
		five     = `[{"card": "Pup"}, {"card": "Ox"}, {"card": "Ox"}, {"card": "Wall"}, {"card": "Pup"}]`
		pit, six = `{"card": "Pit"}, `, `["Ox", "Ox", "Ox", "Ox", "Ox", "Ox"]`
	)
	ourgame.Invariants(t, Game(), invariants, faultCards, withoutInvariant, []ourgame.Fault{
		{Says: "Core starts at 8000", Shown: `{"south": {"core": 4000}}`},
		{Says: "the first turn has no draw", Shown: `{"active": "north", "north": {"hand": ` + six + `}}`},
		{Says: "an opening hand has 5 cards", Shown: `{"south": {"hand": ["Ox"]}}`},
		{Says: "no duel goes on at 0 Core", Position: build, Moves: "begin battle, attack 1 directly", Shown: `{"outcome": {}}`},
		{Says: "a side holds 5 traps", Position: trapped, Moves: "begin battle", Shown: `{"south": {"traps": [` + strings.Repeat(pit, 5) + `{"card": "Pit"}]}}`},
		{Says: "no Fusion creature is in a hand", Position: build, Moves: "begin battle", Shown: `{"north": {"hand": ["Yoke"]}}`},
		{Says: "nobody moves after the end", Position: build, Moves: "begin battle, attack 1 directly, north: end turn"},
		{Says: "nobody moves out of turn", Position: build, Moves: "south: end turn"},
		{Says: "a turn has one Battle", Position: battle, Moves: "end battle, begin battle"},
		{Says: "nobody attacks on turn 1", Position: first, Moves: "attack 1 directly"},
		{Says: "attacks are made in Battle", Position: build, Moves: "attack 1 directly"},
		{Says: "a creature attacks once", Position: battle, Moves: "attack 1 at 1, attack 1 at 5"},
		{Says: "no spell is cast in Battle", Position: battle, Moves: "cast Ember Bolt"},
		{Says: "no card is played in Battle", Position: battle, Moves: "summon Ox"},
		{Says: "no position changes in Battle", Position: battle, Moves: "switch 1"},
		{Says: "a turn has one summon or set", Position: build, Moves: "summon Ox, set Pup"},
		{Says: "a defender does not attack", Position: build, Moves: "begin battle, attack 3 directly"},
		{Says: "a set creature does not attack", Position: build, Moves: "begin battle, attack 2 directly"},
		{Says: "a position changes once a turn", Position: build, Moves: "switch 1, switch 1"},
		{Says: "a new creature keeps its position", Position: build, Moves: "cast Echo from the Dust for Giant, switch 4"},
		{Says: "an attacker keeps its position", Position: battle, Moves: "attack 1 at 1, end battle, switch 1"},
		{Says: "any creature stops a direct attack", Position: battle, Moves: "attack 1 directly"},
		{Says: "a spell needs something to affect", Position: bare, Moves: "cast Earthquake"},
		{Says: "only a spell brings a Fusion creature", Position: build, Moves: "summon Yoke"},
		{Says: "the strongest comes back", Position: build, Moves: "cast Echo from the Dust for Pup"},
		{Says: "a draw from an empty deck loses", Position: battle, Moves: "end turn", Shown: `{"outcome": {}}`},
		{Says: "a loss has a cause", Position: battle, Moves: "attack 1 at 1", Shown: `{"outcome": {"result": "north-wins"}}`},
		{Says: "a turn draws one card", Position: build, Moves: "set Pup, end turn", Shown: `{"south": {"hand": []}}`},
		{Says: "a turn ends with at most 6 cards", Position: build, Moves: "end turn, discard Pup", Shown: `{"north": {"hand": ["Ox"]}}`},
		{Says: "sacrifices leave the field", Position: build, Moves: "summon Giant sacrificing 1", Shown: `{"north": {"field": [{"card": "Ox"}, {"card": "Pup"}, {"card": "Wall"}, {"card": "Giant"}]}}`},
		{Says: "a set fires nothing", Position: build, Moves: "set Pup", Shown: `{"south": {"core": 500}}`},
		{Says: "a switch fires nothing", Position: build, Moves: "switch 1", Shown: `{"north": {"core": 500}}`},
		{Says: "a flip ends in attack position", Position: build, Moves: "flip 2", Shown: `{"north": {"field": [{"card": "Ox"}, {"card": "Pup", "position": "defense"}]}}`},
		{Says: "an attack fires no On summon", Position: strings.Replace(battle, `"Ox", "position": "face-down"`, `"Powder Imp", "position": "face-down"`, 1),
			Moves: "attack 2 at 3", Shown: `{"north": {"core": 7700}}`},
		{Says: "Crushing halves Guard", Position: battle, Moves: "attack 3 at 3", Shown: `{"north": {"core": 7500}, "south": {"field": ` + five + `}}`},
		{Says: "a fight uses current Power", Position: battle, Moves: "attack 4 at 1", Shown: `{"north": {"field": [{"card": "Ox"}]}, "south": {"core": 8000}}`},
		{Says: "only Crushing alters Guard", Position: battle, Moves: "attack 1 at 4", Shown: `{"north": {"core": 7500}}`},
		{Says: "position decides the number met", Position: battle, Moves: "attack 1 at 1", Shown: `{"south": {"core": 7300}}`},
		{Says: "Power stops at 0", Position: battle, Moves: "attack 5 at 1", Shown: `{"north": {"core": 7100}}`},
		{Says: "higher against Power", Position: battle, Moves: "attack 1 at 1", Shown: `{"south": {"core": 8000}}`},
		{Says: "equal against Power", Position: battle, Moves: "attack 1 at 2", Shown: `{"south": {"field": ` + five + `}}`},
		{Says: "lower against Power", Position: battle, Moves: "attack 3 at 2", Shown: `{"north": {"core": 8000}}`},
		{Says: "higher against Guard", Position: battle, Moves: "attack 1 at 5", Shown: `{"south": {"core": 7300}}`},
		{Says: "higher against Guard, with Piercing", Position: battle, Moves: "attack 2 at 5", Shown: `{"south": {"core": 8000}}`},
		{Says: "equal against Guard", Position: battle, Moves: "attack 1 at 4", Shown: `{"south": {"field": [{"card": "Pup"}]}}`},
		{Says: "lower against Guard", Position: battle, Moves: "attack 1 at 3", Shown: `{"north": {"core": 8000}}`},
		{Says: "a direct attack", Position: trapped, Moves: "begin battle, attack 1 directly, south: decline", Shown: `{"south": {"core": 7500}}`},
		{Says: "an attack turns a set creature up", Position: battle, Moves: "attack 1 at 3", Shown: `{"south": {"field": [{"card": "Pup"}, {"card": "Ox"}, {"card": "Ox", "position": "face-down"}, {"card": "Wall"}, {"card": "Pup"}]}}`},
		{Says: "a spell goes to the Dust", Position: build, Moves: "cast Ember Bolt", Shown: `{"north": {"dust": ["Pup", "Giant"]}}`},
		{Says: "a trap that is declined stays", Position: trapped, Moves: "begin battle, attack 1 directly, south: decline", Shown: `{"south": {"traps": []}}`},
		{Says: "a trap waits for its condition", Position: trapped, Moves: "summon Pup, south: spring 1"},
		{Says: "materials fit the recipe", Position: build, Moves: "cast Shard Fusion for Yoke, pick Ox, pick Pup"},
		{Says: "the fallen go to the Dust", Position: battle, Moves: "attack 1 at 1", Shown: `{"south": {"dust": []}}`},
		{Says: "a creature that comes back leaves it", Position: build, Moves: "cast Echo from the Dust for Giant", Shown: `{"north": {"dust": ["Pup", "Giant", "Echo from the Dust"]}}`},
	})
}
