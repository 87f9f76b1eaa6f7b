package mention_test

import (
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/mention"
)

func TestNamesAreFollowedAndWordsAreNot(t *testing.T) {
	type word string
	type card struct {
		Kind   word     `json:"kind"`
		Brings []string `json:"brings"`
	}
	cards := []card{{}, {Kind: "spell", Brings: []string{"egg", "Hen"}}, {Brings: []string{"Hen"}}}
	needed := mention.Needed([]string{"Spell", "Hen", "Egg"}, func(i int) any { return cards[i] },
		&card{Brings: []string{"HEN"}})
	gametest.Equal(t, needed, "[1 2]")
}
