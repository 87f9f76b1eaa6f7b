package sharedboardtest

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
		"BOARD-R29": blame.OfCounts,
		"BOARD-R30": blame.OfFilters,
		"BOARD-R31": blame.OfChance + " target:own-deck target:enemy-deck to:deck",
		"BOARD-R32": "key:if key:count key:filter key:attached do:set-attack",
		"BOARD-R33": blame.OfDamage,
		"BOARD-R34": blame.OfLasting + " do:stun",
		"BOARD-R35": blame.OfEvents + " when:summon",
		"BOARD-R36": "keyword:swift keyword:twice keyword:shield keyword:no-attack",
		"BOARD-R37": "do:cost do:bar do:drain",
		"BOARD-R38": "kind:token do:summon do:control do:transform do:silence do:set-attack do:set-health do:swap",
		"BOARD-R39": "key:mode key:also target:being-or-player do:discard do:fetch do:deploy do:create",
		"BOARD-R40": blame.OfLooking,
		"BOARD-R41": blame.OfMoving,
		"BOARD-R42": blame.OfResults,
		"BOARD-R43": blame.OfStrikes,
		"BOARD-R44": blame.OfTurnMemory + " when:any-playing",
		"BOARD-R45": blame.OfAttachments,
		"BOARD-R46": blame.OfDealers + " do:redirect",
		"BOARD-R47": "key:picks key:optional",
		"BOARD-R48": "do:place",
		"BOARD-R49": "key:required",
	},
	Chance:   "BOARD-R31",
	Limits:   "BOARD-R24",
	Standing: standingKeys,
	Uses:     "play activate trigger summon revive deploy transform move copy answer",
	Moments: map[string]string{
		"when:passive":          "attack damage wound passive alter",
		"when:turn-start":       "turn",
		"when:turn-end":         "turn",
		"when:enemy-turn-start": "turn",
		"when:enemy-turn-end":   "turn",
		"when:destroyed":        "destroy",
		"when:ally-destroyed":   "destroy",
		"when:any-death":        "destroy",
		"when:kill":             "destroy",
		"when:damaged":          "wound",
		"when:deals-damage":     "wound damage",
		"when:any-damaged":      "wound damage",
		"when:any-healed":       "heal mend",
		"when:attack":           "attack",
		"when:attacked":         "attack",
		"when:any-summon":       "play summon revive deploy transform control move copy",
		"when:any-play":         "play",
		"when:any-playing":      "play",
		"when:equipped":         "lasting",
		"when:detached":         "expire destroy return move silence transform",
		"keyword:shield":        "shield wound",
		"do:cost":               "play",
		"key:lasts":             "turn expire attack",
		"key:uses":              "expire wound damage",
		"do:stun":               "turn",
	},
	Restrictions: map[string]string{
		"attack":   "keyword:swift keyword:twice keyword:no-attack do:stun do:set-attack do:silence do:swap key:if key:count key:lasts",
		"play":     "do:cost do:bar do:ward key:required",
		"activate": "do:silence do:ward",
		"choose":   "key:picks do:ward",
		"accept":   "key:optional",
		"decline":  "key:picks key:optional",
	},
	Lifts: map[core.RuleID]string{
		"BOARD-4.2": "do:cost",
		"BOARD-5.3": "keyword:swift",
	},
}

// Parts implements blame.Reviewer.
func (Checks) Parts() blame.Parts { return partRulings }
