package vocabulary_test

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestNumbers(t *testing.T) {
	for takes, want := range map[vocabulary.Number]string{
		vocabulary.None: "[0]", vocabulary.Positive: "[1]", vocabulary.Nonzero: "[-1 1]", vocabulary.Any: "[-1 0 1]",
	} {
		gametest.Equal(t,
			slices.DeleteFunc([]int{-1, 0, 1}, func(n int) bool { return takes.Check("amount", "it", n) != nil }), want)
	}
}

func TestBracesInANameStay(t *testing.T) {
	gametest.Equal(t, vocabulary.Blanks{"card": "{turns}", "turns": "2"}.Fill("{card} for {turns}"), "{turns} for 2")
}

func TestTheProtocolsWords(t *testing.T) {
	gametest.Equal(t, vocabulary.Join(vocabulary.Prefixed(vocabulary.Target, "self", "", "self"), []string{"do:heal"}),
		"[do:heal target:self]")
}
