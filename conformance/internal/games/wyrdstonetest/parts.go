package wyrdstonetest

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
		"WYRD-R25": blame.OfCounts,
		"WYRD-R26": blame.OfFilters,
		"WYRD-R27": blame.OfChance + " do:random-energy do:move do:show",
		"WYRD-R28": "when:passive do:set-attack",
		"WYRD-R29": blame.OfDamage,
		"WYRD-R30": blame.OfLasting + " do:grant",
		"WYRD-R31": blame.OfEvents + " when:turn-end when:slain",
		"WYRD-R32": "keyword:swift keyword:twice keyword:no-attack",
		"WYRD-R33": "do:cost do:bar",
		"WYRD-R34": "do:move do:skip-turn",
		"WYRD-R35": "do:show",
		"WYRD-R36": blame.OfMoving,
		"WYRD-R37": blame.OfResults,
		"WYRD-R38": blame.OfStrikes,
		"WYRD-R39": blame.OfTurnMemory,
		"WYRD-R40": blame.OfAttachments + " do:attach",
		"WYRD-R41": blame.OfDealers,
		"WYRD-R42": "when:replace target:chosen-facing target:chosen-lane target:subject-lane target:subject-neighbors",
		"WYRD-R43": "do:highest-energy read:highest-energy",
	},
	Chance:   "WYRD-R27",
	Limits:   "WYRD-R20",
	Standing: standingKeys,
	Uses:     "scroll rune trigger summon attack skip",
	Moments: map[string]string{
		"when:passive":      "strike damage wound alter",
		"when:turn-start":   "turn",
		"when:turn-end":     "turn wrath",
		"when:death":        "death",
		"when:slain":        "death",
		"when:ally-death":   "death",
		"when:enemy-death":  "death",
		"when:any-death":    "death",
		"when:kill":         "death",
		"when:damaged":      "wound",
		"when:deals-damage": "wound damage",
		"when:any-damaged":  "wound damage",
		"when:any-healed":   "heal mend",
		"when:attacked":     "strike",
		"when:any-summon":   "summon transform",
		"when:any-play":     "scroll rune",
		"when:energy-gain":  "energy",
		"when:energy-loss":  "energy",
		"when:energy-above": "energy",
		"when:equipped":     "lasting",
		"when:detached":     "expire death move",
		"do:cost":           "scroll",
		"key:lasts":         "turn expire",
		"key:uses":          "expire wound damage",
	},
	Restrictions: map[string]string{"summon": "do:cost do:bar", "cast": "do:cost do:bar do:ward", "use": "do:ward"},
	Lifts:        map[core.RuleID]string{"WYRD-6.2": "do:cost", "WYRD-6.3": "do:cost"},
}

// Parts implements blame.Reviewer.
func (Checks) Parts() blame.Parts { return partRulings }
