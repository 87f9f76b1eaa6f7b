package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/catalogue"
)

// Rules returns Shardbound's catalogue: the written rules by section, then this
// project's rulings.
func Rules() []core.Rule { return catalogue.Join(writtenRules(), rulings()) }

// FindRule returns the rule or ruling that has an ID, such as "SHARD-4.2", in any
// letter case. Its error names the nearest.
func FindRule(id core.RuleID) (core.Rule, error) { return catalogue.Find(Rules(), id) }

func writtenRules() []catalogue.Section {
	return []catalogue.Section{
		{Title: "Winning", Rules: []core.Rule{{
			ID:          "SHARD-1.1",
			Text:        "Two Binders duel, with 8000 Core each.",
			SearchWords: "starting life total, how much life do I start with, begin, number of players",
		}, {
			ID:          "SHARD-1.2",
			Text:        "A Binder whose Core reaches 0 loses.",
			SearchWords: "how to win the game, lose, lethal, zero life, victory, win condition, dead",
		}, {
			ID:          "SHARD-1.3",
			Text:        "A Binder loses on a draw that the deck cannot supply. An empty deck is no loss until then.",
			SearchWords: "deck out, mill, fatigue, run out of cards, no cards left in deck, last card, library",
		}}},
		{Title: "The turn", Rules: []core.Rule{{
			ID:          "SHARD-2.1",
			Text:        "Each Binder opens with 5 cards in hand.",
			SearchWords: "starting hand size, opening hand, how many cards at the start, mulligan, redraw",
		}, {
			ID:          "SHARD-2.2",
			Text:        "The first Binder is picked by a coin toss.",
			SearchWords: "who goes first, who starts, coin flip, turn order, play or draw",
		}, {
			ID:          "SHARD-2.3",
			Text:        "A turn runs through Draw, Build, Battle and End, in that order.",
			SearchWords: "phases, turn structure, order of a turn, steps, sequence, main phase",
		}, {
			ID:          "SHARD-2.4",
			Text:        "The Draw phase draws one card.",
			SearchWords: "how many cards do I draw each turn, per turn, draw step",
		}, {
			ID:          "SHARD-2.5",
			Text:        "There is no draw on the duel's first turn.",
			SearchWords: "going first, starting player draws, turn one, skip draw, on the play",
		}, {
			ID:          "SHARD-2.6",
			Text:        "Build allows a summon or set, spells, setting traps and position changes.",
			SearchWords: "main phase, what can I do, allowed in my turn",
		}, {
			ID:   "SHARD-2.7",
			Text: "In Battle, an attack-position creature has one optional attack.",
			SearchWords: "must I attack, have to, forced, mandatory, how many attacks, attack twice, again, once, skip " +
				"battle",
		}, {
			ID:          "SHARD-2.8",
			Text:        "No card can be played during Battle. Springing a set trap is not playing a card.",
			SearchWords: "combat trick, instant, quick-play, spell from hand during combat, mid battle, summon in battle",
		}, {
			ID:          "SHARD-2.9",
			Text:        "There are no attacks on the duel's first turn.",
			SearchWords: "attack on turn one, going first, starting player, opening turn",
		}, {
			ID:          "SHARD-2.10",
			Text:        "Cards may be played again in the End phase.",
			SearchWords: "main phase 2, second main phase, after combat, after attacking, post combat, spell after battle",
		}, {
			ID:          "SHARD-2.11",
			Text:        "A Binder ending their turn with more than 6 cards discards down to 6.",
			SearchWords: "hand limit, maximum hand size, too many cards in hand, full hand, hold, seven, discard",
		}}},
		{Title: "Summoning and positions", Rules: []core.Rule{{
			ID:   "SHARD-3.1",
			Text: "Summoning and setting share one allowance a turn.",
			SearchWords: "normal summon, how many creatures per turn, two summons, second, once a turn, summon and set in " +
				"the same turn",
		}, {
			ID: "SHARD-3.2",
			Text: "A creature's level fixes how many of its owner's creatures are sacrificed before a summon or " +
				"set.",
			SearchWords: "tribute summon, high level, big creature, cost, pay, before it arrives",
		}, {
			ID:          "SHARD-3.3",
			Text:        "An attack-position creature is face-up, may attack, and always fights with Power.",
			SearchWords: "attack mode, upright, which stat, attacked in attack position",
		}, {
			ID:          "SHARD-3.4",
			Text:        "A defense-position creature cannot attack, and defends with Guard alone.",
			SearchWords: "defense mode, sideways, wall, blocker, defender attacks, which stat",
		}, {
			ID:          "SHARD-3.5",
			Text:        "A set creature is a defender that is hidden from the opponent.",
			SearchWords: "face-down, what is setting, look at, peek, see, secret",
		}, {
			ID:          "SHARD-3.6",
			Text:        "A creature may change position once a turn, during its owner's Build or End.",
			SearchWords: "switch, battle position, mode, stance, attack to defense, twice, when, how often",
		}, {
			ID:          "SHARD-3.7",
			Text:        "A creature cannot change position on the turn of its arrival, however it came.",
			SearchWords: "switch the turn it was summoned, just played, same turn, flip the turn it was set, mode",
		}, {
			ID:          "SHARD-3.8",
			Text:        "A creature cannot change position in a turn in which it has attacked.",
			SearchWords: "switch to defense after attacking, attack then defend, mode",
		}, {
			ID: "SHARD-3.9",
			Text: "A set creature flipped by its owner goes to attack position, and fires On summon as a summon " +
				"does.",
			SearchWords: "flip summon, flip effect, battlecry, enters, turn face-up myself, manually, the effect fires",
		}, {
			ID:          "SHARD-3.10",
			Text:        "Being flipped by an attack fires no On summon effect.",
			SearchWords: "flip effect, face-down creature is attacked, battlecry, trigger, revealed by opponent",
		}, {
			ID:   "SHARD-3.11",
			Text: "A Fusion leaves the turn's allowance unspent.",
			SearchWords: "special summon, fusion uses my normal summon, counts as summon, fuse and summon in the same " +
				"turn",
		}}},
		{Title: "Combat", Rules: []core.Rule{{
			ID:          "SHARD-4.1",
			Text:        "The attacker's Power meets the Power of an attack-position target, and the Guard of any other.",
			SearchWords: "damage calculation, how combat works, which stats are compared, attack against defense, battle",
		}, {
			ID:   "SHARD-4.2",
			Text: "Higher against Power: the target falls and its owner loses the difference in Core.",
			SearchWords: "stronger attacker, bigger, win the fight, attack a weaker creature, battle damage, excess, " +
				"attack position",
		}, {
			ID:          "SHARD-4.3",
			Text:        "Equal against Power: both creatures fall and no Core is lost. (0 against 0 is no exception.)",
			SearchWords: "tie, same attack, crash, trade, both die, zero, attack position",
		}, {
			ID:   "SHARD-4.4",
			Text: "Lower against Power: the attacker falls and its owner loses the difference.",
			SearchWords: "weaker attacker, attack into a bigger or stronger creature, suicide, lose the fight, take " +
				"damage, attack position",
		}, {
			ID:          "SHARD-4.5",
			Text:        "Higher against Guard: the target falls and no Core is lost.",
			SearchWords: "kill a defender, defense position, wall, damage to the player, excess goes through, beat",
		}, {
			ID:          "SHARD-4.6",
			Text:        "Higher against Guard with Piercing: the target's owner also loses the difference.",
			SearchWords: "trample, pierce, excess damage goes through a defender, defense position, face-down, keyword",
		}, {
			ID:          "SHARD-4.7",
			Text:        "Equal against Guard: no creature falls and no Core is lost.",
			SearchWords: "tie with a defender, attack same as defense, exactly equal, wall, bounce off",
		}, {
			ID:   "SHARD-4.8",
			Text: "Lower against Guard: no creature falls, and the attacker's owner loses the difference.",
			SearchWords: "attack a wall with higher defense, bigger defender, does my attacker die, recoil, take damage, " +
				"bounce off, weaker",
		}, {
			ID:          "SHARD-4.9",
			Text:        "A direct attack needs an opponent without any creature.",
			SearchWords: "go face, attack the player directly, ignore blockers, empty board, past creatures, life points",
		}, {
			ID:          "SHARD-4.10",
			Text:        "A direct attack costs the opponent the attacker's whole Power.",
			SearchWords: "face damage, how much damage, hit the player, empty board, full attack",
		}, {
			ID:          "SHARD-4.11",
			Text:        "An attacked set creature turns face-up first, and fights as a defender.",
			SearchWords: "attack a face-down creature, flip, reveal, stays face-up",
		}, {
			ID:          "SHARD-4.12",
			Text:        "Against a Crushing attacker, Guard counts half, rounded down, for that one attack.",
			SearchWords: "halve defense, keyword, round, odd, permanent, what Crushing does",
		}, {
			ID:          "SHARD-4.13",
			Text:        "Combat uses current Power, not printed Power.",
			SearchWords: "buff, boost, debuff, modified, base or original attack, counts in battle",
		}, {
			ID:          "SHARD-4.14",
			Text:        "Only Crushing alters Guard.",
			SearchWords: "buff or lower defense, boost, debuff, reduce, raise, change Guard",
		}, {
			ID:          "SHARD-4.15",
			Text:        "The result of an attack can be previewed before it is chosen.",
			SearchWords: "see the outcome first, predict, check before attacking, forecast",
		}}},
		{Title: "Power", Rules: []core.Rule{{
			ID:          "SHARD-5.1",
			Text:        "Spells, traps and effects can raise or lower Power.",
			SearchWords: "buff, boost, debuff, pump, weaken, change attack",
		}, {
			ID:          "SHARD-5.2",
			Text:        "The log gives a changed Power with the printed one, in the form \"2200, printed 1700\".",
			SearchWords: "display, shown, two numbers, brackets, what printed means",
		}, {
			ID:          "SHARD-5.3",
			Text:        "Power has a floor of 0.",
			SearchWords: "negative attack, below zero, minimum, debuff to 0, die at zero attack",
		}}},
		{Title: "Spells and traps", Rules: []core.Rule{{
			ID:          "SHARD-6.1",
			Text:        "Spells are cast during their owner's Build or End only.",
			SearchWords: "when can I play a spell, instant speed, sorcery, opponent's turn, timing, respond, magic card",
		}, {
			ID:          "SHARD-6.2",
			Text:        "A spell resolves immediately and then moves to the Dust.",
			SearchWords: "where a spell goes after use, stack, chain, counter, respond, continuous, stays",
		}, {
			ID:          "SHARD-6.3",
			Text:        "A spell that has nothing to affect cannot be cast.",
			SearchWords: "no target, fizzle, greyed out, empty board, waste, why can't I cast",
		}, {
			ID:          "SHARD-6.4",
			Text:        "Traps are set face-down, in a zone of 5 places.",
			SearchWords: "how many traps, maximum, limit, backrow, slots, full",
		}, {
			ID:          "SHARD-6.5",
			Text:        "A trap is unarmed on the turn it is set, and armed once the opponent's next turn begins.",
			SearchWords: "activate a trap the same turn I set it, right away, wait, when live, ready, my own turn",
		}, {
			ID:          "SHARD-6.6",
			Text:        "When an armed trap's condition is met, springing it is its owner's choice.",
			SearchWords: "must I activate a trap, optional, automatic, mandatory, forced, save for later, decline, hold",
		}, {
			ID:          "SHARD-6.7",
			Text:        "A trap's condition is an enemy attack or an enemy summon.",
			SearchWords: "what triggers a trap, when, sets off, activate, respond to a spell",
		}, {
			ID:          "SHARD-6.8",
			Text:        "A set trap can be destroyed by Whirlwind or by Tempest Roc.",
			SearchWords: "backrow removal, get rid of traps, pop, remove, counter",
		}}},
		{Title: "Fusion", Rules: []core.Rule{{
			ID:          "SHARD-7.1",
			Text:        "Fusion creatures start in a separate Fusion Deck, and are summoned by a spell.",
			SearchWords: "extra deck, how to fusion summon, fuse, polymerization, draw a fusion",
		}, {
			ID:          "SHARD-7.2",
			Text:        "Shard Fusion sends materials from the hand or the field to the Dust.",
			SearchWords: "polymerization, fuse from hand, where materials come from, go",
		}, {
			ID:          "SHARD-7.3",
			Text:        "Dust Fusion takes materials from the Dust and shuffles them into the deck.",
			SearchWords: "fuse from the graveyard, materials, banish, go back",
		}, {
			ID:          "SHARD-7.4",
			Text:        "Each part of a recipe asks for any creature, one of an element, or a named card.",
			SearchWords: "fusion materials, requirements, ingredients, attribute, specific, what I need to fuse",
		}, {
			ID:          "SHARD-7.5",
			Text:        "A Fusion creature that would go to the hand goes to the Fusion Deck.",
			SearchWords: "bounce a fusion, returned to hand, extra deck",
		}}},
		{Title: "The Dust", Rules: []core.Rule{{
			ID: "SHARD-8.1",
			Text: "The Dust receives creatures destroyed or sacrificed, Fusion creatures among them, spells cast, " +
				"traps sprung and cards discarded.",
			SearchWords: "graveyard, discard pile, where dead or used cards go, what is the Dust",
		}, {
			ID: "SHARD-8.2",
			Text: "Echo from the Dust and Lich Queen each bring back their owner's strongest creature from the " +
				"Dust.",
			SearchWords: "revive, resurrect, reanimate, reborn, graveyard, choose which, recursion",
		}, {
			ID:          "SHARD-8.3",
			Text:        "Unbinding puts materials from the Dust back into the hand.",
			SearchWords: "de-fusion, defuse, unfuse, get materials back, undo a fusion",
		}}},
		{Title: "Decks", Rules: []core.Rule{{
			ID:          "SHARD-9.1",
			Text:        "A main deck has 30 to 40 cards.",
			SearchWords: "deck size, minimum, maximum, how many cards in a deck, deckbuilding, limit",
		}, {
			ID:          "SHARD-9.2",
			Text:        "No card appears more than 3 times.",
			SearchWords: "copies, copy limit, duplicates, playset, four of the same card, maximum",
		}, {
			ID:          "SHARD-9.3",
			Text:        "The Fusion Deck has at most 10 creatures, which do not count toward the main deck.",
			SearchWords: "extra deck size, limit, maximum, how many fusions",
		}, {
			ID:          "SHARD-9.4",
			Text:        "A deck uses only cards that its Binder owns.",
			SearchWords: "collection, ownership, proxies, cards I don't own",
		}}},
	}
}
