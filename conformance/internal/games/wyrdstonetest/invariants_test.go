package wyrdstonetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/ourgame"
)

const faultCards = `[
	{"name": "Ox", "element": "earth", "cost": 3, "attack": 4, "health": 9},
	{"name": "Mule", "costs": {"fire": 1, "air": 2}, "attack": 1, "health": 9}
]`

// No position or step can show a breach of these, whatever the rulings. They order things whose results
// only cards and rulings give (2.2 to 2.5, 4.4, 5, 6.4, 8.2), or are about decks or a mode (1.5, 3.6).
const withoutInvariant = `WYRD-1.5 WYRD-2.2 WYRD-2.3 WYRD-2.4 WYRD-2.5 WYRD-3.6 WYRD-4.4
	WYRD-5.1 WYRD-5.2 WYRD-5.3 WYRD-5.4 WYRD-6.4 WYRD-8.2`

func TestEachInvariantFindsItsFault(t *testing.T) {
	const (
		usual = `{"turn": 5, "north": {"energy": {"earth": 4, "fire": 1}, "scrolls": ["Ox", "Mule", "Lightning"], "lanes": [{"card": "Ox"}, {"card": "Ox"}],
		"belt": ["Rune of Mending", "Rune of Mending"], "skills": ["First Aid"]}, "south": {"health": 20, "lanes": [{"card": "Ox"}, {}, {}, {}, {}, {"card": "Ox"}]}}`
		lethal = `{"turn": 5, "north": {"lanes": [{"card": "Ox"}]}, "south": {"health": 4}}`
		wolf   = `{"turn": 5, "south": {"energy": {"death": 5}, "lanes": [{"card": "Werewolf"}]}}`
		round  = `{"turn": 5, "north": {"energy": {"earth": 3}, "scrolls": ["Ox"], "lanes": [{"card": "Ox"}]},
		"south": {"energy": {"earth": 3}, "scrolls": ["Ox"], "lanes": [{}, {}, {"card": "Ox", "attack_change": 5}]}}`
	)
	wrath := func(turn, north, south int) string {
		return fmt.Sprintf(`{"turn": %d, "north": {"health": %d}, "south": {"health": %d}}`, turn, north, south)
	}
	ourgame.Invariants(t, Game(), invariants, faultCards, withoutInvariant, []ourgame.Fault{
		{Says: "a school opens with 7 and four 4s", Shown: `{"north": {"energy": {"water": 7}}}`},
		{Says: "a kit brings energy", Shown: `{"south": {"energy": {}}}`},
		{Says: "equipment is brought", Shown: `{"north": {"artifacts": []}}`},
		{Says: "no battle goes on at 0 health", Position: lethal, Moves: "pass", Shown: `{"outcome": {}}`},
		{Says: "no battle goes beyond turn 70", Position: wrath(69, 50, 50), Moves: "pass, pass", Shown: `{"turn": 71, "outcome": {}}`},
		{Says: "nobody moves after the end", Position: lethal, Moves: "pass, south: pass"},
		{Says: "nobody moves out of turn", Position: usual, Moves: "south: pass"},
		{Says: "a scroll comes from the deck", Position: lethal, Moves: "summon Ox in lane 2"},
		{Says: "nothing is equipped in a battle", Position: usual, Moves: "equip Ruby Ring"},
		{Says: "a turn has one rune, of the belt", Position: usual, Moves: "use Rune of Mending, use Rune of Mending"},
		{Says: "each part of a cost is covered", Position: usual, Moves: "summon Mule in lane 3"},
		{Says: "a scroll must be affordable", Position: usual, Moves: "cast Lightning"},
		{Says: "the scrolls stay", Position: usual, Moves: "summon Ox in lane 3", Shown: `{"north": {"scrolls": ["Mule", "Lightning"]}}`},
		{Says: "the equipment stays", Position: usual, Moves: "pass", Shown: `{"north": {"skills": []}}`},
		{Says: "a scroll ends the turn", Position: usual, Moves: "summon Ox in lane 3", Shown: `{"turn": 5, "active": "north"}`},
		{Says: "a pass ends the turn", Position: usual, Moves: "pass", Shown: `{"turn": 5, "active": "north"}`},
		{Says: "a rune does not end the turn", Position: usual, Moves: "use Rune of Mending", Shown: `{"turn": 6, "active": "south"}`},
		{Says: "a turn allows 60 seconds", Position: usual, Moves: "wait 40, use Rune of Mending, wait 40", Shown: `{"outcome": {}}`},
		{Says: "a turn brings 1 of each energy", Position: usual, Moves: "pass", Shown: `{"south": {"energy": {"air": 2}}}`},
		{Says: "a scroll is paid for", Position: usual, Moves: "summon Ox in lane 3", Shown: `{"north": {"energy": {"earth": 4}}}`},
		{Says: "no element pays for another", Position: usual, Moves: "summon Ox in lane 3", Shown: `{"north": {"energy": {"fire": 0}}}`},
		{Says: "a Werewolf changes above its number", Position: wolf, Moves: "pass", Shown: `{"south": {"lanes": [{"card": "Werewolf"}]}}`},
		{Says: "the Wrath takes at least its due", Position: wrath(52, 50, 50), Moves: "pass", Shown: `{"south": {"health": 48}}`},
		{Says: "nothing else hurts on bare lanes", Position: wrath(52, 50, 50), Moves: "pass", Shown: `{"south": {"health": 45}}`},
		{Says: "a creature stops the one facing it", Position: usual, Moves: "pass", Shown: `{"south": {"health": 12}}`},
		{Says: "a round brings a strike on the mage", Position: round, Moves: "summon Ox in lane 2, summon Ox in lane 5", Shown: `{"north": {"health": 60}}`},
		{Says: "a round brings a strike on what faces", Position: strings.Replace(round, `[{"card": "Ox"}]`, `[{}, {}, {"card": "Ox"}]`, 1),
			Moves: "summon Ox in lane 2, summon Ox in lane 1",
			Shown: `{"north": {"health": 60, "lanes": [{}, {"card": "Ox"}, {"card": "Ox"}]}}`},
		{Says: "each creature strikes once", Position: usual, Moves: "pass", Shown: `{"south": {"health": 11}}`},
		{Says: "the Wrath kills both together", Position: wrath(52, 3, 3), Moves: "pass", Shown: `{"outcome": {"result": "south-wins"}}`},
		{Says: "the Wrath's survivor wins", Position: wrath(70, 3, 50), Moves: "pass", Shown: `{"outcome": {"result": "draw"}}`},
		{Says: "the survivor wins", Position: lethal, Moves: "pass", Shown: `{"outcome": {"result": "south-wins"}}`},
		{Says: "two survivors draw, on turn 70", Position: wrath(70, 40, 50), Moves: "pass", Shown: `{"outcome": {"result": "south-wins"}}`},
	})
}
