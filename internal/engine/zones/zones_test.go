package zones_test

import (
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestAPileIsCopiedByAssignment(t *testing.T) {
	pile := zones.PileOf([]cardset.ID{1, 2, 1, 3})
	before := pile
	pile.PushUnder(pile.Pop())
	gametest.Equal(t, []any{pile.Remove(1), pile.Remove(9)}, "[true false]")
	gametest.Equal(t, []any{pile.Cards(), before.Cards(), before.Count(1)}, "[[3 2 1] [1 2 1 3] 2]")
}

func TestOnlyCopiesRepeat(t *testing.T) {
	var seen zones.Seen
	var repeats []bool
	cards := []cardset.ID{1, 65, 1, 65} // 1 and 65 share a bit
	for i := range cards {
		repeats = append(repeats, seen.Repeats(cards, i))
	}
	gametest.Equal(t, repeats, "[false false true true]")
}

func TestPlaces(t *testing.T) {
	places := zones.FirstPlaces(4).Without(1)
	gametest.Equal(t, []any{places.List(), places.FirstFree(), len(places.Choose(0)), len(places.Choose(2))},
		"[[0 2 3] 1 1 3]")
	zone := []cardset.ID{4, 5, 6, 0}
	zones.Take(zone, 5)
	gametest.Equal(t, zones.Filled(zone), "[4 6]")
}

func TestAShuffleReachesEveryOrder(t *testing.T) {
	orders := map[[3]int]bool{}
	for seed := range core.Chance(100) {
		list := [3]int{1, 2, 3}
		zones.Shuffle(list[:], &seed)
		orders[list] = true
	}
	gametest.Equal(t, len(orders), "6")
}
