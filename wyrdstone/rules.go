package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/catalogue"
)

// Rules returns Wyrdstone's catalogue: the written rules by section, then this
// project's rulings.
func Rules() []core.Rule { return catalogue.Join(writtenRules(), rulings()) }

// FindRule returns the rule or ruling that has an ID, such as "WYRD-4.2", in any
// letter case. Its error names the nearest.
func FindRule(id core.RuleID) (core.Rule, error) { return catalogue.Find(Rules(), id) }

func writtenRules() []catalogue.Section {
	return []catalogue.Section{
		{Title: "Setting up", Rules: []core.Rule{{
			ID:          "WYRD-1.1",
			Text:        "Two mages take turns, each with their own health, energy and scrolls.",
			SearchWords: "number of players, alternate, basics, shared energy",
		}, {
			ID:          "WYRD-1.2",
			Text:        "A mage opens with 23 energy: 7 in the element of their school and 4 in every other.",
			SearchWords: "starting mana, how much energy at the start, begin, school bonus, class",
		}, {
			ID:          "WYRD-1.3",
			Text:        "A mage of the Neutral school opens with Elemental or Lich energy instead, as their kit says.",
			SearchWords: "neutral starting mana, class",
		}, {
			ID: "WYRD-1.4",
			Text: "The battle deck comes from the Spellbook and has 30 scrolls, or as many as 120 after Academy " +
				"purchases.",
			SearchWords: "deck size, how many cards in a deck, minimum, maximum, bigger deck",
		}, {
			ID:          "WYRD-1.5",
			Text:        "The player sets the number of scrolls for each element, between 4 and 20.",
			SearchWords: "cards per element, color, deckbuilding, mono element, minimum, maximum, distribution, split",
		}, {
			ID:          "WYRD-1.6",
			Text:        "Playing a scroll neither uses it up nor replaces it.",
			SearchWords: "play the same card again, reuse, twice, discard, draw, consumed, graveyard, one use, recast",
		}, {
			ID:          "WYRD-1.7",
			Text:        "Artifacts, skills and tavern effects apply over the base set-up.",
			SearchWords: "gear, items, tavern buffs, bonuses, starting stats, stack",
		}, {
			ID:          "WYRD-1.8",
			Text:        "Equipment cannot change after the battle has started.",
			SearchWords: "swap gear, items, artifacts, mid game, during, loadout, equip",
		}}},
		{Title: "Start of a turn", Rules: []core.Rule{{
			ID:          "WYRD-2.1",
			Text:        "A turn starts with 1 more energy in every element, on top of what is left.",
			SearchWords: "mana per turn, gain, income, regenerate, carry over, unspent, save, bank, refill",
		}, {
			ID:          "WYRD-2.2",
			Text:        "After the energy, temporary effects (poison, stun, buff) update.",
			SearchWords: "when poison ticks, upkeep, status, timing, start of turn",
		}, {
			ID:          "WYRD-2.3",
			Text:        "After the temporary effects, creature traits trigger, from left to right.",
			SearchWords: "start of turn abilities, upkeep order, which creature triggers first",
		}, {
			ID:          "WYRD-2.4",
			Text:        "After the creature traits, skills trigger.",
			SearchWords: "when skills go off, start of turn, upkeep order, before artifacts",
		}, {
			ID:          "WYRD-2.5",
			Text:        "Artifacts trigger last in the start of a turn.",
			SearchWords: "when items go off, gear, upkeep order, after skills",
		}}},
		{Title: "Acting", Rules: []core.Rule{{
			ID:          "WYRD-3.1",
			Text:        "A mage may use one rune a turn, taken from their belt.",
			SearchWords: "how many runes per turn, two runes, potion, consumable",
		}, {
			ID:   "WYRD-3.2",
			Text: "Besides the rune, a mage may play one scroll: a creature or a spell.",
			SearchWords: "how many cards per turn, two spells, creature and spell, rune and scroll in the same turn, " +
				"multiple",
		}, {
			ID:          "WYRD-3.3",
			Text:        "A scroll is the turn's last choice.",
			SearchWords: "rune after a scroll, playing a card ends my turn, order, anything after",
		}, {
			ID:          "WYRD-3.4",
			Text:        "A mage may pass.",
			SearchWords: "skip my turn, do nothing, must I play, have to, end turn, save mana",
		}, {
			ID:          "WYRD-3.5",
			Text:        "A turn allows 60 seconds in all, its rune included; a mage whose time runs out loses.",
			SearchWords: "turn timer, time limit, clock, timeout, rope, how long, away",
		}, {
			ID:          "WYRD-3.6",
			Text:        "In the Training Center, running out of time only skips the turn.",
			SearchWords: "practice mode, tutorial, timer, timeout",
			Options: []core.Option{{
				Name:         "training_center",
				Default:      "false",
				Alternatives: []string{"true"},
				Text:         "The battle is in the Training Center.",
			}},
		}}},
		{Title: "Attacks", Rules: []core.Rule{{
			ID:          "WYRD-4.1",
			Text:        "Creatures attack one at a time, from left to right.",
			SearchWords: "attack order, which creature attacks first, simultaneous, sequence, combat",
		}, {
			ID:          "WYRD-4.2",
			Text:        "A creature strikes the one that faces it.",
			SearchWords: "choose a target, pick who to attack, opposite, across, in front, block, other lane, diagonal",
		}, {
			ID:          "WYRD-4.3",
			Text:        "A creature with nothing facing it strikes the enemy mage.",
			SearchWords: "go face, direct damage, empty lane, open lane, unblocked, unopposed, hit the player",
		}, {
			ID:          "WYRD-4.4",
			Text:        "The Keeper of the Heights, alone, makes its one attack ahead of that order.",
			SearchWords: "first strike, attacks first, priority, out of order, exception, twice",
		}}},
		{Title: "A creature's death", Rules: []core.Rule{{
			ID:          "WYRD-5.1",
			Text:        "When a creature dies, its own posthumous properties trigger first.",
			SearchWords: "deathrattle, death trigger order, last words, on death",
		}, {
			ID:          "WYRD-5.2",
			Text:        "On a death, the properties of other creatures trigger second.",
			SearchWords: "whenever another creature or ally dies, death trigger order, watchers",
		}, {
			ID:          "WYRD-5.3",
			Text:        "On a death, skills trigger third.",
			SearchWords: "skill when a creature dies, death trigger order",
		}, {
			ID:          "WYRD-5.4",
			Text:        "On a death, artifacts trigger last.",
			SearchWords: "artifact when a creature dies, item, death trigger order",
		}}},
		{Title: "Energy", Rules: []core.Rule{{
			ID:          "WYRD-6.1",
			Text:        "Fire, Water, Air, Earth and Death each have a counter, and none pays for another.",
			SearchWords: "mana types, colors, elements, pools, pay with another, convert, substitute, mix",
		}, {
			ID:          "WYRD-6.2",
			Text:        "A scroll can be played only if its cost can be paid.",
			SearchWords: "not enough mana, afford, greyed out, why can't I cast, too expensive, debt",
		}, {
			ID:          "WYRD-6.3",
			Text:        "A Neutral scroll costs several elements together, and every part must be covered.",
			SearchWords: "multicolor, colorless, generic, pay for a neutral card, mana",
		}, {
			ID:          "WYRD-6.4",
			Text:        "A property that depends on energy triggers as soon as that energy changes, whatever is running.",
			SearchWords: "mana threshold, immediately, interrupt, instantly, changes",
		}, {
			ID:          "WYRD-6.5",
			Text:        "A Werewolf becomes a wolf as soon as its owner has more than 5 Death energy.",
			SearchWords: "transform, flip, turn into, six Death mana",
		}}},
		{Title: "Wrath of the Gods", Rules: []core.Rule{{
			ID:   "WYRD-7.1",
			Text: "Starting on turn 50, each turn costs both mages health: 1, then 2, rising by 1 a turn.",
			SearchWords: "fatigue damage, fatigue, sudden death, overtime, late game damage, long game, both taking " +
				"damage",
		}, {
			ID:          "WYRD-7.2",
			Text:        "If the Wrath kills just one mage, the survivor wins.",
			SearchWords: "die to fatigue, sudden death winner, who wins",
		}, {
			ID:          "WYRD-7.3",
			Text:        "If one strike of the Wrath kills both, the battle is drawn.",
			SearchWords: "both die to fatigue, tie, same time, sudden death",
		}}},
		{Title: "The end", Rules: []core.Rule{{
			ID:          "WYRD-8.1",
			Text:        "A mage whose health reaches zero loses, and the other wins.",
			SearchWords: "how to win the game, lethal, 0 life, victory, win condition",
		}, {
			ID:          "WYRD-8.2",
			Text:        "Two mages dying together is a draw.",
			SearchWords: "tie, both die at the same time, double knockout, simultaneous",
		}, {
			ID:          "WYRD-8.3",
			Text:        "A battle that both mages survive is drawn on turn 70, whoever has more health.",
			SearchWords: "turn limit, maximum turns, draw, tie, tiebreak, game length, how long, stall, more life wins",
		}}},
	}
}
