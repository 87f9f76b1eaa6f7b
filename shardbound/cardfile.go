package shardbound

import (
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/sheet"
)

var sheetLayout = sheet.Layout{Stats: [...]string{"power", "guard"}, Optional: []string{"level", "element", "keywords"}, Large: true}

// Parse reads a card file whose cards are to be added to c by [Cards.With]: JSON,
// or a spreadsheet's export, as docs/files.md describes. An error gives the line,
// or the row and column; notes say what was passed over or assumed.
func (c *Cards) Parse(file []byte) (added []Card, notes []string, err error) {
	return cardfile.Read(file, "shardbound", sheetLayout, c.With)
}
