package adapt_test

import (
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/gametest/toygame"
)

func TestASetupNeverChanges(t *testing.T) {
	samples := toygame.Setup()
	with, added, _, err := samples.Plus([]byte(`[{"name": "Slab", "stones": 9}, {"name": "rock"}]`))
	gametest.Equal(t, []any{added, with.Index().AllNames(), err}, "[[Slab rock] [Slab rock Pebble] <nil>]")
	under, _ := with.Under([]byte(`{"extra": 2}`))
	kept, _ := under.Under([]byte(`{}`))
	gametest.Equal(t, string(kept.Options())+string(with.Options()), `{"extra":2}{}`)
	gametest.Equal(t, samples.Index().AllNames(), "[Pebble Rock]")
}

func TestErrorsNameTheirPart(t *testing.T) {
	s := toygame.Setup()
	_, badCards := s.Only([]byte(`[{"stones": 1}]`))
	_, badOptions := s.Under([]byte(`{"extra": true}`))
	_, badPosition := s.Load([]byte(`{"stones": "3"}`))
	_, badDeck := s.NewMatchup(nil, []byte(`[]`))
	gametest.Equal(t, badCards, "cards[0].name: a card needs a name")
	gametest.Equal(t, badOptions, "options.extra: expected a whole number, found true")
	gametest.Equal(t, badPosition, `position.stones: expected a whole number, found "3"`)
	gametest.Equal(t, badDeck, "south: expected an object in { }, found []")
}

func TestAGameIsPlayedInText(t *testing.T) {
	g, _ := toygame.Setup().Load([]byte(`{"stones": 3}`))
	gametest.Equal(t, []any{g.Actions(), g.Foresee("take 2"), g.Foresee("jump") == ""}, "[[take 1 take 2] 1 left true]")
	gametest.Equal(t, []any{g.Apply(core.North, "take 2"), string(g.Position())},
		`[<nil> {"stones":1,"active":"south"}]`)
}

func TestEveryNamedBotPlays(t *testing.T) {
	m, _ := toygame.Setup().NewMatchup([]byte(`{"cards": ["Pebble"]}`), nil)
	for _, bot := range anygame.Bots() {
		g := m.Start(1, nil)
		asked, _ := g.Ask(inquiry.Given{})
		action, err := asked.Choose(anygame.Bot{Name: bot}, g, 1)
		gametest.Equal(t, []any{action, err}, "[take 1 <nil>]")
	}
	_, err := m.Simulate(t.Context(), [2]anygame.Bot{{Name: "random"}, {Name: "serch"}}, sim.Config{Games: 1})
	gametest.Equal(t, err, `unknown bot "serch"; did you mean "search"?`)
}
