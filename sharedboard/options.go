package sharedboard

import (
	"cmp"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Options pick alternatives to rulings. The zero value plays by the defaults.
type Options struct {
	// WinnerStarts has the coin's winner start without a choice (BOARD-R1).
	WinnerStarts bool `json:"winner_starts,omitempty"`
	// FirstCheatOnly drops the second player's Cheat on their fifth turn (BOARD-R2).
	FirstCheatOnly bool `json:"first_cheat_only,omitempty"`
	// EnergyStart is a player's energy on their first turn; 1 if left out (BOARD-R4).
	EnergyStart core.Optional `json:"energy_start,omitzero"`
	// EnergyStep is what each later turn adds; 1 if left out (BOARD-R4).
	EnergyStep core.Optional `json:"energy_step,omitzero"`
	// EnergyCap is the most that a turn supplies; 8 if 0 (BOARD-R4).
	EnergyCap int `json:"energy_cap,omitempty"`
	// UnspentEnergyHurts makes each point left cost the opponent 1 life (BOARD-R5).
	UnspentEnergyHurts bool `json:"unspent_energy_hurts,omitempty"`
	// SharedboardCards is their number in a deck, from 2 to 5; 3 if 0 (BOARD-R6).
	SharedboardCards int `json:"sharedboard_cards,omitempty"`
	// Copies is the most copies of a card in a deck, up to 45; 3 if 0 (BOARD-R6).
	Copies int `json:"copies,omitempty"`
	// HeroicOptional lets a deck name no Heroic being (BOARD-R9).
	HeroicOptional bool `json:"heroic_optional,omitempty"`
	// NoStrikeBack keeps an attacked being from damaging its attacker (BOARD-R11).
	NoStrikeBack bool `json:"no_strike_back,omitempty"`
	// LifeStopsAtZero keeps a hit from taking life below 0 (BOARD-R20).
	LifeStopsAtZero bool `json:"life_stops_at_zero,omitempty"`
	// HealingUncapped lets life rise above the hero's (BOARD-R20).
	HealingUncapped bool `json:"healing_uncapped,omitempty"`
	// Extensions is their number for a player in a game; 3 if left out (BOARD-R21).
	Extensions core.Optional `json:"extensions,omitzero"`
	// ExtensionSeconds is the length of one; 30 if 0 (BOARD-R21).
	ExtensionSeconds int `json:"extension_seconds,omitempty"`

	// lenient lets a game begin from decks that break only rulings.
	lenient bool
}

// settings are options with plain numbers. Clones share them.
type settings struct {
	Options
	energyStart, energyStep, extensions int
}

// resolved checks the options and fills in their defaults.
func (o Options) resolved() (*settings, error) {
	o.EnergyCap = cmp.Or(o.EnergyCap, defaultEnergyCap)
	o.SharedboardCards = cmp.Or(o.SharedboardCards, 3)
	o.Copies = cmp.Or(o.Copies, 3)
	o.ExtensionSeconds = cmp.Or(o.ExtensionSeconds, 30)
	s := &settings{o, o.EnergyStart.Or(1), o.EnergyStep.Or(1), o.Extensions.Or(3)}
	return s, mistake.At(mistake.First(
		mistake.Range("energy_start", s.energyStart, 0, limit.Stat),
		mistake.Range("energy_step", s.energyStep, 0, limit.Stat),
		mistake.Range("energy_cap", s.EnergyCap, 1, limit.Stat),
		mistake.Range("sharedboard_cards", s.SharedboardCards, 2, maxOffered),
		mistake.Range("copies", s.Copies, 1, deckSize),
		mistake.Range("extensions", s.extensions, 0, maxExtensions),
		mistake.Range("extension_seconds", s.ExtensionSeconds, 1, limit.Stat),
	), "options")
}

const defaultEnergyCap = 8 // BOARD-R4
