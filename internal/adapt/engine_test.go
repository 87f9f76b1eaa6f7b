package adapt_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/gametest/toygame"
)

func TestAnEngineNeedsAGame(t *testing.T) {
	e := adapt.NewEngine(toygame.Setup())
	_, hasSeries := e.(core.SeriesPlayer)
	gametest.Equal(t, []any{e.Apply(core.North, "take 1"), hasSeries}, "[no game is loaded false]")
}

func TestEachStartHasItsOwnCardsAndOptions(t *testing.T) {
	e := adapt.NewEngine(toygame.Setup())
	deck := []byte(`{"cards": ["Rock"]}`)
	own := []byte(`[{"name": "Rock", "stones": 10}]`)
	for _, c := range []struct {
		setup  core.Setup
		stones int
	}{
		{core.Setup{Cards: own, Options: []byte(`{"extra": 1}`)}, 21},
		{core.Setup{Cards: own}, 20},
		{core.Setup{}, 6},
	} {
		err := e.(core.Starter).Start(c.setup, deck, deck, 1)
		position, _ := e.Position()
		gametest.Equal(t, []any{string(position), err}, fmt.Sprintf(`[{"stones":%d,"active":"north"} <nil>]`, c.stones))
	}
}

func TestEventsAreThoseOfTheLastActionAndABadLoadChangesNothing(t *testing.T) {
	e := adapt.NewEngine(toygame.Setup())
	err := errors.Join(e.Load(core.Setup{}, []byte(`{"stones": 4}`)), e.Apply(0, "take 1"), e.Apply(1, "take 2"))
	refused := e.Load(core.Setup{}, []byte(`{"stone": 4}`))
	events, _ := e.(core.Narrator).Events()
	_, actions, _ := e.Actions()
	gametest.Equal(t, []any{err, refused != nil, events, actions}, "[<nil> true [take 2 (TOY-1.1)] [take 1]]")
}
