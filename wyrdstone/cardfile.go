package wyrdstone

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/sheet"
)

var sheetLayout = sheet.Layout{Stats: [...]string{"attack", "health"}, Optional: []string{"cost", "element", "keywords"}}

// Parse reads a card file whose cards are to be added to c by [Cards.With]: JSON,
// or a spreadsheet's export, as docs/files.md describes. An error gives the line,
// or the row and column; notes say what was passed over or assumed.
func (c *Cards) Parse(file []byte) (added []Card, notes []string, err error) {
	added, notes, err = cardfile.Read(file, "wyrdstone", sheetLayout, c.With)
	if i := slices.IndexFunc(added, func(card Card) bool { return card.Cost > 0 && card.Element == "" }); i >= 0 {
		notes = append(notes, fmt.Sprintf("a scroll without an element, such as %s, is Neutral, and has its cost in each of the five", added[i].Name))
	}
	return added, notes, err
}
