package wyrdstone

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns what a card does, in sentences. It is empty for a plain creature.
// The card should come from a [Cards], which fills in its defaults.
func (c Card) Text() string {
	var clauses []prose.Clause
	for i, e := range c.Effects {
		target := targetWords[e.Target]
		if slices.Contains(chosenTargets, e.Target) && slices.ContainsFunc(c.Effects[:i], func(o Effect) bool { return o.Target == e.Target }) {
			target = "that creature"
		}
		clauses = append(clauses, prose.Clause{When: e.when(), What: e.text(target)})
	}
	first := map[bool]string{true: "strikes first"}[slices.Contains(c.Keywords, First)]
	return prose.Sentences(append([]string{first}, prose.Clauses(clauses)...)...)
}

var targetWords = map[Target]string{
	AnyCreature: "a creature", OwnCreature: "one of your creatures", EnemyCreature: "an enemy creature",
	Owner: "you", Opponent: "the opponent", BothMages: "both mages",
	OwnCreatures: "each of your creatures", EnemyCreatures: "each enemy creature", AllCreatures: "every creature",
	LeftmostAlly: "your leftmost creature", LeftmostEnemy: "the leftmost enemy creature",
	Self: "this creature", Facing: "the facing creature", Neighbors: "its neighbors",
	EmptyLane: "your leftmost empty lane", OwnLane: "its lane",
}

func (e Effect) when() string {
	watched := prose.Capital(string(e.Watch) + " energy")
	if e.Watch == "" {
		watched = "energy"
	}
	return map[Trigger]string{
		OnSummon: "on arrival", OnDeath: "on death", TurnStart: "at the start of your turn", Setup: "before the battle",
		AllyDeath: "when an allied creature dies", EnemyDeath: "when an enemy creature dies",
		EnergyGain: "when your " + watched + " rises", EnergyLoss: "when your " + watched + " falls",
		EnergyAbove: fmt.Sprintf("when your %s is above %d", watched, e.Above),
	}[e.When]
}

func (e Effect) text(target string) string {
	turns := prose.Count(e.Turns, "turn")
	switch e.Do {
	case Damage:
		return fmt.Sprintf("deal %d to %s", e.Amount, target)
	case Heal:
		return fmt.Sprintf("give %s %d health", target, e.Amount)
	case Poison:
		return fmt.Sprintf("poison %s, %d a turn for %s", target, e.Amount, turns)
	case Stun:
		return fmt.Sprintf("stun %s for %s", target, turns)
	case Buff:
		return fmt.Sprintf("give %s %+d attack for %s", target, e.Amount, turns)
	case Strengthen:
		return fmt.Sprintf("give %s %+d attack", target, e.Amount)
	case ChangeEnergy:
		return fmt.Sprintf("give %s %+d %s", target, e.Amount, cmp.Or(prose.Capital(string(e.Element)), "in every element"))
	case Summon:
		return fmt.Sprintf("summon %s into %s", e.Card, target)
	case Transform:
		return "become " + e.Card
	}
	return string(e.Do) + " " + target
}
