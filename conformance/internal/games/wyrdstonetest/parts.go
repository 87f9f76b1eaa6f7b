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

var partRulings = blame.NewParts(map[core.RuleID]string{
	"WYRD-R25": blame.OfCounts,
	"WYRD-R26": blame.OfFilters,
	"WYRD-R27": blame.OfChance + " do:random-energy do:move",
	"WYRD-R28": "when:passive do:set-attack",
	"WYRD-R29": blame.OfDamage,
	"WYRD-R30": blame.OfLasting + " do:grant",
	"WYRD-R31": blame.OfEvents + " when:turn-end when:slain",
	"WYRD-R32": "keyword:swift keyword:twice keyword:no-attack",
	"WYRD-R33": "do:cost do:bar",
	"WYRD-R34": "do:move do:skip-turn",
}, "lanes", "skills", "artifacts", "lasting")

// Parts implements blame.Reviewer.
func (Checks) Parts() blame.Parts { return partRulings }
