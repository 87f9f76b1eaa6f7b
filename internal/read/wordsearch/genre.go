package wordsearch

import (
	"slices"
	"strings"
	"sync"
)

// genre has, on each line, words that players use for one thing. A word that points to one
// rule belongs with that rule's search words instead.
var genre = []string{
	"creature, being, monster, minion, unit, guy, dude, body, follower",
	"life, health, core, hp, lp, life points, hit points, toughness",
	"energy, mana, resource, crystal",
	"graveyard, dust, afterlife, grave, gy, yard, discard pile",
	"sacrifice, tribute, sac",
	"player, binder, mage, hero, wizard",
	"opponent, enemy, opp, foe, other player",
	"game, duel, match",
	"card, scroll",
	"deck, library",
	"fusion deck, extra deck",
	"fusion, fuse",
	"board, field, battlefield",
	"place, slot, zone, spot, lane, space, room, column",
	"power, atk, attack value, attack points, strength",
	"defense, def, defender, defend, defense position",
	"attack, swing, strike, hit",
	"fight, combat, battle",
	"die, death, dead, destroy, kill, fall",
	"play, cast, summon, drop",
	"trigger, fire, proc, activate, spring, go off",
	"ability, effect, trait, property",
	"battlecry, etb, enters",
	"face-down, facedown, set",
	"position, mode, stance",
	"change, switch, swap",
	"buff, boost, pump, bonus",
	"debuff, lower, reduce, weaken, shrink",
	"heal, lifegain, regenerate, restore",
	"damage, dmg, wound, hurt, burn",
	"revive, resurrect, reanimate, reborn, rez, bring back, come back",
	"bounce, return hand",
	"mulligan, mull, redraw",
	"maximum, max, limit, cap, most, how many",
	"minimum, min, least, floor",
	"start, begin, opening, initial",
	"tie, equal, same",
	"higher, bigger, stronger, greater, more",
	"weaker, smaller, less",
	"together, simultaneous, same time",
	"must, forced, mandatory, compulsory, required",
	"choose, pick, select, decide",
	"see, look, view, peek, check",
	"timer, clock, rope, time",
	"artifact, item, gear, equipment, relic",
	"element, color, colour, attribute",
	"random, rng, chance, luck",
	"flying, aerial, flyer, flier, fly",
	"0, zero", "1, one, first, 1st", "2, two, second, 2nd, twice", "3, three", "4, four", "5, five, fifth, 5th", "6, six",
	"7, seven", "8, eight", "10, ten",
}

// meaningOf has a name for the line of each term, or pair of terms, of genre.
var meaningOf = sync.OnceValue(func() map[string]string {
	lines := map[string]string{}
	for _, line := range genre {
		for _, phrase := range phrases(line) {
			lines[strings.Join(phrase, " ")] = line
		}
	}
	return lines
})

// meanings returns the lines of genre that a phrase has a word of.
func meanings(phrase []string) (lines []string) {
	for _, term := range slices.Concat(phrase, pairs(phrase)) {
		if line, isKnown := meaningOf()[term]; isKnown {
			lines = append(lines, line)
		}
	}
	return lines
}
