package shardbound

import (
	"cmp"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/decklist"
)

// The piles of a list, which are its sections too.
const (
	listedMain   = "main deck"
	listedFusion = "Fusion Deck"
)

var deckLayout = decklist.Layout{Headings: map[string]string{
	"main":   listedMain,
	"fusion": listedFusion, "fusion creature": listedFusion, "fusion monster": listedFusion, "extra": listedFusion,
	"creature": "", "monster": "", "spell": "", "trap": "",
}}

// ParseDeck reads a deck list as people type it, or a [Deck] in JSON. A Fusion
// creature goes to the Fusion Deck unless a "Main deck" heading is over it. An
// error gives each bad line; notes say what was assumed.
func (c *Cards) ParseDeck(file []byte) (d Deck, notes []string, err error) {
	c = orSamples(c)
	list, err := deckLayout.Read(file, c.set.Index, &d, c.listedPile)
	for _, entry := range list.Entries {
		if entry.Pile == listedFusion {
			d.Fusion = append(d.Fusion, entry.Name)
		} else {
			d.Main = append(d.Main, entry.Name)
		}
	}
	return d, list.Notes, err
}

func (c *Cards) listedPile(card cardset.ID, section string) (pile string, belongs bool) {
	home := listedMain
	if c.defs[card].Kind == FusionCard {
		home = listedFusion
	}
	pile = cmp.Or(section, home)
	return pile, pile == home
}
