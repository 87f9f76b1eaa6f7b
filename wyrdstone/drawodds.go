package wyrdstone

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/drawodds"
)

func (t typed) DrawOdds(options Options, from Deck, card cardset.ID) (anygame.DrawOdds, error) {
	options, err := options.resolved()
	if err != nil {
		return anygame.DrawOdds{}, err
	}
	d, _, err := orSamples(t.Cards).checkDeck(options, from, nil)
	if err != nil {
		return anygame.DrawOdds{}, err
	}
	const allAtHand = "Nothing is drawn in a battle: all of a mage's scrolls are at hand from the first turn."
	name := t.Set().Name(card)
	if slices.Contains(slices.Concat(d.scrolls, d.belt[:], d.equipment, d.tavern), card) {
		return drawodds.AtHand(name, allAtHand, "WYRD-R11"), nil
	}
	for i, group := range d.spellbook {
		if d.counts[i] > 0 && slices.Contains(group, card) {
			deck := drawodds.Of(group, card)
			odds := deck.ByTurn(name, func(int) float64 { return deck.Miss(d.counts[i]) }, "WYRD-R11")
			const picked = "Before each battle, this deck takes %d of the Spellbook's %d scrolls of %s at random."
			odds.Notes = []string{fmt.Sprintf(picked, d.counts[i], len(group), groups[i].title()), allAtHand}
			return odds, nil
		}
	}
	return anygame.DrawOdds{}, drawodds.Missing(name)
}
