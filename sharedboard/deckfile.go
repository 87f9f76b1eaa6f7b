package sharedboard

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/decklist"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// The piles of a list, beside the deck's own cards. The first two are its sections too.
const (
	listedShared = "Sharedboard"
	listedHeroic = "Heroic"
	listedHero   = "hero"
)

var deckLayout = decklist.Layout{Headings: map[string]string{
	"main": "", "being": "", "aura": "", "spell": "", "hero": "",
	"sharedboard": listedShared, "shared board": listedShared, "shared": listedShared,
	"heroic": listedHeroic, "heroic being": listedHeroic,
}}

// ParseDeck reads a deck list as people type it, or a [Deck] in JSON. The cards
// under "Sharedboard" and "Heroic" name some of the 45; but where the rest of
// the list is short by just those, they are counted in. An error gives each bad line;
// notes say what was assumed.
func (c *Cards) ParseDeck(file []byte) (d Deck, notes []string, err error) {
	c = orSamples(c)
	list, err := deckLayout.Read(file, c.set.Index, &d, c.listedPile)
	var mistakes mistake.List
	only := func(home *string, what string, entry decklist.Entry) {
		if *home == "" {
			*home = entry.Name
			return
		}
		second := fmt.Errorf("a deck has one %s, and this one has %s already", what, *home)
		mistakes.Add(entry.Line, mistake.AtLine(entry.Line, second))
	}
	for _, entry := range list.Entries {
		switch entry.Pile {
		case listedShared:
			d.Sharedboard = append(d.Sharedboard, entry.Name)
		case listedHeroic:
			only(&d.Heroic, "Heroic being", entry)
		case listedHero:
			only(&d.Hero, "hero", entry)
		default:
			d.Cards = append(d.Cards, entry.Name)
		}
	}
	if len(list.Entries) > 0 {
		list.Notes = append(list.Notes, d.countIn()...)
	}
	return d, list.Notes, mistake.First(err, mistakes.Err())
}

func (c *Cards) listedPile(card cardset.ID, section string) (pile string, belongs bool) {
	isHero := c.defs[card].Kind == HeroCard
	switch {
	case section != "":
		return section, !isHero
	case isHero:
		return listedHero, true
	}
	return "deck", true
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
