package sharedboard

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/duelrules/duelrules/internal/engine/cardschema"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/sheet"
)

var sheetLayout = sheet.Layout[Card]{
	Name: func(c *Card) *string { return &c.Name },
	Stats: [...]sheet.Stat[Card]{
		{
			Heading: sheet.Key("attack", "atk", "att", "power", "strength"),
			Field:   func(c *Card) *int { return &c.Attack },
		},
		{
			Heading: sheet.Key("health", "hp", "life", "hit points", "toughness"),
			Field:   func(c *Card) *int { return &c.Health },
		},
	},
	Optional: []sheet.Column[Card]{
		sheet.Number(sheet.Cost, func(c *Card) *int { return &c.Cost }).Of(sheet.Kinds(deckKinds...)),
		sheet.Words(sheet.Key("keywords", "keyword", "key words"), func(c *Card) *[]Keyword { return &c.Keywords }),
	},
	Kinds:     sheet.Kinds(kinds...),
	Creatures: sheet.Kinds(beingKinds...),
}

// Parse reads a card file whose cards are to be added to c by [Cards.With]: JSON,
// or a spreadsheet's export, as docs/files.md describes. An error gives the line,
// or the row and column; notes say what was passed over or assumed.
func (c *Cards) Parse(file []byte) (added []Card, notes []string, err error) {
	read, err := cardfile.Read(file, "sharedboard", sheetLayout, c.with)
	return read.List.All(), read.Notes, err
}

func (t typed) Read(file []byte) (cardfile.Added[Card, typedGame], error) {
	return cardfile.Read(file, "sharedboard", sheetLayout, t.Plus)
}

func (t typed) CardSchema() json.RawMessage {
	return cardschema.Of[Card](cardschema.Game{Name: t.Name(), Title: t.Title(), Words: dictionary(), Lacks: language.Lacks})
}

func (t typed) Remarks(options Options, own []cardset.ID) []string {
	cards := orSamples(t.Cards)
	notes := cards.scripts.UnmetLabels(own)
	most := cmp.Or(options.EnergyCap, defaultEnergyCap)
	if options.EnergyStep.Or(1) == 0 {
		most = min(most, options.EnergyStart.Or(1))
	}
	for _, card := range own {
		d := &cards.defs[card]
		if d.Cost > most && d.Kind != TokenCard && !d.pricesItself {
			notes = append(notes, fmt.Sprintf("%q costs %d, and no turn supplies more than %d energy (BOARD-R4); "+
				"only Cheat or an effect can pay for it", d.Name, d.Cost, most))
		}
		for _, ability := range d.abilities {
			if ability.Cost > most {
				notes = append(notes, fmt.Sprintf("an ability of %q costs %d, and no turn supplies more than %d energy (BOARD-R4); "+
					"only an effect can pay for it", d.Name, ability.Cost, most))
			}
		}
	}
	return notes
}
