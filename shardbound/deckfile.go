package shardbound

import "github.com/duelrules/duelrules/internal/read/decklist"

var deckLayout = decklist.Layout{Headings: map[string]string{
	"main": "main", "fusion": "fusion", "fusions": "fusion", "fusion creatures": "fusion", "extra": "fusion",
	"creatures": "", "monsters": "", "spells": "", "traps": "",
}}

// ParseDeck reads a deck list as people type it, or a [Deck] in JSON. A Fusion
// creature goes to the Fusion Deck unless a "Main deck" heading is over it. An
// error gives the line; notes say what was assumed.
func (c *Cards) ParseDeck(file []byte) (d Deck, notes []string, err error) {
	c = orSamples(c)
	list, err := deckLayout.Read(file, c.set.Index, &d)
	for _, entry := range list.Entries {
		if entry.Section == "fusion" || entry.Section == "" && c.defs[entry.Card].Kind == FusionCard {
			d.Fusion = append(d.Fusion, entry.Name)
		} else {
			d.Main = append(d.Main, entry.Name)
		}
	}
	return d, list.Notes, err
}
