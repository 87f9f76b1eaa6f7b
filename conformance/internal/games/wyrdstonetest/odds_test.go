package wyrdstonetest

import (
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/wyrdstone"
)

func TestTheOddsAreThoseOfAnEnumeration(t *testing.T) {
	type endgames = ourgame.Endgames[wyrdstone.Action, wyrdstone.Position, *wyrdstone.Game]
	ourgame.Odds(t, subject(t), 150, func(c generate.Case) endgames {
		cards, options := setup(c)
		return endgames{
			Cut:  cutter(c),
			Load: func(at wyrdstone.Position) (*wyrdstone.Game, error) { return wyrdstone.Load(cards, options, at) },
			Ask: func(at wyrdstone.Position, north, south []string) (*solve.Question[wyrdstone.Action], error) {
				return wyrdstone.NewQuestion(cards, options, at, &wyrdstone.Deck{Scrolls: north}, &wyrdstone.Deck{Scrolls: south})
			},
		}
	})
}

// cutter gives both mages cards that roll. No scroll of the opponent's bears on a turn, so none is hidden.
func cutter(c generate.Case) func(*wyrdstone.Position, *core.Chance) [2]ourgame.HalfSeen {
	creatures, lucky := ourgame.CardsWith(c, `"kind":"creature"`), ourgame.CardsWith(c, ourgame.Lucky...)
	return func(at *wyrdstone.Position, dice *core.Chance) (sides [2]ourgame.HalfSeen) {
		*at = wyrdstone.Position{Turn: 3}
		at.North.Scrolls = ourgame.SomeOf(dice, lucky, 1)
		at.North.Energy = wyrdstone.Energy{Fire: 9, Water: 9, Air: 9, Earth: 9, Death: 9}
		at.South.Health = core.Given(1 + dice.IntN(8))
		for _, side := range []*wyrdstone.Mage{&at.North, &at.South} {
			for _, card := range ourgame.SomeOf(dice, creatures, 1+dice.IntN(3)) {
				side.Lanes = append(side.Lanes, wyrdstone.Creature{Card: card})
			}
		}
		return sides
	}
}
