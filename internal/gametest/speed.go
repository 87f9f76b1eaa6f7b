package gametest

import (
	"reflect"
	"testing"

	"github.com/duelrules/duelrules/core"
)

// A player plays uniformly at random.
type player[A core.Action] struct {
	chance  core.Chance
	legal   []A
	actions int
}

func (p *player[A]) play(tb testing.TB, g core.Game[A], most int) {
	for ; most > 0 && !g.Outcome().Over(); most-- {
		p.legal = g.Actions(p.legal[:0])
		if err := g.Apply(g.ToAct(), p.legal[p.chance.IntN(len(p.legal))]); err != nil {
			tb.Fatal(err)
		}
		p.actions++
	}
}

const wholeGame, midGame = 1 << 30, 25

// NoAllocations checks that, once warm, whole games are cloned, listed and
// applied without an allocation, and that a game fits 3 KiB.
func NoAllocations[A core.Action, G core.Game[A]](t *testing.T, start func(uint64, func(core.Event)) G) {
	var p player[A]
	var games []G
	for seed := range uint64(300) {
		games = append(games, start(seed, nil))
	}
	g := games[0].CloneInto(nil)
	if size := reflect.TypeOf(g).Elem().Size(); size > 3<<10 {
		t.Errorf("a game takes %d bytes", size)
	}
	// The runs are alike, so their average drops only the runtime's own rare allocations.
	if count := testing.AllocsPerRun(3, func() {
		p.chance = 0
		for _, from := range games {
			g = from.CloneInto(g)
			p.play(t, g, wholeGame)
		}
	}); count > 0 {
		t.Errorf("%d games made %v allocations", len(games), count)
	}
}

// Play measures whole games, set-up included.
func Play[A core.Action, G core.Game[A]](b *testing.B, start func(uint64, func(core.Event)) G) {
	var p player[A]
	turns := 0
	for b.Loop() {
		g := start(p.chance.Uint64(), nil)
		p.play(b, g, wholeGame)
		turns += g.Turn()
	}
	b.ReportMetric(float64(p.actions)/b.Elapsed().Seconds(), "actions/s")
	b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
}

// Clone measures cloning a game in mid-play into an existing one.
func Clone[A core.Action, G core.Game[A]](b *testing.B, start func(uint64, func(core.Event)) G) {
	g := start(1, nil)
	new(player[A]).play(b, g, midGame)
	clone := g.CloneInto(nil)
	for b.Loop() {
		clone = g.CloneInto(clone)
	}
}
