package shardboundtest

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/shardbound"
)

func TestTheOddsAreThoseOfAnEnumeration(t *testing.T) {
	type endgames = ourgame.Endgames[shardbound.Action, shardbound.Position, *shardbound.Game]
	ourgame.Odds(t, subject(t), 40, func(c generate.Case) endgames {
		cards, options := setup(c)
		return endgames{
			Cut:  cutter(c),
			Load: func(at shardbound.Position) (*shardbound.Game, error) { return shardbound.Load(cards, options, at) },
			Ask: func(at shardbound.Position, north, south []string) (*solve.Question[shardbound.Action], error) {
				return shardbound.NewQuestion(cards, options, at, &shardbound.Deck{Main: north}, &shardbound.Deck{Main: south})
			},
		}
	})
}

// cutter gives the opponent traps and set creatures, and the player a card that rolls or draws.
func cutter(c generate.Case) func(*shardbound.Position, *core.Chance) [2]ourgame.HalfSeen {
	traps, creatures := ourgame.CardsWith(c, `"kind":"trap"`), ourgame.CardsWith(c, `"kind":"creature"`)
	lucky, spells := ourgame.CardsWith(c, ourgame.Lucky...), ourgame.CardsWith(c, `"kind":"spell"`)
	return func(at *shardbound.Position, dice *core.Chance) (sides [2]ourgame.HalfSeen) {
		some := func(cards []string, most int) []string { return ourgame.SomeOf(dice, cards, most) }
		own := shardbound.Binder{Hand: some(slices.Concat(some(lucky, 1), some(spells, 1)), dice.IntN(3))}
		own.Deck = slices.Concat(some(spells, 1), some(creatures, 1+dice.IntN(2)))
		for _, card := range some(creatures, 1+dice.IntN(2)) {
			own.Field = append(own.Field, shardbound.Creature{Card: card})
		}
		enemy := shardbound.Binder{Core: core.Given(1 + dice.IntN(2500)), Deck: slices.Concat(some(traps, 1), some(creatures, 1))}
		for _, card := range some(traps, dice.IntN(3)) {
			enemy.Traps = append(enemy.Traps, shardbound.Trap{Card: card})
		}
		for _, card := range some(creatures, dice.IntN(2)) {
			enemy.Field = append(enemy.Field, shardbound.Creature{Card: card, Stance: shardbound.FaceDown})
		}
		*at = shardbound.Position{Turn: 3, Phase: shardbound.Phase(dice.IntN(2)), North: own, South: enemy}
		return [...]ourgame.HalfSeen{halfSeen(&at.North), halfSeen(&at.South)}
	}
}

func halfSeen(b *shardbound.Binder) (half ourgame.HalfSeen) {
	half.Others = slices.Clone(b.Hand)
	for i, c := range b.Field {
		if c.Stance == shardbound.FaceDown {
			half.Hidden = append(half.Hidden, &b.Field[i].Card)
		} else {
			half.Others = append(half.Others, c.Card)
		}
	}
	for i := range b.Traps {
		half.Hidden = append(half.Hidden, &b.Traps[i].Card)
	}
	for i := range b.Deck {
		half.Hidden = append(half.Hidden, &b.Deck[i])
	}
	return half
}
