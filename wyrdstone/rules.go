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
		{Title: "Setting up", Rules: []core.Rule{
			{ID: "WYRD-1.1", Text: "Two mages take turns, each with their own health, energy and scrolls."},
			{ID: "WYRD-1.2", Text: "A mage opens with 23 energy: 7 in the element of their school and 4 in every other."},
			{ID: "WYRD-1.3", Text: "A mage of the Neutral school opens with Elemental or Lich energy instead, as their kit says."},
			{ID: "WYRD-1.4", Text: "The battle deck comes from the Spellbook and has 30 scrolls, or as many as 120 after Academy purchases."},
			{ID: "WYRD-1.5", Text: "The player sets the number of scrolls for each element, between 4 and 20."},
			{ID: "WYRD-1.6", Text: "Playing a scroll neither uses it up nor replaces it."},
			{ID: "WYRD-1.7", Text: "Artifacts, skills and tavern effects apply over the base set-up."},
			{ID: "WYRD-1.8", Text: "Equipment cannot change after the battle has started."},
		}},
		{Title: "Start of a turn", Rules: []core.Rule{
			{ID: "WYRD-2.1", Text: "A turn starts with 1 more energy in every element, on top of what is left."},
			{ID: "WYRD-2.2", Text: "After the energy, temporary effects (poison, stun, buff) update."},
			{ID: "WYRD-2.3", Text: "After the temporary effects, creature traits trigger, from left to right."},
			{ID: "WYRD-2.4", Text: "After the creature traits, skills trigger."},
			{ID: "WYRD-2.5", Text: "Artifacts trigger last in the start of a turn."},
		}},
		{Title: "Acting", Rules: []core.Rule{
			{ID: "WYRD-3.1", Text: "A mage may use one rune a turn, taken from their belt."},
			{ID: "WYRD-3.2", Text: "Besides the rune, a mage may play one scroll: a creature or a spell."},
			{ID: "WYRD-3.3", Text: "A scroll is the turn's last choice."},
			{ID: "WYRD-3.4", Text: "A mage may pass."},
			{ID: "WYRD-3.5", Text: "A turn allows 60 seconds in all, its rune included; a mage whose time runs out loses."},
			{ID: "WYRD-3.6", Text: "In the Training Center, running out of time only skips the turn.", Options: []core.Option{
				{Name: "training_center", Default: "false", Alternatives: []string{"true"}, Text: "The battle is in the Training Center."},
			}},
		}},
		{Title: "Attacks", Rules: []core.Rule{
			{ID: "WYRD-4.1", Text: "Creatures attack one at a time, from left to right."},
			{ID: "WYRD-4.2", Text: "A creature strikes the one that faces it."},
			{ID: "WYRD-4.3", Text: "A creature with nothing facing it strikes the enemy mage."},
			{ID: "WYRD-4.4", Text: "The Keeper of the Heights, alone, makes its one attack ahead of that order."},
		}},
		{Title: "A creature's death", Rules: []core.Rule{
			{ID: "WYRD-5.1", Text: "When a creature dies, its own posthumous properties trigger first."},
			{ID: "WYRD-5.2", Text: "On a death, the properties of other creatures trigger second."},
			{ID: "WYRD-5.3", Text: "On a death, skills trigger third."},
			{ID: "WYRD-5.4", Text: "On a death, artifacts trigger last."},
		}},
		{Title: "Energy", Rules: []core.Rule{
			{ID: "WYRD-6.1", Text: "Fire, Water, Air, Earth and Death each have a counter, and none pays for another."},
			{ID: "WYRD-6.2", Text: "A scroll can be played only if its cost can be paid."},
			{ID: "WYRD-6.3", Text: "A Neutral scroll costs several elements together, and every part must be covered."},
			{ID: "WYRD-6.4", Text: "A property that depends on energy triggers as soon as that energy changes, whatever is running."},
			{ID: "WYRD-6.5", Text: "A Werewolf becomes a wolf as soon as its owner has more than 5 Death energy."},
		}},
		{Title: "Wrath of the Gods", Rules: []core.Rule{
			{ID: "WYRD-7.1", Text: "Starting on turn 50, each turn costs both mages health: 1, then 2, rising by 1 a turn."},
			{ID: "WYRD-7.2", Text: "If the Wrath kills just one mage, the survivor wins."},
			{ID: "WYRD-7.3", Text: "If one strike of the Wrath kills both, the battle is drawn."},
		}},
		{Title: "The end", Rules: []core.Rule{
			{ID: "WYRD-8.1", Text: "A mage whose health reaches zero loses, and the other wins."},
			{ID: "WYRD-8.2", Text: "Two mages dying together is a draw."},
			{ID: "WYRD-8.3", Text: "A battle that both mages survive is drawn on turn 70, whoever has more health."},
		}},
	}
}
