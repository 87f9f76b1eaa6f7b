package sharedboard

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

const deckSize = 45 // BOARD-R6

// A Deck is what a player brings to a game. Cards are given by name.
type Deck struct {
	Hero string `json:"hero"`
	// Cards has a name for each of the 45.
	Cards []string `json:"cards"`
	// Sharedboard and Heroic name some of those.
	Sharedboard []string `json:"sharedboard"`
	Heroic      string   `json:"heroic"`
}

type deck struct {
	hero, heroic   cardset.ID
	cards, offered []cardset.ID
}

// CheckDeck returns every rule that a deck breaks; nil cards mean the samples.
// The collection has a name for each copy that the player owns; if it is nil,
// ownership is not checked. An unknown card in the deck is an error.
func CheckDeck(cards *Cards, options Options, d Deck, collection []string) ([]core.Refusal, error) {
	settings, err := options.resolved()
	if err != nil {
		return nil, err
	}
	_, faults, err := orSamples(cards).checkDeck(settings, d, collection)
	return faults, err
}

func (c *Cards) checkDeck(
	options *settings, from Deck, collection []string,
) (d deck, faults referee.Faults, err error) {
	find := c.finder
	find.Faults = &faults
	d.hero = find.Optional("hero", from.Hero, heroZone)
	d.heroic = find.Optional("heroic", from.Heroic, heroicZone)
	d.cards = find.All("cards", from.Cards, pileZone)
	d.offered = find.All("sharedboard", from.Sharedboard, pileZone)
	if err := find.Err(); err != nil {
		return d, nil, err
	}
	if d.hero == cardset.None {
		faults.Add("BOARD-1.1", "the deck needs a hero")
	}
	if len(d.cards) != deckSize {
		faults.Add("BOARD-R6", "the deck has %d cards; it needs %d", len(d.cards), deckSize)
	}
	for _, copies := range cardset.Tally(d.cards) {
		if copies.Count > options.Copies {
			faults.Add("BOARD-R6", "%s appears %d times; the most is %d",
				c.set.Name(copies.Card), copies.Count, options.Copies)
		}
	}
	d.checkChoices(c.set.Index, options, &faults)
	faults.Unowned("BOARD-R27", c.set.Index, append(slices.Clone(d.cards), d.hero), collection)
	return d, faults, nil
}

// checkChoices checks the Sharedboard cards and the Heroic being.
func (d *deck) checkChoices(names *cardset.Index, options *settings, faults *referee.Faults) {
	if len(d.offered) != options.SharedboardCards {
		faults.Add("BOARD-R6", "the deck names %d Sharedboard cards; it needs %d",
			len(d.offered), options.SharedboardCards)
	}
	held := names.Count(names.Names(d.cards))
	for _, copies := range cardset.Tally(d.offered) {
		if copies.Count > held[copies.Card] {
			faults.Add("BOARD-R6", "the Sharedboard cards have %d of %s, and the deck has %d",
				copies.Count, names.Name(copies.Card), held[copies.Card])
		}
	}
	switch {
	case d.heroic == cardset.None && options.HeroicOptional:
	case held[d.heroic] == 0:
		faults.Add("BOARD-R9", "one being of the deck must be named as its Heroic being")
	case held[d.heroic] <= names.Count(names.Names(d.offered))[d.heroic]:
		faults.Add("BOARD-R6", "the Heroic being %s cannot be a Sharedboard card", names.Name(d.heroic))
	}
}

// checkRoom checks that the engine can hold a deck that breaks rulings, beside the
// opponent's Sharedboard cards. The ban needs a card to take (BOARD-2.2).
func (d *deck) checkRoom(opponentOffers int) error {
	if len(d.offered) < 1 || len(d.offered) > maxOffered {
		return fmt.Errorf("the engine has room for 1 to %d Sharedboard cards, not %d", maxOffered, len(d.offered))
	}
	room := deckSize + maxShared - min(opponentOffers, maxOffered)
	if total := len(d.shuffledIn()) + len(d.offered); total > room {
		return fmt.Errorf("the engine has room for %d cards, not %d", room, total)
	}
	return nil
}

// shuffledIn returns the cards that can be drawn: all but the Sharedboard cards (BOARD-R6).
func (d *deck) shuffledIn() []cardset.ID {
	rest := slices.Clone(d.cards)
	for _, card := range d.offered {
		if i := slices.Index(rest, card); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}
