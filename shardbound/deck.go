package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

const (
	minDeck, maxDeck = 30, 40 // SHARD-9.1
	maxCopies        = 3      // SHARD-9.2
	maxFusionDeck    = 10     // SHARD-9.3
)

// A Deck is what a Binder brings to a duel, with a name for each copy of a card.
type Deck struct {
	Main   []string `json:"main"`
	Fusion []string `json:"fusion,omitempty"`
}

type deck struct{ main, fusion []cardset.ID }

// CheckDeck returns every rule that a deck breaks; nil cards mean the samples.
// The collection has a name for each copy that the Binder owns; if it is nil,
// ownership is not checked. An unknown card in the deck is an error.
func CheckDeck(cards *Cards, options Options, d Deck, collection []string) ([]core.Refusal, error) {
	_, badOptions := options.resolved()
	_, faults, err := orSamples(cards).checkDeck(d, collection)
	return faults, mistake.First(badOptions, err)
}

func (c *Cards) checkDeck(from Deck, collection []string) (d deck, faults referee.Faults, err error) {
	find := c.finder
	find.Faults = &faults
	main := find.All("main", from.Main, mainZone)
	fusion := find.All("fusion", from.Fusion, fusionZone)
	if err := find.Err(); err != nil {
		return d, nil, err
	}
	if len(main) < minDeck || len(main) > maxDeck {
		faults.Add("SHARD-9.1", "the main deck has %d cards; it needs %d to %d", len(main), minDeck, maxDeck)
	}
	if len(fusion) > maxFusionDeck {
		faults.Add("SHARD-9.3", "the Fusion Deck has %d cards; it holds at most %d", len(fusion), maxFusionDeck)
	}
	c.checkCopies(main, "SHARD-9.2", &faults)
	c.checkCopies(fusion, "SHARD-R18", &faults)
	faults.Unowned("SHARD-9.4", c.set.Index, slices.Concat(main, fusion), collection)
	return deck{main, fusion}, faults, nil
}

func (c *Cards) checkCopies(cards []cardset.ID, rule core.RuleID, faults *referee.Faults) {
	for _, copies := range cardset.Tally(cards) {
		if copies.Count > maxCopies {
			faults.Add(rule, "%s appears %d times; the most is %d", c.set.Name(copies.Card), copies.Count, maxCopies)
		}
	}
}
