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

var partRulings = blame.NewParts(map[core.RuleID]string{
	"BOARD-R29": blame.OfCounts,
	"BOARD-R30": blame.OfFilters,
	"BOARD-R31": blame.OfChance + " target:own-deck target:enemy-deck",
	"BOARD-R32": "key:if key:count key:filter key:attached do:set-attack",
	"BOARD-R33": blame.OfDamage,
	"BOARD-R34": blame.OfLasting + " do:stun",
	"BOARD-R35": blame.OfEvents + " when:summon",
	"BOARD-R36": "keyword:swift keyword:twice keyword:shield keyword:no-attack",
	"BOARD-R37": "do:cost do:bar do:drain",
	"BOARD-R38": "kind:token do:summon do:control do:transform do:silence do:set-attack do:set-health do:swap",
	"BOARD-R39": "key:mode key:also target:being-or-player do:discard do:fetch do:deploy do:create",
}, "board", "hero", "lasting")

// Parts implements blame.Reviewer.
func (Checks) Parts() blame.Parts { return partRulings }
