package work_test

import (
	"testing"

	"github.com/duelrules/duelrules/internal/engine/work"
	"github.com/duelrules/duelrules/internal/gametest"
)

type game int64

func (g game) Work() int64 { return int64(g) }

func TestOnlyALongChainCostsMoreThanAnAction(t *testing.T) {
	costs := []int{work.CostSince("a game that counts none", 0), work.CostSince(game(1063), 1000), work.CostSince(game(640), 0)}
	gametest.Equal(t, costs, "[1 1 11]")
}
