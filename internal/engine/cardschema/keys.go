package cardschema

import (
	"reflect"
	"slices"
	"strings"
)

// A Key describes some keys of a card, which have spaces between them.
type Key struct{ Names, Doc string }

// EffectKeys are the parts of an effect. These and the next two are the tables of docs/cards.md too.
var EffectKeys = []Key{
	{"about", "A filter on the trigger's subject"},
	{"from", "Narrows a trigger on damage, or a change of damage: `fight`, `spell`, `ability`, or `effect` " +
		"for either of the last two"},
	{"by", "A filter on the card that deals the damage, for the same effects; or on the cards that a `ward`" +
		" keeps off"},
	{"per_turn", "How often in one turn the trigger can set the effect off; in Shardbound, also how often an ability can be used"},
	{"if", "A count with `at_least` or `at_most`. With neither, it must be at least 1."},
	{"else", "The effect happens only if the last `if` before it has failed"},
	{"filter", "A filter on the target. On a chosen target it limits the choice, so only the first effect with " +
		"that target has one."},
	{"top rest", "Narrows a deck to that many cards from its top; or to those that the last `top` has left there"},
	{"random", "How many of a group chance picks, up to 100"},
	{"repeat", "How often the effect happens, up to 100. Deaths are checked each time."},
	{"count", "Multiplies the effect's numbers. The amount is then 1 if left out."},
	{"percent", "For `prevent`, `expose` and `amplify`: a share of the hit, in place of `amount`"},
	{"tagged", "In place of `card`: chance picks among the set's cards with this tag"},
	{"at", "For `strike` and `aim`: the target that is hit. It needs no choice, or is `chosen`; `each` is " +
		"the striker."},
	{"to", "For `move` and `copy`: a zone, from the table on the game's page"},
	{"whose", "Whose zone that is: `own`, `enemy`, or `its` for the card's own side. If left out, a copy or a " +
		"card that comes into play is yours, and any other stays its owner's."},
	{"shown", "Everyone sees a card that goes to a hand or a deck"},
	{"lasts", "The turns, of either player and with this one, after which the effect ends. 1 is \"this turn\". " +
		"It goes with any deed that can be a `passive`, and with `attach` and `control`."},
	{"uses", "The hits, or the cards played, after which a change of damage or of cost ends. Not in " +
		"Shardbound."},
	{"cards", "For `cost` and `bar`: a filter on the cards that are meant. For `detach`: on the attachments."},
	{"attached", "The effect is not the card's own, but one that its `attach` gives to a creature or player. In " +
		"it, `self` is its holder, and `owner` is still its giver. This is how to write equipment, a " +
		"delayed effect, or a rule for a turn."},
	{"required", "A spell cannot be played, a trap sprung or a Shardbound ability used unless this effect's `if` holds and it has its targets. " +
		"This is how to write a price or a condition. Not in Wyrdstone."},
	{"also", "Joins an `activated` effect to the ability before it. Not in Wyrdstone."},
	{"mode", "From 1: the effect happens only if the card is played for that mode. Only in Sharedboard."},
	{"picks min_picks", "How many of a group a player picks, and after how many they may stop. Not in Wyrdstone; in " +
		"Sharedboard, only as a card is played or activated."},
	{"picker", "Who picks: `owner` or `opponent`. If left out it is a hand's holder, and otherwise the owner."},
	{"optional", "The owner may decline this effect, and with it those that follow. Where `picks` can be."},
}

// FilterKeys are those of a filter.
var FilterKeys = []Key{
	{"side", "`own` or `enemy`"},
	{"kind", "A kind of card, or `player`. The word for a creature takes in tokens and Fusions."},
	{"name tag not_tag element keyword", "What the card has, or lacks. Sharedboard has no elements."},
	{"is not", "A state of the game's, such as `damaged` or `self`"},
	{"beside", "The name of a card that one of its neighbors must be. Not in Shardbound."},
	{"stat at_least at_most", "A stat of the game's, and the bounds within which it must lie"},
	{"less_than more_than", "A `read` and an `of`, as in a count, with which the `stat` is compared"},
	{"highest lowest", "A stat. All that tie for that end are kept."},
	{"limit", "Keeps that many: from that end of the stat, or else the first. A deck counts from its top, and " +
		"another pile from its oldest card."},
}

// CountKeys are those of a count.
var CountKeys = []Key{
	{"read", "A stat, added up over all that `of` and `filter` name. Or `count` (default), the number of those that are there; " +
		"`amount`, that of the trigger's damage or healing; `affected`, how many the effect before has " +
		"reached; `killed`, how many of those have left play; `achieved`, the health that they, or the " +
		"trigger's subject, have really lost or regained."},
	{"of", "A target that needs no choice; `chosen`; or `each`, for the one that is being affected. Of a " +
		"hand or a deck only the number can be read."},
	{"filter", "A filter on those"},
	{"roll", "In place of the three above: chance picks a number from 1 to this. With `of` as `each`, it picks anew for each target."},
	{"less", "A second `read` and `of`, which is taken off"},
	{"times divide round_up", "A factor, and a divisor that rounds down unless `round_up` is true"},
	{"plus max", "An offset, and a cap"},
}

// ownKeys are the keys of the games' own types, and of a file. Each game's page has more about them.
var ownKeys = []Key{
	{"$schema", "Where an editor finds this schema"},
	{"format", "The version of the file's format"},
	{"game", "The game that the cards are for"},
	{"cards", "The cards"},
	{"name", "The card's name. Case and spacing do not matter."},
	{"kind", "The kind of card. The first in the list is the default."},
	{"text note", "Free text, which changes nothing"},
	{"tags", "Free words, such as a tribe, for which a filter can ask"},
	{"keywords", "Abilities that need no more than their name"},
	{"effects", "What the card does, in order"},
	{"cost", "The energy that it takes to play the card, or to use the activated ability"},
	{"costs", "The cost of a Neutral scroll in two or more elements, in place of `cost`"},
	{"fire water air earth death", "Energy of this element"},
	{"element", "The element of a card, of a recipe's part, or of the energy that an effect changes"},
	{"attack health", "A creature's printed number, or what a `boost` adds to it"},
	{"power guard level life", "The printed number"},
	{"recipe", "A Fusion creature's 2 to 5 materials: each a `card`, an `element`, or `{}` for any creature"},
	{"trigger", "What a trap waits for"},
	{"min_power", "The least current Power of a creature that sets the trap off"},
	{"when", "When the effect happens. If left out, that is the card's usual moment."},
	{"do", "What the effect does"},
	{"target", "What the effect is done to"},
	{"amount", "How much, as the word under `do` says"},
	{"keyword", "The keyword that `grant` gives"},
	{"card", "The name of a card of the set"},
	{"this_turn", "A change of Power ends with the turn"},
	{"turns", "The length of a poison, stun or buff"},
	{"watch", "The owner's element on which an energy trigger depends"},
	{"above", "The number that the element must exceed, for `energy-above`"},
	{"at_least at_most", "A bound within which the count must lie"},
}

// describe returns what a key of a type means.
func describe(t reflect.Type, key string) string {
	var keys []Key
	switch t.Name() {
	case "Effect":
		keys = EffectKeys
	case "Filter":
		keys = FilterKeys
	case "Count", "Condition", "Reading":
		keys = CountKeys
	}
	for _, k := range slices.Concat(keys, ownKeys) {
		if slices.Contains(strings.Fields(k.Names), key) {
			return k.Doc
		}
	}
	return ""
}
