package sharedboardtest

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/sharedboard"
)

func TestTheOddsAreThoseOfAnEnumeration(t *testing.T) {
	type endgames = ourgame.Endgames[sharedboard.Action, sharedboard.Position, *sharedboard.Game]
	ourgame.Odds(t, subject(t), 40, func(c generate.Case) endgames {
		cards, options := setup(c)
		return endgames{
			Cut:  cutter(c),
			Load: func(at sharedboard.Position) (*sharedboard.Game, error) { return sharedboard.Load(cards, options, at) },
			Ask: func(at sharedboard.Position, north, south []string) (*solve.Question[sharedboard.Action], error) {
				return sharedboard.NewQuestion(cards, options, at, &sharedboard.Deck{Cards: north}, &sharedboard.Deck{Cards: south})
			},
		}
	})
}

// cutter gives the player a card that rolls or draws, and at times enough cards to trade.
func cutter(c generate.Case) func(*sharedboard.Position, *core.Chance) [2]ourgame.HalfSeen {
	beings, spells := ourgame.CardsWith(c, `"kind":"being"`), ourgame.CardsWith(c, `"kind":"spell"`)
	lucky, harmful := ourgame.CardsWith(c, ourgame.Lucky...), ourgame.CardsWith(c, `"do":"damage"`)
	return func(at *sharedboard.Position, dice *core.Chance) (sides [2]ourgame.HalfSeen) {
		some := func(cards []string, most int) []string { return ourgame.SomeOf(dice, cards, most) }
		*at = sharedboard.Position{Turn: 3}
		at.North.Hand = slices.Concat(some(lucky, 1), some(beings, dice.IntN(3)))
		at.North.Energy = dice.IntN(8)
		at.South.Life = core.Given(1 + dice.IntN(5))
		for p := range sides {
			side, half := at.Side(core.Player(p)), &sides[p]
			side.Deck = slices.Concat(some(harmful, 1-p), some(spells, 1), some(beings, 1))
			for i := range side.Deck {
				half.Hidden = append(half.Hidden, &side.Deck[i])
			}
			half.Others = some(beings, dice.IntN(2))
			for _, card := range half.Others {
				side.Board = append(side.Board, sharedboard.Permanent{Card: card})
			}
			half.Others = append(half.Others, side.Hand...)
		}
		return sides
	}
}
