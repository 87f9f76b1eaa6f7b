package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/drawodds"
)

func (t typed) DrawOdds(options Options, from Deck, card cardset.ID) (anygame.DrawOdds, error) {
	settings, err := options.resolved()
	if err != nil {
		return anygame.DrawOdds{}, err
	}
	d, _, err := orSamples(t.Cards).checkDeck(settings, from, nil)
	name := t.Set().Name(card)
	switch {
	case err != nil:
		return anygame.DrawOdds{}, err
	case card == d.hero:
		return drawodds.AtHand(name, "The hero is not drawn: it is in play from the start.", "BOARD-1.1"), nil
	case !slices.Contains(d.cards, card):
		return anygame.DrawOdds{}, drawodds.Missing(name)
	}
	odds := oddsOfDrawing(name, drawodds.Of(d.shuffledIn(), card))
	if slices.Contains(d.offered, card) {
		odds.Notes = append(odds.Notes, "A copy that is a Sharedboard card is never drawn, and is not counted. "+
			"Unless it is banned, either player can play it from the start.")
	}
	return odds, nil
}

func oddsOfDrawing(name string, deck drawodds.Deck) anygame.DrawOdds {
	keeping := func(draws int) float64 { return deck.Miss(openingHand + draws) }
	// The replaced cards are shuffled back only after the new ones are drawn (BOARD-2.4).
	replacing := func(draws int) float64 { return deck.Miss(2*openingHand) * deck.Without(openingHand).Miss(draws) }
	odds := deck.ByTurn(name, keeping, "BOARD-2.3", "BOARD-2.4", "BOARD-2.6", "BOARD-3.3", "BOARD-R6")
	for i, turn := range deck.ByTurn(name, replacing).Turns {
		odds.Turns[i].FirstWithMulligan = &turn.First
		odds.Turns[i].SecondWithMulligan = &turn.Second
	}
	return odds
}
