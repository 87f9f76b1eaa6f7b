package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
)

// rulings returns this project's answers where the rulebook gives none.
func rulings() []core.Rule {
	return append([]core.Rule{{
		ID:   "SHARD-R1",
		Text: "Levels 1-4 need no sacrifice, 5-6 one, 7 and up two, paid exactly.",
		SearchWords: "tribute, how many sacrifices, level 5, level 6, level 7, level 8, stars, extra, exactly, for a " +
			"set as for a summon",
		Reason: "The rulebook's table of sacrifices is missing; its deck advice uses these bands.",
		Options: []core.Option{
			{
				Name:         "one_sacrifice_level",
				Default:      "5",
				Alternatives: []string{"2", "7"},
				Text:         "The lowest level that needs a sacrifice, from 2.",
			},
			{
				Name:         "two_sacrifices_level",
				Default:      "7",
				Alternatives: []string{"5", "12"},
				Text:         "The lowest level that needs two, from one_sacrifice_level.",
			},
		},
	}, {
		ID:   "SHARD-R2",
		Text: "A field has 5 creature places, counted after sacrifices or materials leave.",
		SearchWords: "board limit, maximum creatures, how many on the field, monster zones, slots, full board, " +
			"tribute when full",
		Reason: "Only the trap zone has a written size, and the field is taken to match it.",
		Options: []core.Option{
			{
				Name:         "creature_places",
				Default:      "5",
				Alternatives: []string{"3", "8"},
				Text:         "The size of a field, from 3 to 8.",
			},
		},
	}, {
		ID:          "SHARD-R3",
		Text:        "An unspent allowance may be used in End, and traps may be set there.",
		SearchWords: "summon after combat, after attacking, second main phase, main phase 2, set a trap after battle",
		Reason:      "End allows playing cards, and both are playing cards.",
		Options: []core.Option{
			{
				Name:         "summon_in_build_only",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "Creatures are summoned and set in Build only.",
			},
		},
	}, {
		ID:          "SHARD-R4",
		Text:        "A summon arrives in attack position, a set face-down.",
		SearchWords: "summon in face-up defense, defense mode, face-down attack, which position",
		Reason:      "The rulebook names two ways to play a creature, and does not say in which position a summon arrives.",
		Options: []core.Option{
			{
				Name:         "summon_in_defense",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "A summon may also arrive in face-up defense.",
			},
		},
	}, {
		ID:   "SHARD-R5",
		Text: "A creature may attack on the turn it arrives, flips or changes position.",
		SearchWords: "summoning sickness, haste, attack right away, immediately, just summoned or played, same turn, " +
			"flip and attack, switch",
		Reason: "Nothing forbids it.",
	}, {
		ID: "SHARD-R6",
		Text: "A flip by the owner is that creature's position change for the turn. No creature is " +
			"turned face-down by " +
			"hand. A position forced by an effect fires no On summon, and spends nothing.",
		SearchWords: "turn back face-down, flip down, set again, flip then switch to defense, forced position",
		Reason: "A flip changes position, and the rulebook gives no way back to face-down. Its " +
			"limits are on what the " +
			"owner does by hand.",
	}, {
		ID: "SHARD-R7",
		Text: "An attack runs: declare, trap, flip, compare, damage and destruction together, check for a winner. " +
			"Declaring spends it. It ends early, with no flip, only if the attacker leaves the field or attack " +
			"position, the target leaves, or a direct attack finds a creature in its way once the traps are done. " +
			"It is spent then too.",
		SearchWords: "attack sequence, damage step, replay, redirect, new target, cancelled, attack again after a " +
			"trap, fight, trap before flip",
		Reason: "Traps spring on an attack, but the rulebook gives neither their moment nor what " +
			"becomes of an attack " +
			"that they upset.",
	}, {
		ID: "SHARD-R8",
		Text: "One trap at most springs on one event; the others stay armed. A sprung trap resolves at once, " +
			"before its owner is asked anything more.",
		SearchWords: "chain, two traps at once, multiple, both, several, stack, same attack",
		Reason: "The rulebook has the owner choose whether to spring \"one\". It says that a spell works " +
			"at once (6.2), and not when a trap does.",
		Options: []core.Option{
			{
				Name:         "several_traps",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "The owner is asked again while the event still stands.",
			},
		},
	}, {
		ID: "SHARD-R9",
		Text: "A face-up summon, a flip by the owner, a Fusion and a return from the Dust each fire " +
			"On summon and then " +
			"open the window for summon traps, if the creature is still there. A set does neither. On summon is " +
			"compulsory and does nothing without a target.",
		SearchWords: "battlecry, enters, summon trap timing, which first, revived, mandatory, optional, setting " +
			"triggers traps, special summon",
		Reason: "The rulebook ties On summon to a flip by the owner, but does not list what else " +
			"counts as a summon, or " +
			"order it against traps.",
		Options: []core.Option{
			{
				Name:         "traps_first",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "The window for summon traps comes before On summon.",
			},
		},
	}, {
		ID: "SHARD-R10",
		Text: "Current Power is printed Power plus all changes, floored once. A change lasts as its " +
			"card says, and ends" +
			" when the creature leaves the field.",
		SearchWords: "buffs stack, debuff, how long a boost lasts, permanent, wear off, reset, keeps after bounce or " +
			"revival",
		Reason: "The rulebook gives the floor, but not how changes add up or when they end. A sum does not " +
			"depend on their order.",
	}, {
		ID:          "SHARD-R11",
		Text:        "The halved Guard of Crushing holds for the whole fight, Piercing and the attacker's loss included.",
		SearchWords: "Crushing and Piercing together, both, combine, stack, trample, recoil",
		Reason:      "The rulebook halves Guard for that attack, and makes no exception for its damage.",
	}, {
		ID: "SHARD-R12",
		Text: "Spells are never set and need no place. Whether one has something to affect is judged by what its " +
			"caster can see. Effects reach a set creature as any other, and a change of Power leaves it set. " +
			"A trap that an effect destroys goes to the Dust.",
		SearchWords: "set a spell face-down, bluff, spell zone, target a face-down creature, full backrow, buff",
		Reason: "Spells work at once, so none waits in the zone. A refusal that depended on a hidden " +
			"card would reveal it. Nothing shields a set creature, and only a flip is said to show it. " +
			"The list of what the Dust receives (8.1) has no destroyed trap, but no other place is written for one.",
	}, {
		ID: "SHARD-R13",
		Text: "A Fusion takes one distinct card for each part of the recipe, in any assignment that fits, needs no " +
			"sacrifice, and arrives in attack position. A Fusion creature that would go to the main deck " +
			"goes to the Fusion Deck.",
		SearchWords: "fusion tribute, one material for two parts, fusion in defense, shuffled, destroyed, Dust",
		Reason: "The rulebook gives the kinds of part and the two spells, but not how a Fusion arrives. " +
			"It keeps Fusion creatures out of the main deck, yet shuffles materials into it.",
	}, {
		ID: "SHARD-R14",
		Text: "\"Strongest\" is the highest printed Power, and the owner breaks a tie. It returns in " +
			"attack position, needs a free place, and spends no allowance. It may be a Fusion creature.",
		SearchWords: "revive, reborn, tied, full board, revive a fusion, which comes back, Echo, Lich Queen, position",
		Reason: "The rulebook does not define \"strongest\". A card in the Dust has only its printed " +
			"numbers, and Power is " +
			"the one it attacks with.",
	}, {
		ID: "SHARD-R15",
		Text: "Unbinding returns one of its caster's Fusion creatures to the Fusion Deck, and those of its materials " +
			"that are still in the Dust, if any, to the hand.",
		SearchWords: "de-fusion, defuse, opponent's fusion, materials gone or missing",
		Reason: "The rulebook says only that materials return. They must be some Fusion's, and keeping " +
			"that creature too " +
			"would make it free.",
	}, {
		ID: "SHARD-R16",
		Text: "The answers to walls leave Guard alone (4.14): Earthquake destroys every enemy defender, Shield Crush " +
			"destroys one, Undertow returns one creature to its owner's hand, Wither forces one into attack position " +
			"and lowers its Power.",
		SearchWords: "deal with high defense, get past a wall, stall, removal, beat, bounce",
		Reason:      "Only their names and their purpose are written.",
	}, {
		ID: "SHARD-R17",
		Text: "Core has no cap and stops at 0. A loss is immediate; both Binders at 0 from one effect is a draw. " +
			"The spell or trap that ends the duel still goes to the Dust.",
		SearchWords: "heal above 8000, maximum life, overheal, gain life, negative, tie game, both die at the same " +
			"time",
		Reason: "No cap is written, and neither Binder has the better claim when both reach 0. The rulebook " +
			"does not say whether a card is put away once the duel is over; if it is, no card is left without a zone.",
		Options: []core.Option{
			{
				Name:         "core_below_zero",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "A hit can take Core below 0.",
			},
			{
				Name:         "core_capped",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "Healing stops at 8000.",
			},
		},
	}, {
		ID:          "SHARD-R18",
		Text:        "The copy limit covers the Fusion Deck. Ownership is checked where a collection is given, copy for copy.",
		SearchWords: "copies of a fusion, extra deck duplicates, three of the same",
		Reason: "The copy limit is written without an exception. Only a collection can say what a Binder owns, " +
			"and the rulebook does not say whether one copy in it serves for three.",
	}, {
		ID: "SHARD-R19",
		Text: "Hands, Fusion Decks and set cards are hidden from the opponent. Decks start shuffled, " +
			"in an order hidden " +
			"from both. The Dust is " +
			"public, and so is the fact that a Binder is being asked about a trap, which happens only if one can " +
			"spring. A player's preview of an attack on" +
			" a set creature gives the outcome for each range of Guard, and never depends on the card or on traps.",
		SearchWords: "look through the graveyard, public information, see opponent's hand or extra deck, private, " +
			"secret, check",
		Reason: "The rulebook hides set cards and promises previews, but does not list what each Binder " +
			"sees. A wait for " +
			"a choice cannot be hidden.",
	}, {
		ID: "SHARD-R20",
		Text: "A Binder may concede at any decision, and loses. A duel that passes one of the engine's limits is " +
			"aborted: no winner and no draw.",
		SearchWords: "surrender, scoop, forfeit, give up, resign, quit, infinite loop",
		Reason: "Any game needs a way to give up, and cards that trigger each other for ever need an end " +
			"that favours nobody.",
	}, {
		ID: "SHARD-R21",
		Text: "A card that asks for a chosen target does nothing at all without one. Such a spell " +
			"cannot be cast; such " +
			"a trap may still be sprung. Where a target exists, one must be named.",
		SearchWords: "trap without a valid target, no legal target, fizzle, must I target, skip",
		Reason:      "The rulebook forbids an idle spell (6.3), but ties a trap to its condition alone (6.6).",
	}, {
		ID: "SHARD-R22",
		Text: "A card's effects happen in their printed order, each on its owner's side first. A chosen creature is " +
			"judged when it is chosen, and a group when its effect happens. Forcing a creature into the position it " +
			"has affects nothing. What a summon among them sets off waits until the card is done.",
		SearchWords: "order of effects, resolve first, several effects on one card, top to bottom, already in that " +
			"position",
		Reason: "The rulebook does not describe a card with several effects, or say what counts as " +
			"something to affect.",
	}, {
		ID: "SHARD-R23",
		Text: "Copies of a card in the Dust are alike. One that leaves is no Fusion's material if " +
			"such a copy is there," +
			" and otherwise belongs to the Fusion in the lowest place; it is a material no longer, even if it comes " +
			"back.",
		SearchWords: "two copies in the graveyard, which copy, material revived, tracking, duplicates",
		Reason: "Unbinding must know which materials are still in the Dust (R15), and an owner would " +
			"choose to keep them.",
	}, {
		ID: "SHARD-R24",
		Text: "A Binder is always something for a spell to affect, even to draw more than the deck holds or to " +
			"heal Core that was never lost. So is a creature whose Power is 0 already.",
		SearchWords: "heal at full life, draw spell with an empty deck, debuff a creature with zero attack, cast " +
			"anyway",
		Reason: "The rulebook forbids a spell with nothing to hit (6.3), not one that is useless or fatal to cast.",
	}, {
		ID:          "SHARD-R25",
		Text:        "The log gives both numbers when a Power changes, and again for each changed Power that an attack uses.",
		SearchWords: "when the log shows printed Power, display",
		Reason:      "The rulebook promises both numbers (5.2), but not in which lines. A reader needs them in each.",
	}, {
		ID:          "SHARD-R26",
		Text:        "The duel's first turn has a Battle phase like any other, in which nothing can attack.",
		SearchWords: "battle phase on turn one, skipped, enter",
		Reason:      "The rulebook forbids that turn's attacks (2.9), and does not say that the phase is left out.",
	}}, partRulings()...)
}

