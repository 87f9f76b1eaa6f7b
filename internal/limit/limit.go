// Package limit holds the capacities that all games share. docs/limits.md
// lists them for users.
package limit

// The limits on input, and on a game in play.
const (
	FileBytes = 16 << 20 // a file, or a line of the protocol
	Depth     = 32       // nesting of JSON
	Cards     = 20_000   // cards in a set
	NameRunes = 100      // a card's name
	Columns   = 16_384   // cells in a row, as in Excel
	Mistakes  = 100      // reported of one file
	Effects   = 16       // effects on one card; each Card repeats it in a tag
	Tags      = 16       // tags on one card; likewise
	Loadout   = 16       // skills, artifacts or tavern effects of one mage
	Stat      = 1_000_000
	Sum       = 1_000_000_000 // sums saturate here, in both directions
	Grid      = 250_000       // results in a table drawn as a grid
	Triggers  = 10_000        // triggers from one action
	Lasting   = 1_000         // lasting effects at once
	Actions   = 100_000       // actions in a game
)

// Add returns a+b, saturating at ±Sum.
func Add(a, b int32) int32 {
	return Clamp(int64(a) + int64(b))
}

// Clamp returns n, saturating at ±Sum.
func Clamp(n int64) int32 {
	return int32(min(max(n, -Sum), Sum))
}

// Workers is the most games that are played at once.
const Workers = 1024
