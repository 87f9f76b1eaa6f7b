package wyrdstone

import "github.com/duelrules/duelrules/internal/read/decklist"

var deckLayout = decklist.Layout{
	Headings: map[string]string{
		"scrolls": "", "creatures": "", "spells": "", "main": "", "fire": "", "water": "", "air": "", "earth": "",
		"death": "", "neutral": "", "belt": "", "runes": "", "skills": "", "artifacts": "", "tavern": "",
		"tavern effects": "", "spellbook": "spellbook",
	},
	Settings: []string{"school", "kit", "kit element", "energy", "health", "capacity", "counts"},
}

// ParseDeck reads a deck list as people type it, or a [Deck] in JSON. Each card
// goes where its kind belongs, and lines such as "School: Fire" set the rest. An
// error gives the line; notes say what was assumed.
func (c *Cards) ParseDeck(file []byte) (d Deck, notes []string, err error) {
	c = orSamples(c)
	list, err := deckLayout.Read(file, c.set.Index, &d)
	homes := map[Kind]*[]string{
		RuneCard:     &d.Belt,
		SkillCard:    &d.Skills,
		ArtifactCard: &d.Artifacts,
		TavernCard:   &d.Tavern,
	}
	for _, entry := range list.Entries {
		home := homes[c.defs[entry.Card].Kind]
		if home == nil && entry.Section == "spellbook" {
			home = &d.Spellbook
		} else if home == nil {
			home = &d.Scrolls
		}
		*home = append(*home, entry.Name)
	}
	return d, list.Notes, err
}
