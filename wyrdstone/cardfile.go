package wyrdstone

import (
	"encoding/json"
	"fmt"
	"slices"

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
		sheet.Number(sheet.Cost, func(c *Card) *int { return &c.Cost }).Of(sheet.Kinds(CreatureCard, SpellCard)),
		sheet.Word(sheet.Key("element", "attribute", "school"), func(c *Card) *Element { return &c.Element }).
			Assuming("Neutral, whose cost is paid in each of the five elements,").
			Of(sheet.Kinds(CreatureCard, SpellCard)),
		sheet.Words(sheet.Key("keywords", "keyword", "key words"), func(c *Card) *[]Keyword { return &c.Keywords }),
	},
	Kinds:     sheet.Kinds(kinds...),
	Creatures: sheet.Kinds(creatureKinds...),
}

// Parse reads a card file whose cards are to be added to c by [Cards.With]: JSON,
// or a spreadsheet's export, as docs/files.md describes. An error gives the line,
// or the row and column; notes say what was passed over or assumed.
func (c *Cards) Parse(file []byte) (added []Card, notes []string, err error) {
	read, err := cardfile.Read(file, "wyrdstone", sheetLayout, c.with)
	return read.List.All(), read.Notes, err
}

func (t typed) Read(file []byte) (cardfile.Added[Card, typedGame], error) {
	return cardfile.Read(file, "wyrdstone", sheetLayout, t.Plus)
}

func (t typed) CardSchema() json.RawMessage {
	return cardschema.Of[Card](cardschema.Game{Name: t.Name(), Title: t.Title(), Words: dictionary(), Lacks: language.Lacks})
}

func (t typed) Remarks(options Options, own []cardset.ID) []string {
	cards := orSamples(t.Cards)
	notes := cards.scripts.UnmetLabels(own)
	most := int32(ownEnergy + lastTurn/2)
	if options.CountRounds {
		most = ownEnergy + lastTurn
	}
	for _, card := range own {
		d := &cards.defs[card]
		if cost := slices.Max(d.cost[:]); cost > most && !d.script.PricesItself() {
			notes = append(notes, fmt.Sprintf("%q costs %d, and a whole battle brings at most %d energy of an element "+
				"(WYRD-1.2, 8.3); only an effect can pay for it", d.Name, cost, most))
		}
	}
	return notes
}
