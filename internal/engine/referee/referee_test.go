package referee_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/cardfile"
)

func newReferee(told *[]core.Event) *referee.Referee {
	set, _ := cardset.NewSet(cardfile.ListOf("{n}"), strings.TrimSpace,
		func(s string) (string, error) { return s, nil }, nil)
	return &referee.Referee{
		Names:  set.Index,
		Limits: "AB-R9",
		Log:    &referee.Log{Listener: func(e core.Event) { *told = append(*told, e) }},
	}
}

func TestTheFirstEndStands(t *testing.T) {
	var told []core.Event
	r := newReferee(&told)
	gametest.Equal(t, r.Admit(2).Err(), "only North and South play (AB-R9)")
	r.Judge(core.North, true, true, "AB-1.1", "AB-1.2", "out")
	r.Concede(core.South)
	r.Rest()
	gametest.Equal(t, []any{told, r.Admit(core.North).Err()},
		"[[Both players are out: the game is drawn (AB-1.2)] the game is over (AB-1.2)]")
}

func TestTriggersAreLimitedForEachAction(t *testing.T) {
	r := newReferee(new([]core.Event))
	r.CountTrigger(core.North)
	r.CountAction(core.North)
	ran := 0
	for r.CountTrigger(core.North) {
		ran++
	}
	gametest.Equal(t, []any{ran, r.Outcome.Result}, "[10000 aborted]")
}

func TestSecretsAreMasked(t *testing.T) {
	var told []core.Event
	newReferee(&told).Confide("AB-2.1", "draw", "{player} draws {card}", "{player} draws", referee.Facts{Card: 1, N: 7})
	gametest.Equal(t, []any{core.Events(told).For(core.North)[0], core.Events(told).For(core.South)[0]},
		"[North draws {n} (AB-2.1) North draws (AB-2.1)]")
}
