package wyrdstone

import (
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
		sheet.Number(sheet.Cost, func(c *Card) *int { return &c.Cost }),
		sheet.Word(sheet.Key("element", "attribute", "school"), func(c *Card) *Element { return &c.Element }).
			Assuming("Neutral, whose cost is paid in each of the five elements,"),
		sheet.Words(sheet.Key("keywords", "keyword", "key words"), func(c *Card) *[]Keyword { return &c.Keywords }),
	},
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
