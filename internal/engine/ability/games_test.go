package ability_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A game is what these tests need to play the interpreter in one.
type game struct {
	name      string
	newEngine func() core.Engine
	// hasHealth says that creatures have a health and a cost, and changesHealth that effects change it.
	hasHealth, changesHealth bool
	deeds, keywords          []string
	plays, endsTurn          string
	position                 string
	// words turns those of naive_test.go into the game's.
	words *strings.Replacer
}

const pile = `["A", "B", "C", "D", "E", "F"]`

func bothSides(keys string) string {
	return `{"turn": 3, "north": {` + keys + `}, "south": {` + keys + `}}`
}

var games = []game{
	{
		name:      "shardbound",
		newEngine: shardbound.NewEngine,
		deeds:     []string{"boost", "boost", "set-attack", "grant", "control"},
		keywords:  []string{"twice", "lure"},
		position:  bothSides(`"field": [{"card": "A"}, {"card": "B"}], "hand": ` + pile + `, "deck": ` + pile),
		words: strings.NewReplacer(
			`"attack"`, `"power"`, `"printed-attack"`, `"printed-power"`, `"boost"`, `"power"`, `"set-attack"`, `"set-power"`,
			`"own"`, `"own-creatures"`, `"enemy"`, `"enemy-creatures"`, `"all"`, `"all-creatures"`, `"name"`, `"level":1,"name"`),
	},
	{
		name:          "sharedboard",
		newEngine:     sharedboard.NewEngine,
		hasHealth:     true,
		changesHealth: true,
		deeds:         []string{"boost", "boost", "boost", "set-attack", "grant", "grant", "cost", "bar", "silence", "control"},
		keywords:      []string{"guard", "swift"},
		plays:         "play",
		endsTurn:      "end turn",
		position:      bothSides(`"energy": 5, "board": [{"card": "A"}], "hand": ` + pile + `, "deck": ` + pile),
		words: strings.NewReplacer(
			`"boost","target":"self","amount"`, `"boost","target":"self","attack"`,
			`"boost","target":"own","amount"`, `"boost","target":"own-beings","attack"`,
			`"boost","target":"enemy","amount"`, `"boost","target":"enemy-beings","attack"`,
			`"boost","target":"all","amount"`, `"boost","target":"all-beings","attack"`,
			`"own"`, `"own-beings"`, `"enemy"`, `"enemy-beings"`, `"all"`, `"all-beings"`),
	},
	{
		name:      "wyrdstone",
		newEngine: wyrdstone.NewEngine,
		hasHealth: true,
		deeds:     []string{"boost", "boost", "set-attack", "grant", "cost", "bar"},
		keywords:  []string{"twice", "first"},
		plays:     "summon",
		endsTurn:  "pass",
		position:  bothSides(`"energy": {"fire": 3}, "lanes": [{"card": "A"}], "scrolls": ` + pile),
		words: strings.NewReplacer(
			`"boost"`, `"strengthen"`, `"name"`, `"element":"fire","name"`,
			`"own"`, `"own-creatures"`, `"enemy"`, `"enemy-creatures"`, `"all"`, `"all-creatures"`),
	},
}

func eachGame(t *testing.T, test func(*testing.T, game)) {
	for _, g := range games {
		t.Run(g.name, func(t *testing.T) { test(t, g) })
	}
}
