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
		{Title: "Winning", Rules: []core.Rule{
			{ID: "SHARD-1.1", Text: "Two Binders duel, with 8000 Core each."},
			{ID: "SHARD-1.2", Text: "A Binder whose Core reaches 0 loses."},
			{ID: "SHARD-1.3", Text: "A Binder loses on a draw that the deck cannot supply. An empty deck is no loss until then."},
		}},
		{Title: "The turn", Rules: []core.Rule{
			{ID: "SHARD-2.1", Text: "Each Binder opens with 5 cards in hand."},
			{ID: "SHARD-2.2", Text: "The first Binder is picked by a coin toss."},
			{ID: "SHARD-2.3", Text: "A turn runs through Draw, Build, Battle and End, in that order."},
			{ID: "SHARD-2.4", Text: "The Draw phase draws one card."},
			{ID: "SHARD-2.5", Text: "There is no draw on the duel's first turn."},
			{ID: "SHARD-2.6", Text: "Build allows a summon or set, spells, setting traps and position changes."},
			{ID: "SHARD-2.7", Text: "In Battle, an attack-position creature has one optional attack."},
			{ID: "SHARD-2.8", Text: "No card can be played during Battle. Springing a set trap is not playing a card."},
			{ID: "SHARD-2.9", Text: "There are no attacks on the duel's first turn."},
			{ID: "SHARD-2.10", Text: "Cards may be played again in the End phase."},
			{ID: "SHARD-2.11", Text: "A Binder ending their turn with more than 6 cards discards down to 6."},
		}},
		{Title: "Summoning and positions", Rules: []core.Rule{
			{ID: "SHARD-3.1", Text: "Summoning and setting share one allowance a turn."},
			{ID: "SHARD-3.2", Text: "A creature's level fixes how many of its owner's creatures are sacrificed before a summon or set."},
			{ID: "SHARD-3.3", Text: "An attack-position creature is face-up, may attack, and always fights with Power."},
			{ID: "SHARD-3.4", Text: "A defense-position creature cannot attack, and defends with Guard alone."},
			{ID: "SHARD-3.5", Text: "A set creature is a defender that is hidden from the opponent."},
			{ID: "SHARD-3.6", Text: "A creature may change position once a turn, during its owner's Build or End."},
			{ID: "SHARD-3.7", Text: "A creature cannot change position on the turn of its arrival, however it came."},
			{ID: "SHARD-3.8", Text: "A creature cannot change position in a turn in which it has attacked."},
			{ID: "SHARD-3.9", Text: "A set creature flipped by its owner goes to attack position, and fires On summon as a summon does."},
			{ID: "SHARD-3.10", Text: "Being flipped by an attack fires no On summon effect."},
			{ID: "SHARD-3.11", Text: "A Fusion leaves the turn's allowance unspent."},
		}},
		{Title: "Combat", Rules: []core.Rule{
			{ID: "SHARD-4.1", Text: "The attacker's Power meets the Power of an attack-position target, and the Guard of any other."},
			{ID: "SHARD-4.2", Text: "Higher against Power: the target falls and its owner loses the difference in Core."},
			{ID: "SHARD-4.3", Text: "Equal against Power: both creatures fall and no Core is lost. (0 against 0 is no exception.)"},
			{ID: "SHARD-4.4", Text: "Lower against Power: the attacker falls and its owner loses the difference."},
			{ID: "SHARD-4.5", Text: "Higher against Guard: the target falls and no Core is lost."},
			{ID: "SHARD-4.6", Text: "Higher against Guard with Piercing: the target's owner also loses the difference."},
			{ID: "SHARD-4.7", Text: "Equal against Guard: no creature falls and no Core is lost."},
			{ID: "SHARD-4.8", Text: "Lower against Guard: no creature falls, and the attacker's owner loses the difference."},
			{ID: "SHARD-4.9", Text: "A direct attack needs an opponent without any creature."},
			{ID: "SHARD-4.10", Text: "A direct attack costs the opponent the attacker's whole Power."},
			{ID: "SHARD-4.11", Text: "An attacked set creature turns face-up first, and fights as a defender."},
			{ID: "SHARD-4.12", Text: "Against a Crushing attacker, Guard counts half, rounded down, for that one attack."},
			{ID: "SHARD-4.13", Text: "Combat uses current Power, not printed Power."},
			{ID: "SHARD-4.14", Text: "Only Crushing alters Guard."},
			{ID: "SHARD-4.15", Text: "The result of an attack can be previewed before it is chosen."},
		}},
		{Title: "Power", Rules: []core.Rule{
			{ID: "SHARD-5.1", Text: "Spells, traps and effects can raise or lower Power."},
			{ID: "SHARD-5.2", Text: "The log gives a changed Power with the printed one, in the form \"2200, printed 1700\"."},
			{ID: "SHARD-5.3", Text: "Power has a floor of 0."},
		}},
		{Title: "Spells and traps", Rules: []core.Rule{
			{ID: "SHARD-6.1", Text: "Spells are cast during their owner's Build or End only."},
			{ID: "SHARD-6.2", Text: "A spell resolves immediately and then moves to the Dust."},
			{ID: "SHARD-6.3", Text: "A spell that has nothing to affect cannot be cast."},
			{ID: "SHARD-6.4", Text: "Traps are set face-down, in a zone of 5 places."},
			{ID: "SHARD-6.5", Text: "A trap is unarmed on the turn it is set, and armed once the opponent's next turn begins."},
			{ID: "SHARD-6.6", Text: "When an armed trap's condition is met, springing it is its owner's choice."},
			{ID: "SHARD-6.7", Text: "A trap's condition is an enemy attack or an enemy summon."},
			{ID: "SHARD-6.8", Text: "A set trap can be destroyed by Whirlwind or by Tempest Roc."},
		}},
		{Title: "Fusion", Rules: []core.Rule{
			{ID: "SHARD-7.1", Text: "Fusion creatures start in a separate Fusion Deck, and are summoned by a spell."},
			{ID: "SHARD-7.2", Text: "Shard Fusion sends materials from the hand or the field to the Dust."},
			{ID: "SHARD-7.3", Text: "Dust Fusion takes materials from the Dust and shuffles them into the deck."},
			{ID: "SHARD-7.4", Text: "Each part of a recipe asks for any creature, one of an element, or a named card."},
			{ID: "SHARD-7.5", Text: "A Fusion creature that would go to the hand goes to the Fusion Deck."},
		}},
		{Title: "The Dust", Rules: []core.Rule{
			{ID: "SHARD-8.1", Text: "The Dust receives creatures destroyed or sacrificed, Fusion creatures among them, " +
				"spells cast, traps sprung and cards discarded."},
			{ID: "SHARD-8.2", Text: "Echo from the Dust and Lich Queen each bring back their owner's strongest creature from the Dust."},
			{ID: "SHARD-8.3", Text: "Unbinding puts materials from the Dust back into the hand."},
		}},
		{Title: "Decks", Rules: []core.Rule{
			{ID: "SHARD-9.1", Text: "A main deck has 30 to 40 cards."},
			{ID: "SHARD-9.2", Text: "No card appears more than 3 times."},
			{ID: "SHARD-9.3", Text: "The Fusion Deck has at most 10 creatures, which do not count toward the main deck."},
			{ID: "SHARD-9.4", Text: "A deck uses only cards that its Binder owns, copy for copy."},
		}},
	}
}
