package shardbound

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns what a card does, in sentences. It is empty for a plain creature.
// The card should come from a [Cards], which fills in its defaults.
func (c Card) Text() string {
	var parts []string
	for _, part := range c.Recipe {
		parts = append(parts, cmp.Or(part.Card, strings.Join(strings.Fields("any "+part.Element+" creature"), " ")))
	}
	recipe, when := "", map[Trigger]string{EnemyAttack: "when an enemy attacks", EnemySummon: "when an enemy is summoned"}[c.Trigger]
	if len(parts) > 0 {
		recipe = "recipe: " + strings.Join(parts, " + ")
	}
	if c.MinPower > 0 {
		when += fmt.Sprintf(" with Power %d or more", c.MinPower)
	}
	if c.Kind.isCreature() {
		when = "on summon"
	}
	var clauses []prose.Clause
	for i, e := range c.Effects {
		target := targetWords[e.Target]
		if slices.Contains(chosenCreatures, e.Target) && slices.ContainsFunc(c.Effects[:i], func(o Effect) bool { return o.Target == e.Target }) {
			target = "that creature"
		}
		clauses = append(clauses, prose.Clause{When: when, What: e.text(target)})
	}
	return prose.Sentences(append([]string{recipe, prose.List(c.Keywords)}, prose.Clauses(clauses)...)...)
}

var targetWords = map[Target]string{
	AnyCreature: "a creature", OwnCreature: "one of your creatures", EnemyCreature: "an enemy creature", EnemyDefender: "an enemy defender",
	OwnFusion: "one of your Fusion creatures", EnemyTrap: "a set enemy trap", HandOrField: "your hand or field", OwnDust: "your Dust",
	Self: "this creature", Intruder: "that enemy", AllCreatures: "every creature", OwnCreatures: "each of your creatures",
	EnemyCreatures: "each enemy creature", EnemyDefenders: "each enemy defender", EnemyAttackers: "each enemy in attack position",
	Owner: "you", Opponent: "the opponent", BothBinders: "both Binders",
}

func (e Effect) text(target string) string {
	switch e.Do {
	case Return:
		return "return " + target + " to the hand"
	case ChangePower:
		return fmt.Sprintf("give %s %+d Power", target, e.Amount) + map[bool]string{true: " this turn"}[e.ThisTurn]
	case ToAttack, ToDefense:
		return fmt.Sprintf("force %s into %s position", target, strings.TrimPrefix(string(e.Do), "to-"))
	case Damage:
		return fmt.Sprintf("take %d Core from %s", e.Amount, target)
	case Heal:
		return fmt.Sprintf("give %s %d Core", target, e.Amount)
	case Draw:
		return map[Target]string{Opponent: "have the opponent "}[e.Target] + "draw " + prose.Count(e.Amount, "card")
	case Revive:
		return "bring back the strongest creature of your Dust"
	case Fuse:
		return "summon a Fusion creature with materials from " + target
	case Unbind:
		return "undo " + target + ", and take back its materials"
	}
	return string(e.Do) + " " + target
}
