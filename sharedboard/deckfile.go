package sharedboard

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/read/decklist"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

var deckLayout = decklist.Layout{Headings: map[string]string{
	"main": "", "beings": "", "auras": "", "spells": "", "hero": "", "sharedboard": "sharedboard",
	"shared board": "sharedboard", "shared": "sharedboard", "heroic": "heroic", "heroic being": "heroic",
}}

// ParseDeck reads a deck list as people type it, or a [Deck] in JSON. The cards
// under "Sharedboard" and "Heroic" name some of the 45; but where the rest of
// the list is short by just those, they are counted in. An error gives the line;
// notes say what was assumed.
func (c *Cards) ParseDeck(file []byte) (d Deck, notes []string, err error) {
	c = orSamples(c)
	list, err := deckLayout.Read(file, c.set.Index, &d)
	only := func(home *string, what string, entry decklist.Entry) {
		if *home != "" {
			err = mistake.First(
				err,
				mistake.AtLine(entry.Line, fmt.Errorf("a deck has one %s, and this one has %s already", what, *home)),
			)
		}
		*home = entry.Name
	}
	for _, entry := range list.Entries {
		switch {
		case entry.Section == "sharedboard":
			d.Sharedboard = append(d.Sharedboard, entry.Name)
		case entry.Section == "heroic":
			only(&d.Heroic, "Heroic being", entry)
		case c.defs[entry.Card].Kind == HeroCard:
			only(&d.Hero, "hero", entry)
		default:
			d.Cards = append(d.Cards, entry.Name)
		}
	}
	if len(list.Entries) > 0 {
		list.Notes = append(list.Notes, d.countIn()...)
	}
	return d, list.Notes, err
}

// countIn adds the Sharedboard cards, the Heroic being or both to the 45, if
// just those are missing.
func (d *Deck) countIn() (notes []string) {
	missing := deckSize - len(d.Cards)
	onlyHeroic := missing == 1 && !slices.Contains(d.Cards, d.Heroic)
	bothKinds := missing > 1 && missing == len(d.Sharedboard)+1
	if d.Heroic != "" && (onlyHeroic || bothKinds) {
		d.Cards = append(d.Cards, d.Heroic)
		missing = missing - 1
		notes = append(notes, "the Heroic being is counted as one of the 45, as the list is short without it")
	}
	if missing > 0 && missing == len(d.Sharedboard) {
		d.Cards = append(d.Cards, d.Sharedboard...)
		notes = append(notes, "the Sharedboard cards are counted among the 45, as the list is short without them")
	}
	return notes
}
