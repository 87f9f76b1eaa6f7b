package wyrdstone

import (
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/decklist"
)

// The sections of a list. A group, such as "Fire", holds scrolls; in a comment it only sorts
// the cards of the section that it is in.
const (
	listedSpellbook = "spellbook"
	listedGroup     = decklist.Group
)

var deckLayout = decklist.Layout{
	Headings: map[string]string{
		"scroll": "", "main": "", "spellbook": listedSpellbook, "spell book": listedSpellbook,
		"belt": "", "rune": "", "skill": "", "artifact": "", "tavern": "", "tavern effect": "",
		"creature": listedGroup, "spell": listedGroup, "neutral": listedGroup,
		"fire": listedGroup, "water": listedGroup, "air": listedGroup, "earth": listedGroup, "death": listedGroup,
	},
	Settings: []string{"school", "kit", "kit element", "energy", "health", "capacity", "counts"},
}

// ParseDeck reads a deck list as people type it, or a [Deck] in JSON. Each card
// goes where its kind belongs, and lines such as "School: Fire" set the rest. An
// error gives each bad line; notes say what was assumed.
func (c *Cards) ParseDeck(file []byte) (d Deck, notes []string, err error) {
	c = orSamples(c)
	list, err := deckLayout.Read(file, c.set.Index, &d, c.listedPile)
	piles := map[string]*[]string{
		"scrolls":            &d.Scrolls,
		listedSpellbook:      &d.Spellbook,
		string(RuneCard):     &d.Belt,
		string(SkillCard):    &d.Skills,
		string(ArtifactCard): &d.Artifacts,
		string(TavernCard):   &d.Tavern,
	}
	for _, entry := range list.Entries {
		*piles[entry.Pile] = append(*piles[entry.Pile], entry.Name)
	}
	return d, list.Notes, err
}

func (c *Cards) listedPile(card cardset.ID, section string) (pile string, belongs bool) {
	switch kind := c.defs[card].Kind; {
	case kind == RuneCard || kind == SkillCard || kind == ArtifactCard || kind == TavernCard:
		return string(kind), true
	case section == listedSpellbook:
		return listedSpellbook, true
	}
	return "scrolls", section != listedGroup
}
