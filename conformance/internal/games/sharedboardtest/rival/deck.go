package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

const (
	deckSize  = 45
	maxCopies = 3
	offerSize = 3
)

type deck struct {
	Hero        string   `json:"hero"`
	Cards       []string `json:"cards"`
	Sharedboard []string `json:"sharedboard"`
	Heroic      string   `json:"heroic"`
}

// check gives a reason for each broken deck rule. A nil collection owns everything.
// The error is for a card that is not built in.
func (d deck) check(collection []string) ([]string, error) {
	if d.Hero == "" || d.Heroic == "" {
		return []string{"a deck needs a hero and a Heroic being"}, nil
	}
	var l lookup
	leader := l.card(d.Hero)
	heroic := l.card(d.Heroic)
	cards := l.cards(d.Cards)
	offered := l.cards(d.Sharedboard)
	if l.err != nil {
		return nil, l.err
	}

	var reasons []string
	require := func(ok bool, format string, args ...any) {
		if !ok {
			reasons = append(reasons, fmt.Sprintf(format, args...))
		}
	}
	require(leader.kind == hero, "%s is not a hero", leader.name)
	require(heroic.kind == being, "%s is not a being", heroic.name)
	require(len(cards) == deckSize, "the deck has %d cards, not %d", len(cards), deckSize)
	require(len(offered) == offerSize, "the deck offers %d cards, not %d", len(offered), offerSize)
	require(len(distinct(offered)) == len(offered), "a card is offered twice")
	require(len(without(append(offered, heroic), cards...)) == 0, "the offers and the Heroic being must be in the deck")
	for _, c := range distinct(cards) {
		require(c.playable(), "%s cannot be in a deck", c.name)
		require(copies(d.Cards, c) <= maxCopies, "the deck has over %d copies of %s", maxCopies, c.name)
		require(collection == nil || copies(d.Cards, c) <= copies(collection, c), "too few copies of %s are owned", c.name)
	}
	require(collection == nil || copies(collection, leader) > 0, "%s is not owned", leader.name)
	return reasons, nil
}

func (c *card) playable() bool {
	return c.kind != hero && c.kind != token
}

func copies(list []string, c *card) int {
	count := 0
	for _, name := range list {
		if fold(name) == fold(c.name) {
			count++
		}
	}
	return count
}

func randomDeck(random *rand.Rand) deck {
	var heroes, cards []*card
	for _, c := range catalog {
		if c.kind == hero {
			heroes = append(heroes, c)
		}
		if c.playable() {
			cards = append(cards, slices.Repeat([]*card{c}, maxCopies)...)
		}
	}
	shuffle(random, heroes)
	shuffle(random, cards)
	cards = cards[:deckSize]
	offered := distinct(cards)[:offerSize]
	rest := without(cards, offered...)
	heroic := rest[slices.IndexFunc(rest, (*card).fights)]
	sorted := slices.Sorted(slices.Values(names(cards)))
	return deck{Hero: heroes[0].name, Cards: sorted, Sharedboard: names(offered), Heroic: heroic.name}
}
