package wyrdstone

import (
	"cmp"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Options pick the kind of battle and alternatives to rulings. The zero value
// plays by the defaults.
type Options struct {
	// TrainingCenter makes running out of time skip the turn (WYRD-3.6).
	TrainingCenter bool `json:"training_center,omitempty"`
	// HealthBelowZero lets a hit take a mage's health below 0 (WYRD-R1).
	HealthBelowZero bool `json:"health_below_zero,omitempty"`
	// HealthCap is the health above which no healing in the battle lifts a mage; none if 0 (WYRD-R1).
	HealthCap int `json:"health_cap,omitempty"`
	// Lanes is the size of a side, from 3 to 8; 6 if 0 (WYRD-R2).
	Lanes int `json:"lanes,omitempty"`
	// CountRounds makes the turn number count rounds of two turns (WYRD-R3).
	CountRounds bool `json:"count_rounds,omitempty"`
	// SummoningDelay keeps a creature from attacking on the turn it arrives (WYRD-R5).
	SummoningDelay bool `json:"summoning_delay,omitempty"`
	// WrathFirst puts the Wrath and the final draw before the turn's energy (WYRD-R7).
	WrathFirst bool `json:"wrath_first,omitempty"`
	// BeltSize is the number of runes on a belt, from 1 to 8; 3 if 0 (WYRD-R17).
	BeltSize int `json:"belt_size,omitempty"`

	// lenient lets a battle begin from decks that break only rulings.
	lenient bool
}

// resolved checks the options and fills in their defaults.
func (o Options) resolved() (Options, error) {
	o.Lanes = cmp.Or(o.Lanes, 6)
	o.BeltSize = cmp.Or(o.BeltSize, 3)
	return o, mistake.At(mistake.First(
		mistake.Range("health_cap", o.HealthCap, 0, limit.Stat),
		mistake.Range("lanes", o.Lanes, 3, maxLanes),
		mistake.Range("belt_size", o.BeltSize, 1, maxBelt),
	), "options")
}
