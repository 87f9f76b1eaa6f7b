package ourgame

import (
	"bytes"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Solved holds the solver against a search that merges nothing and prunes nothing, in turns that meet no
// draw and no roll, which are for [Odds]. Endgame cuts a
// generated position down, and leaves little life; what that makes impossible is passed over.
func Solved[A core.Action, Position any, G solve.Game[A]](
	t *testing.T, s property.Subject, load Loader[Position, G], endgame func(at *Position, dice *core.Chance),
) {
	answers := map[combat.Truth]int{}
	rapid.Check(t, func(t *rapid.T) {
		c := property.Cases(s).Draw(t, "case")
		dice := property.Chance(t)
		at := c.Position.(*Position)
		endgame(at, dice)
		g, err := load(c, *at)
		for step := 0; err == nil && step < 8 && !g.Outcome().Over(); step++ {
			answers[checkSolution(t, g)]++
			playAtRandom(t, g, dice)
		}
	})
	t.Logf("compared: %v", answers)
	if min(answers[combat.Yes], answers[combat.No]) < 5 {
		t.Errorf("too few positions were small enough to compare: %v", answers)
	}
}

// checkSolution returns the answer, or unknown if the position cannot be compared.
func checkSolution[A core.Action](t *rapid.T, g solve.Game[A]) combat.Truth {
	naive := naiveSearch[A]{root: g, left: 1500}
	want := naive.shortest(g)
	if naive.left < 0 {
		return combat.Unknown
	}
	got := Must(solve.Turn(t.Context(), g, solve.Config{}))
	if got.Wins == combat.Unknown || (got.Wins == combat.Yes) != (want != noWin) {
		t.Fatalf("the solver says %v with %v, and the shortest win has %d actions", got.Wins, got.Line, want)
	}
	if got.Wins == combat.No {
		return combat.No
	}
	longest := naive.checkLine(t, got.Line)
	for _, branch := range got.Branches {
		longest = max(longest, naive.checkLine(t, branch.Line))
	}
	// A win that meets no hidden card comes first, though one that does may be shorter.
	mayBeLonger := got.RestsOn == 0 && facesSetCard(g)
	if !got.Shortest || longest > want && !mayBeLonger || longest < want && !got.MoreBranches {
		t.Fatalf("%v and %v are not the shortest win, which has %d actions", got.Line, got.Branches, want)
	}
	return combat.Yes
}

func facesSetCard[A core.Action](g solve.Game[A]) bool {
	view := reflect.ValueOf(g).MethodByName("View").Call([]reflect.Value{reflect.ValueOf(g.ToAct())})[0]
	return bytes.Contains(strictjson.Encode(view.Interface()), []byte(`"hidden":true`))
}

const noWin = math.MaxInt32

type naiveSearch[A core.Action] struct {
	root solve.Game[A]
	left int // actions that it may still play
}

func (n *naiveSearch[A]) isSameTurn(g solve.Game[A]) bool {
	return g.Turn() == n.root.Turn() && g.Active() == n.root.Active()
}

func (n *naiveSearch[A]) isWon(g solve.Game[A]) bool {
	winner, hasWinner := g.Outcome().Winner()
	return hasWinner && winner == n.root.ToAct() && n.isSameTurn(g)
}

// shortest returns the number of actions that a win takes against the best answers.
func (n *naiveSearch[A]) shortest(g solve.Game[A]) int {
	if n.isWon(g) {
		return 0
	}
	if n.left < 0 || g.Outcome().Over() || !n.isSameTurn(g) {
		return noWin
	}
	least, most := noWin, 0
	for _, action := range g.Actions(nil) {
		n.left--
		next := g.CloneInto(nil).(solve.Game[A])
		next.Listen(func(e core.Event) {
			if slices.Contains([]string{"draw", "chance", "search"}, e.Kind) && n.isSameTurn(next) {
				n.left = -1
			}
		})
		_ = next.Apply(g.ToAct(), action) // it is listed
		length := 1 + min(n.shortest(next), noWin-1)
		least = min(least, length)
		most = max(most, length)
	}
	if g.ToAct() == n.root.ToAct() {
		return least
	}
	return most
}

// checkLine replays a line from its text, and returns its length.
func (n *naiveSearch[A]) checkLine(t *rapid.T, line []A) int {
	g := n.root.CloneInto(nil).(solve.Game[A])
	for _, action := range line {
		if err := g.Apply(g.ToAct(), Must(g.ParseAction(action.String()))); err != nil {
			t.Fatalf("%v: %v", line, err)
		}
	}
	if !n.isWon(g) {
		t.Fatalf("%v does not win in this turn", line)
	}
	return len(line)
}
