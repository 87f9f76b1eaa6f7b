package prose_test

import (
	"testing"
	"unicode/utf8"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func TestSentences(t *testing.T) {
	clauses := prose.Clauses([]prose.Clause{
		{What: "élan"},
		{When: "at dawn", What: "draw"},
		{When: "at dawn", What: "heal"},
	})
	gametest.Equal(t, prose.Sentences(append(clauses, "")...), "Élan. At dawn: draw, then heal.")
	gametest.Equal(t, prose.And(prose.Count(0, "card"), prose.Count(1, "rune"), prose.Commas("", "a", "", "b")),
		"0 cards, 1 rune and a, b")
}

func TestWrapKeepsIndentationAndLongWords(t *testing.T) {
	gametest.Equal(t, prose.Wrap("  éé bb cc\nunbreakable", 7, utf8.RuneCountInString), "  éé bb\n  cc\nunbreakable")
}
