package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/drawodds"
)

func (t typed) DrawOdds(_ Options, from Deck, card cardset.ID) (anygame.DrawOdds, error) {
	d, _, err := orSamples(t.Cards).checkDeck(from, nil)
	name := t.Set().Name(card)
	switch {
	case err != nil:
		return anygame.DrawOdds{}, err
	case slices.Contains(d.fusion, card):
		return drawodds.AtHand(name, "The Fusion Deck is not drawn from: all of it is at hand.", "SHARD-9.3"), nil
	case !slices.Contains(d.main, card):
		return anygame.DrawOdds{}, drawodds.Missing(name)
	}
	deck := drawodds.Of(d.main, card)
	miss := func(draws int) float64 { return deck.Miss(openingHand + draws) }
	return deck.ByTurn(name, miss, "SHARD-2.1", "SHARD-2.4", "SHARD-2.5"), nil
}
