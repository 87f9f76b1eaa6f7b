package actiontext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/engine/actiontext"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/cardfile"
)

var grammar = actiontext.Grammar{"in"}

// read reads "summon NAME in PLACE".
func read(text string) (string, error) {
	names := []string{"Cat", "Puss in Boots"}
	set, _ := cardset.NewSet(cardfile.ListOf(names...), strings.TrimSpace,
		func(s string) (string, error) { return s, nil }, nil)
	r := grammar.Read(text, set.Index)
	r.Verb([]string{"summon"})
	card := r.Card()
	r.Need("in")
	return fmt.Sprint(set.Name(card), " ", r.Place("a place")), r.Done()
}

func TestANameMayHoldAWordOfTheGrammar(t *testing.T) {
	for _, text := range []string{"SUMMON puss in boots in 2", "summon " + grammar.Name("Puss in Boots") + " in 2"} {
		got, err := read(text)
		gametest.Equal(t, []any{got, err}, "[Puss in Boots 1 <nil>]")
	}
	gametest.Equal(t, []string{grammar.Name("Cat"), grammar.Name("7 Cats")}, `[Cat "7 Cats"]`)
}

func TestTheFirstErrorIsReported(t *testing.T) {
	gametest.Errors(t, map[string]string{
		"sumon":               `did you mean "summon"`,
		"summon Cta in 0":     `unknown card "Cta"`,
		"summon Cat":          `expected "in" at the end`,
		"summon Cat in 0":     "from 1 to 99",
		"summon Cat in 1 now": "nothing more",
	}, func(text string) error { _, err := read(text); return err })
}
