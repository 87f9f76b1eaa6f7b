package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
)

// rulings returns this project's answers where the rulebook gives none.
func rulings() []core.Rule {
	return append([]core.Rule{{
		ID: "WYRD-R1",
		Text: "A mage starts with 60 health, unless their set-up gives another number. Healing is capped " +
			"for creatures and " +
			"not for mages, and a mage's health stops at 0.",
		SearchWords: "starting life total, overheal, maximum health, heal above, past full",
		Reason: "No number is written. Spectromancer, the closest relative, has 60; the Wrath totals 66 by " +
			"turn 60 and 231 by " +
			"turn 70.",
		Options: []core.Option{
			{
				Name:         "health_below_zero",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "A hit can take a mage's health below 0.",
			},
			{
				Name:         "health_cap",
				Default:      "0",
				Alternatives: []string{"20", "60"},
				Text:         "Healing in the battle lifts no mage above this; 0 is no cap. The set-up still can.",
			},
		},
	}, {
		ID: "WYRD-R2",
		Text: "Each side has 6 lanes, numbered from North's left. Lane n faces lane n, and lane 1 is South's left " +
			"too. A creature is summoned into any empty lane of its side, and stays there.",
		SearchWords: "board size, how many creatures, slots, maximum, limit, full board, placement, replace, move, " +
			"occupied, for both",
		Reason: "The rulebook has facing creatures and a left, but no board. Spectromancer has 6 lanes.",
		Options: []core.Option{
			{Name: "lanes", Default: "6", Alternatives: []string{"3", "8"}, Text: "The lanes of a side, from 3 to 8."},
		},
	}, {
		ID:          "WYRD-R3",
		Text:        "The turn number counts each mage's turn.",
		SearchWords: "rounds, both players' turns, turn counter, counted, turn 50",
		Reason:      "That is what the word means elsewhere in the rulebook.",
		Options: []core.Option{
			{
				Name:         "count_rounds",
				Default:      "false",
				Alternatives: []string{"true"},
				Text: "It counts rounds, and the Wrath strikes once a round: in its second turn, or in its " +
					"first with wrath_first.",
			},
		},
	}, {
		ID:          "WYRD-R4",
		Text:        "After the scroll, the pass or a Training Center skip, the acting mage's creatures attack.",
		SearchWords: "when do creatures attack, automatic, attack if I pass, combat phase, hold back, forced",
		Reason:      "The rulebook gives the order of attacks, but not their moment or whose they are.",
	}, {
		ID:          "WYRD-R5",
		Text:        "A creature attacks on the turn it is summoned.",
		SearchWords: "summoning sickness, haste, attack right away, immediately, just played, same turn",
		Reason:      "No delay is written.",
		Options: []core.Option{
			{
				Name:         "summoning_delay",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "It waits a turn, as in Spectromancer.",
			},
		},
	}, {
		ID: "WYRD-R6",
		Text: "A strike deals the attacker's attack value, at least 0. Nothing strikes back, no excess " +
			"carries over, wounds " +
			"remain, and a creature dies at 0 health or less.",
		SearchWords: "counterattack, retaliate, hit back, trample, overkill, damage stays or heals between turns, " +
			"persists, permanent, negative",
		Reason: "The rulebook says whom a creature hits, and nothing of what a hit does.",
	}, {
		ID: "WYRD-R7",
		Text: "The Wrath strikes at the end of the turn. It cannot be prevented and triggers nothing. " +
			"The turn-70 draw " +
			"follows that turn's Wrath.",
		SearchWords: "block or reduce fatigue damage, shield, armor, when the Wrath hits, timing",
		Reason:      "The start-of-turn list is called strict and leaves it out.",
		Options: []core.Option{
			{
				Name:         "wrath_first",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "The Wrath and the draw come before the turn's energy.",
			},
		},
	}, {
		ID: "WYRD-R8",
		Text: "The start-of-turn steps run for the acting mage's side only, on turn 1 too. Skills, and then " +
			"artifacts, go in loadout order. A coin picks who starts.",
		SearchWords: "who goes first, coin flip, mana on the first turn, opponent's turn triggers, upkeep",
		Reason: "The rulebook does not say whose side these steps serve, how several skills or artifacts are ordered, " +
			"or who goes first.",
	}, {
		ID: "WYRD-R9",
		Text: "Energy has no cap and stops at 0. An income or a payment is one change, and a scroll is paid for " +
			"before it acts. If the payment's triggers remove its target or fill its lane, the scroll stays paid " +
			"and does nothing. Triggers never ask a player anything.",
		SearchWords: "mana cap, maximum, limit, negative, drain, fizzle, refund, carries over, interrupt whatever is " +
			"running, a scroll's effect",
		Reason: "The rulebook makes energy triggers instant, but gives energy no bounds, and does not say " +
			"what becomes of a " +
			"scroll that they upset.",
	}, {
		ID: "WYRD-R10",
		Text: "A Lich kit has its 7 in Death, an Elemental kit in one of the other four, as the player chooses. " +
			"Starting energy can also be given outright. Without it, a mage who names no school, or a Neutral one " +
			"who names no kit, is refused.",
		SearchWords: "Lich or Elemental starting mana, neutral kit",
		Reason:      "The kits' energy is not defined. This keeps the 23 and the five elements true.",
	}, {
		ID: "WYRD-R11",
		Text: "A deck has from 30 scrolls to the mage's capacity, all different, with 0 to 20 Neutral ones as a " +
			"sixth group. A capacity outside 30 to 120 is refused. The deck is listed, or drawn at random from " +
			"the Spellbook by counts. All of it is available from turn 1.",
		SearchWords: "duplicates, copies, singleton, hand, opening hand, draw cards, mulligan, hand size, neutral " +
			"limit",
		Reason: "Five groups of 20 would not reach 120, no hand is described, and a second copy of a " +
			"reusable scroll would " +
			"add nothing.",
	}, {
		ID: "WYRD-R12",
		Text: "Temporary effects update on the mage first, then by lane, oldest first. A poison of n turns " +
			"hurts n times, a " +
			"stun of n skips n attacks but no trait, and a buff of n lasts for n of its owner's attack " +
			"phases. A stun or " +
			"buff counts down when its creature's moment to strike has come, and once spent is removed by the next " +
			"update. Several run side by side.",
		SearchWords: "how long poison or stun lasts, stack, freeze, frozen, duration, wear off, stunned abilities, " +
			"damage over time",
		Reason: "The rulebook names the three effects and defines none.",
	}, {
		ID: "WYRD-R13",
		Text: "Deaths are checked after each strike or effect. All who died of it leave together; " +
			"then the four death " +
			"stages run for each, the acting side first, left to right. Within a stage the dead creature's side goes " +
			"first, by lane or by loadout order. Further deaths queue behind.",
		SearchWords: "several die at once, simultaneous deaths, board wipe, deathrattle order, chain, same time",
		Reason:      "The rulebook orders the stages of one death, and not several deaths or the cards within a stage.",
	}, {
		ID: "WYRD-R14",
		Text: "A mage's death ends the battle at once, and what was pending is dropped. \"Together\" " +
			"is of one effect.",
		SearchWords: "lethal, remaining triggers or attacks, still resolve, deathrattle after the game ends, heal " +
			"back from zero",
		Reason: "The rulebook draws a battle in which both die together, without saying how close together.",
	}, {
		ID: "WYRD-R15",
		Text: "Who attacks, or whose trait triggers, is fixed when that step begins; the dead are skipped, and " +
			"targets and values are read live. A Keeper strikes only in its owner's turn.",
		SearchWords: "summoned in the middle of combat, killed before it attacks, token, once, several Keepers go " +
			"left to right",
		Reason: "Creatures can die or arrive in the middle of a step, which the rulebook does not cover.",
	}, {
		ID: "WYRD-R16",
		Text: "A Werewolf is also checked on arrival, after payment. The change is one-way, keeps lane, " +
			"wounds and effects, " +
			"and is neither a death nor a summon.",
		SearchWords: "wolf turns back, revert, transform heals, keeps damage, played with enough Death mana",
		Reason:      "The rulebook gives only the moment at which energy passes five.",
	}, {
		ID:          "WYRD-R17",
		Text:        "A rune is free and is used up. A belt holds 3. Tavern effects only alter the set-up.",
		SearchWords: "rune cost, mana, reusable, consumed, one use, how many runes can I carry, belt size, slots",
		Reason:      "The rulebook gives runes no cost and belts no size, and mentions tavern effects only at the start.",
		Options: []core.Option{
			{
				Name:         "belt_size",
				Default:      "3",
				Alternatives: []string{"1", "8"},
				Text:         "The runes on a belt, from 1 to 8.",
			},
		},
	}, {
		ID: "WYRD-R18",
		Text: "The clock starts after the start-of-turn steps, and has run out at 60 seconds. Only the acting mage " +
			"lets time pass.",
		SearchWords: "timer begins, is not reset by a rune, animations, opponent's clock",
		Reason:      "The rulebook gives the length of a turn, and not its ends.",
	}, {
		ID: "WYRD-R19",
		Text: "A spell or rune that needs a target cannot be played without one. Scrolls not yet played " +
			"and unused runes " +
			"are hidden; all else is public.",
		SearchWords: "no target, empty board, see the opponent's cards, deck, runes or mana, information, secret",
		Reason:      "The rulebook describes neither targets nor what the opponent sees.",
	}, {
		ID: "WYRD-R20",
		Text: "A mage may concede at any decision, and loses. A battle that passes one of the engine's " +
			"limits is aborted: " +
			"no winner and no draw.",
		SearchWords: "surrender, scoop, forfeit, give up, resign, quit, infinite loop",
		Reason: "Any game needs a way to give up, and cards that trigger each other for ever need an end " +
			"that favours nobody.",
	}, {
		ID: "WYRD-R21",
		Text: "A card's effects happen in their printed order, each on its owner's side first and from " +
			"left to right. If a " +
			"creature leaves or changes form meanwhile, the rest of its effects are dropped, and so are " +
			"those aimed at a " +
			"chosen creature that has left. An arriving creature is checked for energy before its summon effects.",
		SearchWords: "order of effects on one card, resolve first, battlecry, dies halfway, fizzle",
		Reason:      "The rulebook does not describe a card with several effects.",
	}, {
		ID: "WYRD-R22",
		Text: "A change of energy triggers only its owner's cards: the creatures that are there, from left to " +
			"right, then skills, then artifacts. A counter that stays as it was triggers nothing, and a threshold " +
			"triggers on every change that ends above it.",
		SearchWords: "opponent's mana triggers my cards, energy trigger order, fires again, repeatedly",
		Reason:      "The rulebook gives this order for the start of a turn and for deaths, and none for energy.",
	}, {
		ID: "WYRD-R23",
		Text: "The set-up is altered by artifacts, then skills, then tavern effects, all of the starting " +
			"mage's first. This " +
			"triggers nothing.",
		SearchWords: "pregame bonuses, start of game order, before the battle",
		Reason:      "The rulebook lists them in that order, and they come before the battle.",
	}, {
		ID:          "WYRD-R24",
		Text:        "An action is read in any letter case, and a name that could be misread stands in quotation marks.",
		SearchWords: "typing commands, capitals, uppercase, case sensitive, quotes, syntax",
		Reason:      "The rulebook has no written form for a move, and a card may have any name.",
	}}, partRulings()...)
}

