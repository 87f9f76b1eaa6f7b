package sharedboardtest

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/ourgame"
)

const faultCards = `[
	{"name": "Ox", "cost": 3, "attack": 3, "health": 3},
	{"name": "Wisp", "cost": 1, "attack": 1, "health": 1, "keywords": ["fleeting"]},
	{"name": "Flag", "kind": "aura", "cost": 1, "effects": [{"when": "passive", "do": "grant", "target": "heroic", "keyword": "guard"}]}
]`

// No position or step can show a breach of these, whatever the rulings. They allow an action, so that only
// a list of actions can (4.3, 5.4, 6.1, 6.3); take all their meaning from a ruling (3.7, 5.5, 6.4); or
// are about decks and series (1.1, 2.4, 7).
const withoutInvariant = `BOARD-1.1 BOARD-2.4 BOARD-3.7 BOARD-4.3 BOARD-5.4 BOARD-5.5 BOARD-6.1 BOARD-6.3 BOARD-6.4
	BOARD-7.1 BOARD-7.2 BOARD-7.3`

func TestEachInvariantFindsItsFault(t *testing.T) {
	const (
		usual = `{"turn": 7, "north": {"hero": "Maren the Warden", "life": 20, "energy": 4, "hand": ["Ox", "Ox", "Wisp", "Flag"],
		"deck": ["Ox"], "board": [{"card": "Ox", "damage": 1}, {"card": "Wisp"}]},
		"south": {"life": 3, "deck": ["Ox", "Ox"], "board": [{"card": "Ox", "damage": 1}]}}`
		medic = `{"turn": 7, "north": {"life": 5, "energy": 8, "board": [{"card": "Field Medic"}], "hand": ["Raise the Fallen"], "afterlife": ["Ox"]}}`
		cheat = `{"turn": 4, "active": "south", "north": {"deck": ["Ox"]}, "south": {"energy": 3, "cheat": 1, "hand": ["Ox"]}}`
		setUp = `{"phase": "choose", "north": {"offered": ["Ox", "Wisp"], "deck": ["Ox", "Ox", "Ox", "Ox", "Ox"]},
		"south": {"offered": ["Flag", "Doom"], "deck": ["Ox", "Ox", "Ox", "Ox", "Ox"]}}`
		ox, flag = `{"card": "Ox"}, `, `{"card": "Flag"}, `
	)
	ourgame.Invariants(t, Game(), invariants, faultCards, withoutInvariant, []ourgame.Fault{
		{Says: "life starts at the hero's", Shown: `{"north": {"life": 99}}`},
		{Says: "no game goes on at 0 life", Position: usual, Moves: "attack 1 directly", Shown: `{"outcome": {}}`},
		{Says: "a hand holds 10 cards", Position: usual, Moves: "end turn", Shown: `{"south": {"hand": ["Ox", "Ox", "Ox", "Ox", "Ox", "Ox", "Ox", "Ox", "Ox", "Ox", "Ox"]}}`},
		{Says: "a board holds 8 beings", Position: usual, Moves: "play Ox", Shown: `{"north": {"board": [` + strings.Repeat(ox, 8) + `{"card": "Wisp"}]}}`},
		{Says: "a board holds 4 auras", Position: usual, Moves: "play Flag", Shown: `{"north": {"board": [` + strings.Repeat(flag, 4) + `{"card": "Flag"}]}}`},
		{Says: "a hero's ability has one use", Position: usual, Moves: "activate hero, end turn, end turn, activate hero"},
		{Says: "nobody moves after the end", Position: usual, Moves: "attack 1 directly, north: end turn"},
		{Says: "the chosen player starts", Position: setUp, Moves: "go second, ban Ox, ban Doom, keep, keep, north: end turn"},
		{Says: "a player bans one card of the opponent's", Position: setUp, Moves: "go first, ban Ox"},
		{Says: "cards are replaced once", Position: setUp, Moves: "go first, ban Doom, ban Ox, keep, north: replace Ox"},
		{Says: "nobody moves out of turn", Position: usual, Moves: "south: attack 1 directly"},
		{Says: "a trade needs 3 cards", Position: medic, Moves: "trade"},
		{Says: "a card must be affordable", Position: usual, Moves: "play Ox, play Ox"},
		{Says: "a new being does not attack", Position: medic, Moves: "play Raise the Fallen for Ox, attack 2 directly"},
		{Says: "an ability has one use a turn", Position: medic, Moves: "activate 1, activate 1"},
		{Says: "a draw from an empty deck loses", Position: medic, Moves: "end turn", Shown: `{"outcome": {}}`},
		{Says: "a loss has a cause", Position: usual, Moves: "attack 2 directly", Shown: `{"outcome": {"result": "north-wins"}}`},
		{Says: "a banned card is not shared", Position: setUp, Moves: "go first, ban Doom, ban Ox", Shown: `{"sharedboard": ["Ox", "Wisp", "Flag"]}`},
		{Says: "an opening hand has 4 cards", Position: setUp, Moves: "go first, ban Doom, ban Ox", Shown: `{"south": {"hand": ["Ox", "Ox", "Ox", "Ox", "Ox"]}}`},
		{Says: "the first turn has no draw", Position: setUp, Moves: "go first, ban Doom, ban Ox, keep, keep", Shown: `{"north": {"hand": ["Ox", "Ox", "Ox", "Ox", "Ox"]}}`},
		{Says: "beings heal as their turn starts", Position: usual, Moves: "end turn", Shown: `{"south": {"board": [{"card": "Ox", "damage": 1}]}}`},
		{Says: "the other side does not heal", Position: usual, Moves: "end turn", Shown: `{"north": {"board": [{"card": "Ox"}, {"card": "Wisp"}]}}`},
		{Says: "a turn draws one card", Position: usual, Moves: "end turn", Shown: `{"south": {"hand": ["Ox", "Ox"]}}`},
		{Says: "a trade is 3 cards for 1", Position: usual, Moves: "trade, discard Ox, discard Ox, discard Flag", Shown: `{"north": {"energy": 3}}`},
		{Says: "a turn allows 90 seconds", Position: usual, Moves: "wait 40, wait 40", Shown: `{"turn": 8, "active": "south"}`},
		{Says: "a turn brings energy", Position: usual, Moves: "end turn", Shown: `{"south": {"energy": 0}}`},
		{Says: "a card spends its cost", Position: usual, Moves: "play Ox", Shown: `{"north": {"energy": 2}}`},
		{Says: "Cheat lowers the next cost, and is spent", Position: cheat, Moves: "play Ox", Shown: `{"south": {"energy": 0}}`},
		{Says: "the second player gains Cheat", Position: setUp, Moves: "go first, ban Doom, ban Ox, keep, keep, end turn", Shown: `{"south": {"cheat": 0}}`},
		{Says: "Cheat is kept until a card is played", Position: cheat, Moves: "end turn", Shown: `{"south": {"cheat": 0}}`},
		{Says: "more Cheat comes only on turn 10", Position: usual, Moves: "end turn", Shown: `{"south": {"cheat": 1}}`},
		{Says: "the fallen go to the Afterlife", Position: usual, Moves: "attack 1 at 1", Shown: `{"south": {"afterlife": []}}`},
		{Says: "a fleeting card stays out of it", Position: usual, Moves: "attack 2 at 1", Shown: `{"north": {"afterlife": ["Wisp"]}}`},
		{Says: "a card that comes back leaves it", Position: medic, Moves: "play Raise the Fallen for Ox", Shown: `{"north": {"afterlife": ["Ox", "Raise the Fallen"]}}`},
	})
}
