package shardbound

import (
	"cmp"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Options pick alternatives to rulings. The zero value plays by the defaults.
type Options struct {
	// OneSacrificeLevel is the lowest level that needs a sacrifice; 5 if 0 (SHARD-R1).
	OneSacrificeLevel int `json:"one_sacrifice_level,omitempty"`
	// TwoSacrificesLevel is the lowest level that needs two; 7 if 0 (SHARD-R1).
	TwoSacrificesLevel int `json:"two_sacrifices_level,omitempty"`
	// CreaturePlaces is the size of a field, from 3 to 8; 5 if 0 (SHARD-R2).
	CreaturePlaces int `json:"creature_places,omitempty"`
	// SummonInBuildOnly forbids summoning and setting creatures in End (SHARD-R3).
	SummonInBuildOnly bool `json:"summon_in_build_only,omitempty"`
	// SummonInDefense allows a summon in face-up defense (SHARD-R4).
	SummonInDefense bool `json:"summon_in_defense,omitempty"`
	// SeveralTraps lets more than one trap spring on one event (SHARD-R8).
	SeveralTraps bool `json:"several_traps,omitempty"`
	// TrapsFirst opens the window for summon traps before On summon (SHARD-R9).
	TrapsFirst bool `json:"traps_first,omitempty"`
	// CoreBelowZero lets a hit take Core below 0 (SHARD-R17).
	CoreBelowZero bool `json:"core_below_zero,omitempty"`
	// CoreCapped keeps healing from lifting Core above 8000 (SHARD-R17).
	CoreCapped bool `json:"core_capped,omitempty"`

	// lenient lets a duel begin from decks that break only rulings.
	lenient bool
}

// resolved checks the options and fills in their defaults.
func (o Options) resolved() (Options, error) {
	o.OneSacrificeLevel = cmp.Or(o.OneSacrificeLevel, 5)
	o.TwoSacrificesLevel = cmp.Or(o.TwoSacrificesLevel, 7)
	o.CreaturePlaces = cmp.Or(o.CreaturePlaces, 5)
	return o, mistake.At(mistake.First(
		mistake.Range("one_sacrifice_level", o.OneSacrificeLevel, 2, limit.Stat),
		mistake.Range("two_sacrifices_level", o.TwoSacrificesLevel, o.OneSacrificeLevel, limit.Stat),
		mistake.Range("creature_places", o.CreaturePlaces, 3, maxPlaces),
	), "options")
}
