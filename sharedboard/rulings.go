package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
)

// rulings returns this project's answers where the rulebook gives none.
func rulings() []core.Rule {
	return append([]core.Rule{{
		ID:          "BOARD-R1",
		Text:        "The coin's winner chooses who starts, and may choose the opponent.",
		SearchWords: "choose to go second, win the toss, must I go first, Cheat and the skipped draw follow the seat",
		Reason: "The rulebook says both that the winner chooses who starts and that the winner starts. " +
			"Choosing allows both.",
		Options: []core.Option{
			{Name: "winner_starts", Default: "false", Alternatives: []string{"true"}, Text: "The winner starts."},
		},
	}, {
		ID: "BOARD-R2",
		Text: "Both grants of Cheat hold (as turns 2 and 10 of the game start), neither expires, and two unspent " +
			"ones apply to the " +
			"same card.",
		SearchWords: "Cheats stack, add up, both at once, two Cheats, turns",
		Reason:      "The rulebook gives Cheat on two turns in one place, and for the first card in another.",
		Options: []core.Option{
			{
				Name:         "first_cheat_only",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "Only the first is granted.",
			},
		},
	}, {
		ID:   "BOARD-R3",
		Text: "Cheat stops at a cost of 0, and makes no ability cheaper.",
		SearchWords: "Cheat on a free card, negative cost, discount a hero power, applies by itself to any card " +
			"played, ignores abilities",
		Reason: "The rulebook says only that the next card costs 1 less.",
	}, {
		ID: "BOARD-R4",
		Text: "A player has 1 energy on their first turn and 1 more on each later one, up to 8, refilled each turn. " +
			"A card can give more than that.",
		SearchWords: "mana per turn, maximum, cap, curve, ramp, crystals, how much energy, starting mana, above 8",
		Reason:      "The rulebook gives no supply. These numbers are the preview's.",
		Options: []core.Option{
			{
				Name:         "energy_start",
				Default:      "1",
				Alternatives: []string{"0", "8"},
				Text:         "The energy of a first turn, from 0.",
			},
			{
				Name:         "energy_step",
				Default:      "1",
				Alternatives: []string{"0", "3"},
				Text:         "What each later turn adds, from 0.",
			},
			{
				Name:         "energy_cap",
				Default:      "8",
				Alternatives: []string{"2", "12"},
				Text:         "The most that a turn supplies, from 1.",
			},
		},
	}, {
		ID:          "BOARD-R5",
		Text:        "Unspent energy is lost.",
		SearchWords: "leftover mana, unused, carry over, save, bank, float, next turn",
		Reason:      "The preview reports damage from unspent energy, without an amount; the rulebook does not mention it.",
		Options: []core.Option{
			{
				Name:         "unspent_energy_hurts",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "Each point costs the opponent 1 life at the end of the turn, after its abilities.",
			},
		},
	}, {
		ID: "BOARD-R6",
		Text: "A deck is a hero and 45 cards, with at most 3 copies of each. Three of the 45 are its " +
			"Sharedboard cards. " +
			"They are set aside before the shuffle, which comes before the bans, and the Heroic being is not among them.",
		SearchWords: "deck size, copy limit, duplicates, how many cards in a deck, deckbuilding, playset",
		Reason: "The rulebook has only the 45. The preview has the 3 copies, and two Sharedboard cards a " +
			"side, which is what " +
			"three leave after the bans.",
		Options: []core.Option{
			{
				Name:         "sharedboard_cards",
				Default:      "3",
				Alternatives: []string{"2", "5"},
				Text:         "A deck's Sharedboard cards, from 2 to 5.",
			},
			{
				Name:         "copies",
				Default:      "3",
				Alternatives: []string{"1", "4", "45"},
				Text:         "The most copies of a card in a deck, from 1 to 45.",
			},
		},
	}, {
		ID: "BOARD-R7",
		Text: "The Sharedboard cards left after the bans lie face-up in one zone. Either player may play " +
			"a card from it in " +
			"their turn, as often as they like; it leaves the zone and is theirs from then on. It is no part of a hand.",
		SearchWords: "what is the Sharedboard, shared cards, middle, play the opponent's card, take, at its cost, " +
			"counts toward hand",
		Reason: "The rulebook does not say what the Sharedboard is for. The preview has both players play from it.",
	}, {
		ID: "BOARD-R8",
		Text: "The starting player bans and replaces first, and neither sees the other's choice before " +
			"making their own. A " +
			"banned card leaves the game. A player who replaces nothing does not shuffle.",
		SearchWords: "who bans or mulligans first, secret, blind, simultaneous, where a banned card goes",
		Reason: "The rulebook gives these choices no order; hiding them keeps the order from mattering. " +
			"It has the shuffle as a part of replacing.",
	}, {
		ID: "BOARD-R9",
		Text: "The Heroic being is one being of the 45, named with the deck. It is shuffled in and has no " +
			"power of its own; " +
			"cards may refer to it, and then mean each being of that name on their controller's board.",
		SearchWords: "what is a Heroic, commander, champion, legendary, starts in hand",
		Reason:      "The rulebook mentions it once, and does not define it.",
		Options: []core.Option{
			{
				Name:         "heroic_optional",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "A deck may name none.",
			},
		},
	}, {
		ID:          "BOARD-R10",
		Text:        "A turn runs: refill energy, heal beings, start-of-turn abilities, draw, main phase, end.",
		SearchWords: "phases, turn structure, order, upkeep, sequence, steps, before the draw",
		Reason: "These are the stages on the rules page. That page first removes \"decay\", which no source " +
			"defines and which " +
			"is not modelled.",
	}, {
		ID: "BOARD-R11",
		Text: "A being with attack above 0 attacks once a turn, an enemy only. Two beings damage each " +
			"other at the same " +
			"moment; no excess carries over; heroes neither attack nor strike back. A being is " +
			"destroyed when its damage " +
			"reaches its health, so lowering its health, or losing a bonus, can destroy it.",
		SearchWords: "how combat works, counterattack, retaliate, hit back, trample, overkill, zero attack, attack " +
			"twice, my own creature, fight",
		Reason: "The rulebook says whom a being may attack, and nothing of what an attack does.",
		Options: []core.Option{
			{
				Name:         "no_strike_back",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "The target does not strike back.",
			},
		},
	}, {
		ID: "BOARD-R12",
		Text: "Guard: it binds the attackers that can attack it, except as R13 says. A bound attacker " +
			"must choose a Guard " +
			"that binds it. Guard, like Aerial and Burrow, limits attacks only, and not abilities.",
		SearchWords: "taunt, provoke, must attack, go face past, ignore, two Guards, spells past a Guard, blocker",
		Reason:      "The rulebook names Guard as a limit on attacks, and does not define it.",
	}, {
		ID:          "BOARD-R13",
		Text:        "Aerial: only Aerial beings can attack it, and only an Aerial Guard binds it.",
		SearchWords: "flying, flyer, fly over a taunt, ground, reach, evasion",
		Reason:      "The rulebook names Aerial as a limit on attacks, and does not define it.",
	}, {
		ID:          "BOARD-R14",
		Text:        "Burrow: it cannot be attacked until it has itself attacked.",
		SearchWords: "stealth, hidden, underground, untargetable, burrowed",
		Reason:      "The rulebook names Burrow as a limit on attacks, and does not define it.",
	}, {
		ID:          "BOARD-R15",
		Text:        "Battle Fever ends when its controller's next turn starts, and does not stop a being from striking back.",
		SearchWords: "summoning sickness wears off, defend, hit back, comes with every entry to the board, starts",
		Reason:      "The rulebook does not say which turn is a being's first if it enters in the opponent's.",
	}, {
		ID: "BOARD-R16",
		Text: "An activated ability is used at its printed cost, once for each ability of each card, and leaves a " +
			"being its attack. Each hero ability has its own one use, and one that is given back serves at once.",
		SearchWords: "ability and attack in the same turn, tap, exhaust, ability cost, two abilities, refresh, " +
			"owner's turn only, apart from attacking",
		Reason: "The rulebook gives abilities no cost, and does not cover a card that has several.",
	}, {
		ID:          "BOARD-R17",
		Text:        "The trade of 3.4 is repeatable. The discards go to the Afterlife first, and are not destroyed.",
		SearchWords: "trade twice, more than once, again, discard triggers deathrattle, cycle, free",
		Reason:      "The rulebook does not say how often a player may trade, or where a discard goes.",
	}, {
		ID: "BOARD-R18",
		Text: "A card cannot be played into a full zone, and an effect that would put one there does " +
			"nothing. Any card that " +
			"would enter a full hand is destroyed, which triggers nothing.",
		SearchWords: "full board, no room, revive or summon, bounce to a full hand, replace, overdraw triggers " +
			"deathrattle",
		Reason: "The rulebook gives the limits, but says what passing one does only for a draw.",
	}, {
		ID:          "BOARD-R19",
		Text:        "Cards are beings, auras, which stay and cannot be attacked, and spells, which go to the Afterlife.",
		SearchWords: "card types, kinds, attack an aura, enchantment, where a spell goes after use",
		Reason:      "The rulebook names beings and auras, and has players cast cards, but lists no kinds.",
	}, {
		ID: "BOARD-R20",
		Text: "Deaths are checked after each whole effect or fight. Triggers run for the acting player " +
			"first, oldest card " +
			"first, and never ask a player anything. Both players losing together is a draw. Life " +
			"cannot be healed above " +
			"the hero's, and can end below 0.",
		SearchWords: "tie game, both die at the same time, overheal, maximum life, heal above starting, negative, " +
			"deathrattle order, hero's",
		Reason: "The rulebook says nothing of things that happen together, or of healing a player.",
		Options: []core.Option{
			{
				Name:         "life_stops_at_zero",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "No hit takes life below 0.",
			},
			{
				Name:         "healing_uncapped",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "Life can rise above the hero's.",
			},
		},
	}, {
		ID: "BOARD-R21",
		Text: "A turn whose time runs out, at 90 seconds and its extensions, ends, and a trade half " +
			"chosen is cancelled. A " +
			"player has 3 extensions of 30 seconds in a game, and uses them by choice, whenever they like in their " +
			"turns. The set-up has no clock.",
		SearchWords: "timeout, rope, run out of time, lose on time, how many extensions, how long, timer",
		Reason:      "The rulebook allows a few extensions, and says neither how long they are nor what a timeout does.",
		Options: []core.Option{
			{
				Name:         "extensions",
				Default:      "3",
				Alternatives: []string{"1", "5"},
				Text:         "A player's extensions in a game, from 0.",
			},
			{
				Name:         "extension_seconds",
				Default:      "30",
				Alternatives: []string{"1", "60"},
				Text:         "The length of one, from 1.",
			},
		},
	}, {
		ID: "BOARD-R22",
		Text: "A best of 2 is two games, each with its own coin and bans. More wins take the series, and " +
			"as many each draw " +
			"it. An aborted game aborts it.",
		SearchWords: "1-1, split, tied match, tiebreak, game three, who goes first in game two",
		Reason:      "The rulebook names the mode, and not how it is decided.",
	}, {
		ID: "BOARD-R23",
		Text: "A hand is hidden from the opponent, and deck order from both; the Sharedboard and the " +
			"Afterlife are public.",
		SearchWords: "look through the graveyard, see the opponent's hand, information, private, secret, check",
		Reason:      "The rulebook does not list what each player sees.",
	}, {
		ID: "BOARD-R24",
		Text: "A player may concede at any decision, and loses. A game that passes one of the engine's " +
			"limits is aborted: " +
			"no winner and no draw.",
		SearchWords: "surrender, scoop, forfeit, give up, resign, quit, infinite loop",
		Reason: "Any game needs a way to give up, and cards that trigger each other for ever need an end " +
			"that favours nobody.",
	}, {
		ID: "BOARD-R25",
		Text: "A card's effects happen in their printed order, each on its controller's side first. The " +
			"triggers that they " +
			"cause wait until the card is done, and then run in the order in which they arose. A hero counts as its " +
			"side's oldest card. A card that has left the board does nothing more, but for its abilities on being " +
			"destroyed, and a spell is in no zone while it resolves.",
		SearchWords: "order of effects on one card, resolve first, stack, chain, deathrattle waits",
		Reason:      "The rulebook does not describe a card with several effects.",
	}, {
		ID: "BOARD-R26",
		Text: "A spell or activated ability that asks for a chosen target cannot be used without one. A " +
			"being or aura can " +
			"be played without, and skips the effects that need it; where a target exists, one must be " +
			"named. Effects on " +
			"being played do not happen when a card enters by another route. A card that is played is not its own " +
			"target, and a card of the Afterlife is chosen from its controller's.",
		SearchWords: "battlecry, no target, fizzle, empty board, target itself, battlecry when revived, opponent's " +
			"graveyard",
		Reason: "The rulebook does not describe targets.",
	}, {
		ID:          "BOARD-R27",
		Text:        "Where a collection is given, a deck uses only cards that its player owns.",
		SearchWords: "ownership, proxies, cards I don't own",
		Reason:      "The rulebook does not mention ownership.",
	}, {
		ID: "BOARD-R28",
		Text: "A boost or a granted keyword lasts while its being stays on the board. A card that leaves the board " +
			"keeps nothing, and enters again as printed.",
		SearchWords: "buffs permanent, keep after bounce, death or revival, reset, how long, returned to hand",
		Reason:      "The rulebook does not say how long a change to a being lasts.",
	}}, partRulings()...)
}