// partRulings returns those on the parts of cards.
func partRulings() []core.Rule {
	return []core.Rule{
		ability.OnCounts.As(core.Rule{
			ID: "SHARD-R27",
			Text: "A creature that has left the field is read as printed, unless it was set when it was chosen. A spell whose conditions all fail has " +
				"nothing to affect (6.3), and one that resolves is no longer in the hand.",
			SearchWords: "if, for each, rounding, half, round up, when checked, calculated, scaling",
		}),
		ability.OnFilters.As(core.Rule{
			ID: "SHARD-R28",
			Text: "A set creature shows only its side and its position: it fails any other filter, and its numbers " +
				"read as 0 (R12).",
			SearchWords: "tribe, type, archetype, tie for highest or lowest, strongest, face-down counts, restriction",
		}),
		ability.OnChance.As(core.Rule{
			ID:          "SHARD-R29",
			Text:        "A deck that an effect has looked through is shuffled.",
			SearchWords: "randomness, dice, roll, luck, same target twice, search the deck, tutor, shuffle",
		}),
		ability.OnPassives.As(core.Rule{
			ID: "SHARD-R30",
			Text: "A set creature has no effects of its own until it is shown, as it is on its way to the Dust. " +
				"Nothing changes Guard (4.14).",
			SearchWords: "aura, continuous, static, lord, anthem, ongoing, layers, works while face-down, source dies",
		}),
		ability.OnDamage.As(core.Rule{
			ID: "SHARD-R31",
			Text: "Only Binders take hits. One from a fight is dealt by the creature on the other side of it, and " +
				"a trap is an ability.",
			SearchWords: "damage reduction, prevention, double damage, modifiers, order, armor, increase",
		}),
		ability.OnLasting.As(core.Rule{
			ID: "SHARD-R32",
			Text: "An attached effect stays its giver's, and its holder is its self; the spell that gave it still " +
				"goes to the Dust (6.2).",
			SearchWords: "duration, until end of turn, expire, wear off, how long, temporary, equip, equipment",
		}),
		ability.OnTriggers.As(core.Rule{
			ID: "SHARD-R33",
			Text: "The same holds for a card's own fight or leaving. All wait until the card or Fusion that caused " +
				"them is done, and come before On summon and any trap. Those on a turn's start follow its draw, " +
				"and those on its end come before its discards.",
			SearchWords: "simultaneous triggers, order, timing, same time, stack, deathrattle, dies, start or end of turn",
		}),
		{
			ID: "SHARD-R34",
			Text: "Twice gives a creature two attacks a turn, and No-attack none. While a Binder has a creature " +
				"with Lure, only such a one can be attacked. An Unyielding creature does not fall in a fight, whose " +
				"damage stays. Only an effect changes the position of a Rooted one. An attack that is stopped is spent.",
			SearchWords: "taunt, provoke, windfury, double attack, indestructible, cannot be destroyed by battle, negated " +
				"attack, keyword",
			Reason: "The rulebook's list of keywords is missing. These change who may attack and who falls, and " +
				"leave the comparison (4.1) alone.",
		}, {
			ID: "SHARD-R35",
			Text: "A creature that an effect makes is a token, and leaves no card behind. One that changes sides " +
				"turns face-up, counts as having arrived, and is no summon; its card stays its owner's, and it is " +
				"destroyed if it cannot go back for want of room. Both can be sacrificed, and neither is a material. " +
				"A token, or a creature put on the field by an effect, arrives as in R14. Setting Power is a change. " +
				"Of several timed changes of side the latest that is in force holds, and one for good ends them all.",
			SearchWords: "steal, mind control, take control, tokens, tribute a token or stolen creature, fusion material, " +
				"graveyard",
			Reason: "The rulebook has none of these. This way each Binder keeps just the cards of their decks (9.1), " +
				"and Unbinding finds its materials in the Dust (8.3).",
		}, {
			ID: "SHARD-R36",
			Text: "An effect that lets a Binder pick, or decline, asks when its moment comes, one pick at a time. " +
				"Only its holder picks from a hand. A face-up creature's activated ability has one use a turn, unless it " +
				"says otherwise, in its controller's Build or End, and needs something to affect.",
			SearchWords: "activate an effect, ignition, once per turn, optional, may, who chooses the discard",
			Reason:      "The rulebook does not describe such choices. An ability is timed as a spell is (6.1, 6.3).",
		},
		ability.OnLooking.As(core.Rule{
			ID:          "SHARD-R37",
			Text:        "A set card that is seen stays set.",
			SearchWords: "peek, scry, reveal, reorder, rearrange, spy",
		}),
		ability.OnMoving.As(core.Rule{
			ID: "SHARD-R38",
			Text: "One that goes from a hidden zone to another is seen only by those who hold or pick it, " +
				"unless it is shown. A card in the other side's pile is that Binder's, and a copy on the " +
				"field is a token. A Fusion creature goes to the Fusion Deck in place of a hand or a deck.",
			SearchWords: "banish, exile, remove from the game, bounce, shuffle in, duplicate, clone",
		}),
		ability.OnResults.As(core.Rule{
			ID:          "SHARD-R39",
			SearchWords: "for each that dies, survivors, overkill, lifesteal",
		}),
		ability.OnStrikes.As(core.Rule{
			ID: "SHARD-R40",
			Text: "At a Binder it deals its Power. At a creature of the other side it is a fight by the table " +
				"(4.1), which ends at once, and at one of its own side it does nothing. A set creature does " +
				"not strike.",
			SearchWords: "forced attack, extra strike, cleave",
		}),
		ability.OnTurnMemory.As(core.Rule{
			ID: "SHARD-R41",
			Text: "Only a card that is summoned or cast face-up from the hand is played, and any creature that " +
				"goes from the field to the Dust has died. A barred card cannot be summoned, set, cast, fused" +
				" or sprung; an effect can still put it on the field.",
			SearchWords: "this turn, first each turn, combo, history, cannot summon, lock",
		}),
		ability.OnAttachments.As(core.Rule{
			ID:          "SHARD-R42",
			Text:        "A creature without one is still something for their removal to affect.",
			SearchWords: "equip, equipment, enchantment, unequip",
		}),
		ability.OnDealers.As(core.Rule{
			ID:          "SHARD-R43",
			SearchWords: "source of damage, untargetable, hexproof, elusive",
		}),
		ability.OnRequirements.As(core.Rule{
			ID:          "SHARD-R44",
			Text:        "The same holds for springing a trap.",
			SearchWords: "additional cost, prerequisite, only if, activation condition",
		}),
	}
}
