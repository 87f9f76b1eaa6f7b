package shardbound

import (
	"encoding/json"

	"github.com/duelrules/duelrules/internal/engine/cardschema"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/sheet"
)

var sheetLayout = sheet.Layout[Card]{
	Name: func(c *Card) *string { return &c.Name },
	Stats: [...]sheet.Stat[Card]{
		{Heading: sheet.Key("power", "pow", "pwr", "atk", "attack"), Field: func(c *Card) *int { return &c.Power }},
		{
			Heading: sheet.Key("guard", "grd", "def", "defense", "defence"),
			Field:   func(c *Card) *int { return &c.Guard },
		},
	},
	Optional: []sheet.Column[Card]{
		sheet.Rank(sheet.Key("level", "lvl", "lv", "stars", "star", "rank", "★"), func(c *Card) *int {
			return &c.Level
		}).Of(sheet.Kinds(creatureKinds...)),
		sheet.Word(sheet.Key("element", "attribute", "school"), func(c *Card) *string { return &c.Element }),
		sheet.Words(sheet.Key("keywords", "keyword", "key words"), func(c *Card) *[]Keyword { return &c.Keywords }),
	},
	Large:     true,
	Kinds:     sheet.Kinds(kinds...),
	Creatures: sheet.Kinds(creatureKinds...),
}

// Parse reads a card file whose cards are to be added to c by [Cards.With]: JSON,
// or a spreadsheet's export, as docs/files.md describes. An error gives the line,
// or the row and column; notes say what was passed over or assumed.
func (c *Cards) Parse(file []byte) (added []Card, notes []string, err error) {
	read, err := cardfile.Read(file, "shardbound", sheetLayout, c.with)
	return read.List.All(), read.Notes, err
}

func (t typed) Read(file []byte) (cardfile.Added[Card, typedGame], error) {
	return cardfile.Read(file, "shardbound", sheetLayout, t.Plus)
}

func (t typed) CardSchema() json.RawMessage {
	return cardschema.Of[Card](cardschema.Game{Name: t.Name(), Title: t.Title(), Words: dictionary(), Lacks: language.Lacks})
}

// Remarks has none on costs, as a field has room for any creature's sacrifices.
func (t typed) Remarks(_ Options, own []cardset.ID) []string {
	return orSamples(t.Cards).scripts.UnmetLabels(own)
}
