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

var partRulings = blame.Parts{
	Rulings: map[core.RuleID]string{
		"SHARD-R27": blame.OfCounts,
		"SHARD-R28": blame.OfFilters,
		"SHARD-R29": blame.OfChance + " target:own-deck target:enemy-deck to:deck",
		"SHARD-R30": "when:passive",
		"SHARD-R31": blame.OfDamage,
		"SHARD-R32": blame.OfLasting + " do:grant",
		"SHARD-R33": blame.OfEvents + " when:turn-start when:turn-end when:destroyed when:to-dust when:leave " +
			"when:to-attack when:to-defense when:fought",
		"SHARD-R34": "keyword:twice keyword:no-attack keyword:lure keyword:unyielding keyword:rooted do:stop-attack",
		"SHARD-R35": "do:summon do:control do:deploy do:set-power",
		"SHARD-R36": "key:picks key:optional when:activated do:discard do:fetch",
		"SHARD-R37": blame.OfLooking,
		"SHARD-R38": blame.OfMoving,
		"SHARD-R39": blame.OfResults,
		"SHARD-R40": blame.OfStrikes,
		"SHARD-R41": blame.OfTurnMemory + " do:bar when:any-to-dust",
		"SHARD-R42": blame.OfAttachments,
		"SHARD-R43": blame.OfDealers,
		"SHARD-R44": "key:required",
	},
	Chance:   "SHARD-R29",
	Limits:   "SHARD-R20",
	Standing: standingKeys,
	Uses:     "cast spring on-summon activate trigger summon flip fusion revive deploy token move copy",
	Moments: map[string]string{
		"when:passive":          "attack damage power alter",
		"when:turn-start":       "turn",
		"when:turn-end":         "turn ask",
		"when:enemy-turn-start": "turn",
		"when:enemy-turn-end":   "turn ask",
		"when:destroyed":        "destroy",
		"when:to-dust":          "destroy sacrifice material move",
		"when:any-to-dust":      "destroy sacrifice material move",
		"when:leave":            "destroy sacrifice material return control move",
		"when:any-death":        "destroy sacrifice material",
		"when:kill":             "destroy",
		"when:to-attack":        "position flip",
		"when:to-defense":       "position",
		"when:deals-damage":     "damage",
		"when:any-damaged":      "damage",
		"when:any-healed":       "heal",
		"when:attack":           "attack",
		"when:attacked":         "attack",
		"when:fought":           "attack",
		"when:any-summon":       "summon set flip fusion revive deploy token control move copy",
		"when:equipped":         "lasting",
		"when:detached":         "expire destroy sacrifice material return move",
		"keyword:unyielding":    "attack",
		"key:lasts":             "turn expire attack",
		"key:attached":          "attack damage turn",
	},
	Restrictions: map[string]string{
		"attack":   "keyword:twice keyword:no-attack keyword:lure",
		"activate": "when:activated key:required key:per_turn",
		"choose":   "key:picks key:filter do:ward",
		"cast":     "do:bar do:ward key:required",
		"summon":   "do:bar",
		"set":      "do:bar",
		"spring":   "do:bar do:ward key:required",
		"switch":   "keyword:rooted",
		"flip":     "keyword:rooted",
		"decline":  "key:picks key:optional",
		"accept":   "key:optional",
	},
	Lifts: map[core.RuleID]string{
		"SHARD-2.7": "keyword:twice",
		"SHARD-6.3": "key:if key:filter key:count key:picks",
	},
}

// Parts implements blame.Reviewer.
func (Checks) Parts() blame.Parts { return partRulings }
