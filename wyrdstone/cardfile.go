package wyrdstone

import "github.com/duelrules/duelrules/internal/cardset"

// Parse reads a card file whose cards are to be added to c by [Cards.With].
// An error gives the line.
func (c *Cards) Parse(file []byte) (added []Card, notes []string, err error) {
	added, err = cardset.ReadJSON(file, "wyrdstone", func(cards []Card) error {
		_, err := c.With(cards...)
		return err
	})
	return added, nil, err
}