// partRulings returns those on the parts of cards.
func partRulings() []core.Rule {
	return []core.Rule{
		ability.OnCounts.As(core.Rule{
			ID: "BOARD-R29",
			Text: "A being that has left the board is read as it last was: its stats, wounds, keywords and neighbors, " +
				"before any that left with it. A card counts as played once its own effects are done.",
			SearchWords: "if, for each, rounding, half, round up, when checked, calculated, combo, counts itself, last " +
				"known",
		}),
		ability.OnFilters.As(core.Rule{
			ID:          "BOARD-R30",
			Text:        "A being's neighbors are the beings that entered just before and after it.",
			SearchWords: "tribe, type, tie for highest or lowest, adjacent, next to, positioning, placement",
		}),
		ability.OnChance.As(core.Rule{
			ID:          "BOARD-R31",
			Text:        "A deck that an effect has looked through is shuffled.",
			SearchWords: "randomness, dice, roll, luck, same target twice, search the deck, tutor, shuffle",
		}),
		ability.OnPassives.As(core.Rule{
			ID:          "BOARD-R32",
			Text:        "A hero is always in play.",
			SearchWords: "continuous, static, lord, anthem, ongoing, layers, source dies, aura is destroyed",
		}),
		ability.OnDamage.As(core.Rule{
			ID:          "BOARD-R33",
			Text:        "Unspent energy (R5) deals no hit.",
			SearchWords: "damage reduction, prevention, double damage, spell damage, modifiers, order, armor",
		}),
		ability.OnLasting.As(core.Rule{
			ID: "BOARD-R34",
			Text: "An attached effect stays its giver's, and its holder is its self. A stun gives No-attack (R36) " +
				"to the end of its being's controller's next turn.",
			SearchWords: "duration, until end of turn, expire, wear off, how long, freeze, frozen, stunned, temporary",
		}),
		ability.OnTriggers.As(core.Rule{
			ID: "BOARD-R35",
			Text: "They wait as R25 says. Those on an attack come before its damage, and the attack ends if either " +
				"being has left. The healing of 3.2 is no effect.",
			SearchWords: "simultaneous triggers, timing, same time, on attack, lifesteal, turn's healing triggers",
		}),
		{
			ID: "BOARD-R36",
			Text: "Swift lets a being attack in spite of Battle Fever, which it still has. Twice gives it two attacks " +
				"a turn. No-attack forbids its attacks, and not its striking back. A Shield takes the first hit that " +
				"would still deal damage, and is then gone until one is granted again. A Shield or Burrow that is " +
				"granted, for good or for a time, or newly given by a passive ability, begins anew.",
			SearchWords: "haste, charge, rush, windfury, double attack, divine shield, bubble, defender, cannot attack, " +
				"keyword",
			Reason: "The rulebook lets abilities say otherwise about attacks (5.5), and names only three.",
		}, {
			ID: "BOARD-R37",
			Text: "Changes of cost add up and stop at 0, and Cheat comes after them. They apply to a card of the " +
				"Sharedboard as to one of the hand, and so does a bar. Neither touches an ability.",
			SearchWords: "cost reduction, discounts stack, cheaper, tax, increase, more expensive, negative",
			Reason:      "The rulebook has only Cheat, which is to take 1 off what the next card would cost (4.4).",
		}, {
			ID: "BOARD-R38",
			Text: "A being that an effect makes is a token: it enters as any other, and leaves no card behind. A " +
				"being that changes sides gains Battle Fever, and its card stays its owner's; if it cannot go " +
				"back for want of room, it is destroyed. One that is transformed is a new token in the same " +
				"place, and its card leaves the game. Silence takes a being's abilities, keywords and changes " +
				"for good; it keeps the health that it had left, as far as it still has that much, and never " +
				"gains damage by it. Setting a stat is a change, to which passive abilities add. Of several timed " +
				"changes of side the latest that is in force holds, and one for good ends them all.",
			SearchWords: "steal, mind control, take control, tokens, polymorph, transform, silenced, graveyard",
			Reason: "The rulebook has none of these. This way no effect adds to a player's 45 cards by accident, " +
				"and a being that enters a board has Battle Fever (5.3).",
		}, {
			ID: "BOARD-R39",
			Text: "A card with modes is played for one, and is aimed as that mode asks. A player can be a chosen " +
				"target where the card says so. An effect takes cards from a hand or a deck by chance or by a filter, " +
				"and asks only where it says so (R47); a card that it discards is not destroyed.",
			SearchWords: "choose one, modal, both modes, spell at face, target a hero, discard effect, tutor, search",
			Reason: "The rulebook does not describe choices. Making them all as the card is played leaves nothing " +
				"to ask in the opponent's turn (3.1).",
		},
		ability.OnLooking.As(core.Rule{
			ID:          "BOARD-R40",
			SearchWords: "peek, scry, reveal, reorder, rearrange, spy",
		}),
		ability.OnMoving.As(core.Rule{
			ID: "BOARD-R41",
			Text: "One that goes from a hidden zone to another is seen only by those who hold or pick it, " +
				"unless it is shown. A card in the other side's pile is that player's, and a copy on the " +
				"board is a token. A token card goes to no pile.",
			SearchWords: "banish, exile, remove from the game, bounce, shuffle in, duplicate, clone",
		}),
		ability.OnResults.As(core.Rule{
			ID:          "BOARD-R42",
			SearchWords: "for each that dies, survivors, overkill, lifesteal",
		}),
		ability.OnStrikes.As(core.Rule{
			ID:          "BOARD-R43",
			Text:        "Nothing strikes back.",
			SearchWords: "forced attack, extra strike, cleave",
		}),
		ability.OnTurnMemory.As(core.Rule{
			ID:          "BOARD-R44",
			Text:        "What answers a card as it is played runs before that card's own effects, and before what its arrival triggers.",
			SearchWords: "this turn, first each turn, combo, history",
		}),
		ability.OnAttachments.As(core.Rule{
			ID:          "BOARD-R45",
			SearchWords: "equip, equipment, enchantment, unequip",
		}),
		ability.OnDealers.As(core.Rule{
			ID: "BOARD-R46",
			Text: "A hit is redirected once at most, after its dealer's effects, to the first being that would " +
				"take it.",
			SearchWords: "source of damage, untargetable, hexproof, elusive, bodyguard",
		}),
		{
			ID: "BOARD-R47",
			Text: "An effect that lets a player pick, or decline, asks when its moment comes, one pick at a " +
				"time, and deaths are checked after each. Only a card that is played or activated asks, and " +
				"its triggers wait until it is done. Only its holder picks from a hand, unless the card says " +
				"otherwise. Picks that are not made when time runs out are lost, and no time passes while the" +
				" opponent is asked.",
			SearchWords: "discover, choose one of three, may, who chooses the discard",
			Reason: "The rulebook does not describe such choices. Keeping them to a player's own plays lets a " +
				"turn start, and an attack end, without a question.",
		},
		{
			ID: "BOARD-R48",
			Text: "A being enters as the last of its board. One whose card lets its player choose a place then " +
				"moves there, and counts as being as old as that place says.",
			SearchWords: "positioning, placement, adjacent, between",
			Reason: "The rulebook gives a board no places. Asking only for the cards that say so keeps every " +
				"other play one action.",
		},
		ability.OnRequirements.As(core.Rule{
			ID:          "BOARD-R49",
			SearchWords: "additional cost, prerequisite, only if",
		}),
	}
}
