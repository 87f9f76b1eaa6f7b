package fieldcheck_test

import (
	"testing"

	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestWordsAreRewrittenOrRefused(t *testing.T) {
	words := []string{"Own Fusion", "own_fusion"}
	gametest.Equal(t, fieldcheck.PickAll(&words, "target", "a spell", "own-fusion"), "<nil>")
	gametest.Equal(t, words, "[own-fusion]")
	gametest.Equal(t, fieldcheck.Pick(new(string), "do", "a spell", "heal"), "do: a spell needs one of: heal")
	gametest.Equal(t, fieldcheck.Pick(&words[0], "do", "a hero", ""), `do: a hero takes no "do"`)
}

func TestEachWorksOnACopy(t *testing.T) {
	list := []int{1, 2}
	doubled, err := fieldcheck.Each(list, "effects", 2, func(_ int, n *int) error { *n *= 2; return nil })
	gametest.Equal(t, []any{list, doubled, err}, "[[1 2] [2 4] <nil>]")
	_, err = fieldcheck.Each(list, "effects", 2, func(_ int, n *int) error {
		return fieldcheck.Number("n", "it", *n, *n == 1, 1)
	})
	gametest.Equal(t, err, `effects[1].n: it takes no "n"`)
}
