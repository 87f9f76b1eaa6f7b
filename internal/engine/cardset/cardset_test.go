package cardset_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/cardfile"
)

func newSet(names ...string) (*cardset.Set[string], error) {
	return cardset.NewSet(cardfile.ListOf(names...), strings.TrimSpace,
		func(s string) (string, error) { return s, nil }, nil)
}

func TestAddedCardsComeFirstAndAreNoSamples(t *testing.T) {
	set, _ := newSet("A", "B", "C")
	set.MarkSamples()
	for _, added := range []string{"b", "D"} {
		older := set
		set, _ = newSet(older.After(cardfile.ListOf(added)).All()...)
		set.KeepSamples(older.Index, 1)
	}
	var samples []bool
	for _, id := range set.AllIDs() {
		samples = append(samples, set.IsSample(id))
	}
	gametest.Equal(t, []any{set.AllNames(), samples, set.IsSample(cardset.None)},
		"[[D b A C] [false false true true] false]")
	gametest.Equal(t, cardset.Tally([]cardset.ID{set.Find(" B"), 1, 2}), "[{2 2} {1 1}]")
}

func TestBadNames(t *testing.T) {
	gametest.Errors(t,
		map[string]string{
			"A|a":  `[1].name: two cards are named "a"`,
			"A|":   "needs a name",
			"\x1b": "cannot be printed",
		},
		func(names string) error { set, _ := newSet(strings.Split(names, "|")...); return set.Err() })
}
