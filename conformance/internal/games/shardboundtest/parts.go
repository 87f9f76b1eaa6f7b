package shardboundtest

import (
	_ "embed" // for the models

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
)

// models are cards that have every word of the parts between them, for the generator to vary.
//
//go:embed models.json
var models []byte

var partRulings = blame.NewParts(map[core.RuleID]string{
	"SHARD-R27": blame.OfCounts,
	"SHARD-R28": blame.OfFilters,
	"SHARD-R29": blame.OfChance + " target:own-deck target:enemy-deck",
	"SHARD-R30": "when:passive",
	"SHARD-R31": blame.OfDamage,
	"SHARD-R32": blame.OfLasting + " do:grant",
	"SHARD-R33": blame.OfEvents + " when:turn-start when:turn-end when:destroyed when:to-dust when:leave " +
		"when:to-attack when:to-defense when:fought",
	"SHARD-R34": "keyword:twice keyword:no-attack keyword:lure keyword:unyielding do:stop-attack",
	"SHARD-R35": "do:summon do:control do:deploy do:set-power",
	"SHARD-R36": "key:picks key:optional when:activated do:discard do:fetch",
}, "field", "lasting")

// Parts implements blame.Reviewer.
func (Checks) Parts() blame.Parts { return partRulings }