// partRulings returns those on the parts of cards.
func partRulings() []core.Rule {
	return []core.Rule{
		ability.OnCounts.As(core.Rule{
			ID:          "WYRD-R25",
			Text:        "A creature that has died is read as it last was, before any that died with it.",
			SearchWords: "if, for each, rounding, half, round up, when checked, calculated, scaling, last known",
		}),
		ability.OnFilters.As(core.Rule{
			ID:          "WYRD-R26",
			SearchWords: "tribe, type, tie for highest or lowest, strongest, weakest, restriction",
		}),
		ability.OnChance.As(core.Rule{
			ID:          "WYRD-R27",
			Text:        "A preview stops where chance would decide.",
			SearchWords: "randomness, dice, roll, luck, same target twice",
		}),
		ability.OnPassives.As(core.Rule{
			ID:          "WYRD-R28",
			Text:        "Skills and artifacts are always in play.",
			SearchWords: "aura, continuous, static, lord, anthem, ongoing, layers, source dies",
		}),
		ability.OnDamage.As(core.Rule{
			ID: "WYRD-R29",
			Text: "A strike is a fight; a rune and a poison are abilities. A hit is redirected once at most, after " +
				"its dealer's effects, to the leftmost creature that would take it. The Wrath is no hit (R7).",
			SearchWords: "damage reduction, prevention, double damage, modifiers, order, armor, shield, redirect, " +
				"bodyguard",
		}),
		ability.OnLasting.As(core.Rule{
			ID:          "WYRD-R30",
			SearchWords: "duration, until end of turn, expire, wear off, how long, caster dies",
		}),
		ability.OnTriggers.As(core.Rule{
			ID: "WYRD-R31",
			Text: "They follow the stages of any deaths. Those on an attack come before its strike, and those on a " +
				"turn's end after its attacks and before the Wrath. Only a scroll is played.",
			SearchWords: "simultaneous triggers, order, timing, same time, stack, on damage, end of turn, rune counts as " +
				"playing a card",
		}),
		{
			ID: "WYRD-R32",
			Text: "A creature that strikes twice does so at once, at what then faces it, and a stun skips both " +
				"strikes. One that never strikes still counts its stuns and buffs down.",
			SearchWords: "windfury, double strike, double attack, second hit, wall, defender",
			Reason:      "The rulebook gives each creature one place in the order (4.1), and this keeps to it.",
		}, {
			ID: "WYRD-R33",
			Text: "A change of cost applies to each element in which a scroll is paid, or to its own element if " +
				"it is free, which for a Neutral scroll is all five. It stops at 0. A barred scroll cannot be played, " +
				"and a rune is neither changed nor barred.",
			SearchWords: "cost reduction, discount, cheaper, more expensive, tax, increase, mana, banned, locked",
			Reason:      "The rulebook has no card that changes a cost. Each part is paid apart (6.1), so each is changed.",
		}, {
			ID: "WYRD-R34",
			Text: "A creature that moves keeps its wounds and effects, triggers nothing, and takes no further part " +
				"in the step or card that is running; without an empty lane it stays. A missed turn has its " +
				"number and its Wrath, and counts for effects that last (R30). Nothing else happens in it. Two " +
				"such effects cost two turns.",
			SearchWords: "move to another lane, push, swap, shift, skip a turn, lose a turn, extra turn",
			Reason: "The rulebook has neither. No creature should strike twice by moving, and no card should " +
				"put off the Wrath (7.1).",
		},
		{
			ID: "WYRD-R35",
			Text: "A scroll that an effect shows is seen by everyone, as one that has been played is. Where it " +
				"shows only some, chance picks among those that are still hidden.",
			SearchWords: "peek, reveal, spy",
			Reason: "The rulebook has no card that shows a hidden one. A mage keeps their scrolls for the whole " +
				"battle (1.6), so what is seen stays true.",
		},
		ability.OnMoving.As(core.Rule{
			ID: "WYRD-R36",
			Text: "A battle has no discards: a creature can be removed, or arrive anew in a side's leftmost " +
				"empty lane.",
			SearchWords: "banish, exile, remove from the game, bounce, shuffle in, duplicate, clone",
		}),
		ability.OnResults.As(core.Rule{
			ID:          "WYRD-R37",
			SearchWords: "for each that dies, survivors, overkill, lifesteal",
		}),
		ability.OnStrikes.As(core.Rule{
			ID: "WYRD-R38",
			Text: "Unless the card says whom, it hits what an attack would. A creature whose aim is changed " +
				"strikes all that the latest such effect names, at once, in place of what it faces.",
			SearchWords: "forced attack, extra strike, cleave, attacks all, sweeping",
		}),
		ability.OnTurnMemory.As(core.Rule{
			ID:          "WYRD-R39",
			Text:        "Only a scroll is played.",
			SearchWords: "this turn, first each turn, combo, history",
		}),
		ability.OnAttachments.As(core.Rule{
			ID: "WYRD-R40",
			Text: "Every attached effect waits so: after the stages of a death, and after the artifacts as a " +
				"turn starts.",
			SearchWords: "equip, equipment, enchantment, unequip",
		}),
		ability.OnDealers.As(core.Rule{
			ID:          "WYRD-R41",
			SearchWords: "source of damage, untargetable, hexproof, elusive",
		}),
		{
			ID: "WYRD-R42",
			Text: "A creature that replaces another is summoned only into the lane of one that it can replace. " +
				"That one leaves after the payment, with all that this sets off, and the new one arrives if " +
				"the lane is then empty. A lane, and what faces it or stands beside it, can still be named " +
				"once its creature has left.",
			SearchWords: "summon on top of, sacrifice, occupied lane, opposite",
			Reason:      "The rulebook has no such creature. It is still the turn's one scroll (3.2).",
		},
		{
			ID: "WYRD-R43",
			Text: "A mage's highest element is the one with the most energy. Of several that tie it is the " +
				"first of Fire, Water, Air, Earth and Death.",
			SearchWords: "mana burn, strongest element",
			Reason:      "The rulebook has no such card, and a tie needs an answer that asks nobody.",
		},
	}
}
