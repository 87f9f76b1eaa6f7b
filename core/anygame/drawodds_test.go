package anygame_test

import (
	"math"
	"testing"

	"github.com/duelrules/duelrules/core/anygame"
)

func drawOdds(t *testing.T, game, deck, card string) anygame.DrawOdds {
	t.Helper()
	ruleset, _ := anygame.Find(rulesets, game)
	pool, _ := ruleset.NewPool(anygame.Request{})
	odds, err := pool.DrawOdds(anygame.Deck{Data: []byte(deck)}, card)
	if err != nil || len(odds.Turns) != 10 {
		t.Fatalf("%v, %v", odds, err)
	}
	return odds
}

func copiesOf(name string, count int) (list string) {
	for range count {
		list += `,"` + name + `"`
	}
	return list
}

func TestDrawOddsFollowFromTheOpeningHandAndTheDraws(t *testing.T) {
	shard := drawOdds(t, "shardbound", `{"main": ["Ember Hound"`+copiesOf("Ash Lancer", 39)+`]}`, "Ember Hound")
	three := drawOdds(t, "shardbound", `{"main": ["Ember Hound"`+copiesOf("Ember Hound", 2)+copiesOf("Ash Lancer", 27)+`]}`,
		"Ember Hound")
	// One copy is a Sharedboard card, so one of the 42 others is left to draw.
	board := drawOdds(t, "sharedboard", `{"cards": ["Doom", "Doom"`+copiesOf("Hill Giant", 43)+`],
		"sharedboard": ["Doom", "Hill Giant", "Hill Giant"]}`, "Doom")
	wyrd := drawOdds(t, "wyrdstone", `{"school": "death", "scrolls": ["Bone Rat"]}`, "Bone Rat")
	picked := drawOdds(t, "wyrdstone", `{"school": "fire", "counts": {"fire": 1},
		"spellbook": ["Fire Dart", "Flame Dancer", "Salamander"]}`, "Fire Dart")
	for name, c := range map[string]struct{ got, want float64 }{
		"five cards of forty":        {shard.Turns[0].First, 5.0 / 40},
		"the second player draws":    {shard.Turns[0].Second, 6.0 / 40},
		"the tenth turn":             {shard.Turns[9].First, 14.0 / 40},
		"three copies in thirty":     {three.Turns[0].First, 1 - 25.0*24*23/(30*29*28)},
		"four cards of forty-two":    {board.Turns[0].First, 4.0 / 42},
		"a mulligan sees four more":  {*board.Turns[0].FirstWithMulligan, 8.0 / 42},
		"and then shuffles its four": {*board.Turns[0].SecondWithMulligan, 1 - 34.0/42*37/38},
		"a listed scroll":            {wyrd.Turns[0].First, 1},
		"one scroll of three":        {picked.Turns[9].Second, 1.0 / 3},
	} {
		if math.Abs(c.got-c.want) > 1e-12 {
			t.Errorf("%s: %v, want %v", name, c.got, c.want)
		}
	}
}
