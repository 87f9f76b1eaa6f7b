package solve_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/sharedboard"
)

// A maze is a game of one turn, whose actions are the rooms that they lead to. South
// chooses in the room "south". "win" and "loss" are North's.
type maze struct {
	doors  map[room]string
	at     room
	played *int
}

type room string

func (r room) String() string { return string(r) }

func newMaze(doors map[room]string) *maze { return &maze{doors, "start", new(int)} }

func (m *maze) Active() core.Player                       { return core.North }
func (m *maze) Turn() int                                 { return 1 }
func (m *maze) Life(core.Player) int                      { return 1 }
func (m *maze) Listen(func(core.Event))                   {}
func (m *maze) AppendKey(key []byte) []byte               { return append(key, m.at...) }
func (m *maze) ParseAction(text string) (room, error)     { return room(text), nil }
func (m *maze) CloneInto(core.Game[room]) core.Game[room] { return &maze{m.doors, m.at, m.played} }

func (m *maze) ToAct() core.Player {
	if strings.HasPrefix(string(m.at), "south") {
		return core.South
	}
	return core.North
}

func (m *maze) Actions(buf []room) []room {
	for door := range strings.FieldsSeq(m.doors[m.at]) {
		buf = append(buf, room(door))
	}
	return buf
}

func (m *maze) Apply(_ core.Player, to room) error {
	*m.played++
	m.at = to
	return nil
}

func (m *maze) Outcome() core.Outcome {
	return core.Outcome{Result: map[room]core.Result{"win": core.NorthWins, "loss": core.SouthWins}[m.at]}
}

func solved(t *testing.T, m *maze, config solve.Config) solve.Result[room] {
	t.Helper()
	result, err := solve.Turn[room](t.Context(), m, config)
	gametest.Must(t, err)
	return result
}

func TestATurnThatGoesRoundInCirclesIsStillDecided(t *testing.T) {
	circle := solved(t, newMaze(map[room]string{"start": "a", "a": "b a", "b": "start loss"}), solve.Config{})
	gametest.Equal(t, circle.Wins, "no")

	// Room b first fails, as it only leads back to a, which is then still open.
	back := solved(t, newMaze(map[room]string{"start": "south", "south": "a b", "a": "b c", "b": "a", "c": "win"}),
		solve.Config{})
	gametest.Equal(t, []any{back.Wins, back.Line, len(back.Branches), back.Branches[0].After, back.Branches[0].Line},
		"[yes [south b a c win] 1 1 [south a c win]]")
}

func TestPositionsThatAreReachedTwiceAreMerged(t *testing.T) {
	doors := map[room]string{"start": "a0 b0"}
	for i := range 40 { // 2⁴⁰ lines
		next := fmt.Sprintf("a%d b%[1]d", i+1)
		doors[room(fmt.Sprint("a", i))] = next
		doors[room(fmt.Sprint("b", i))] = next
	}
	doors["a40"] = "loss"
	doors["b40"] = "loss"
	gametest.Equal(t, solved(t, newMaze(doors), solve.Config{Budget: 1000}).Wins, "no")
}

func TestNoBudgetTurnsAWinIntoANo(t *testing.T) {
	doors := map[room]string{"start": "a d", "a": "b loss", "b": "c", "c": "win", "d": "e loss", "e": "win"}
	for budget := 1; budget < 60; budget++ {
		result := solved(t, newMaze(doors), solve.Config{Budget: budget})
		if result.Wins == combat.No || result.Shortest && len(result.Line) != 3 {
			t.Errorf("with a budget of %d: %+v", budget, result)
		}
	}
	gametest.Equal(t, solved(t, newMaze(doors), solve.Config{Budget: 1}).Wins, "unknown")
	gametest.Equal(t, solved(t, newMaze(doors), solve.Config{}).Line, "[d e win]")
}

func TestASearchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m := newMaze(map[room]string{"start": "loss"})
	result, err := solve.Turn[room](ctx, m, solve.Config{})
	if !errors.Is(err, context.Canceled) || result.Wins != combat.Unknown || *m.played > 0 {
		t.Errorf("after %d actions: %+v, %v", *m.played, result, err)
	}
}

func TestALoopingCardCannotStretchTheBudget(t *testing.T) {
	const file = `[{"name": "Echo", "attack": 1, "health": 9, "effects": [
		{"when": "damaged", "do": "heal", "target": "self", "amount": 9},
		{"when": "damaged", "do": "damage", "target": "self", "amount": 1}]}]`
	at := sharedboard.Position{
		Turn:  3,
		North: sharedboard.Side{Board: slices.Repeat([]sharedboard.Permanent{{Card: "1/1"}}, 8)},
		South: sharedboard.Side{Board: []sharedboard.Permanent{{Card: "Echo"}}},
	}
	g, err := sharedboard.Load(gametest.With(t, sharedboard.SampleCards(), []byte(file)), sharedboard.Options{}, at)
	gametest.Must(t, err)
	// An attack on it runs 10,000 triggers. Had it cost 1, this budget would have done.
	result, err := solve.Turn(t.Context(), g, solve.Config{Budget: 50_000})
	gametest.Must(t, err)
	if result.Wins != combat.Unknown || result.Played > 51_000 {
		t.Errorf("the answer is %v, after %d", result.Wins, result.Played)
	}
}
