package sharedboard

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns what a card does, in sentences. It is empty for a plain being.
// The card should come from a [Cards], which fills in its defaults.
func (c Card) Text() string {
	var clauses []prose.Clause
	abilities := 0
	for i, e := range c.Effects {
		when, target := triggerWords[e.When], targetWords[e.Target]
		switch {
		case e.When == Activated:
			abilities++
			when = fmt.Sprintf("ability %d, for %d energy", abilities, e.Cost)
		case c.Kind == SpellCard:
			when = ""
		}
		if e.When == OnPlay && slices.Contains(chosenTargets, e.Target) &&
			slices.ContainsFunc(c.Effects[:i], func(o Effect) bool { return o.When == OnPlay && o.Target == e.Target }) {
			target = "that card"
		}
		clauses = append(clauses, prose.Clause{When: when, What: e.text(target)})
	}
	return prose.Sentences(append([]string{prose.List(c.Keywords)}, prose.Clauses(clauses)...)...)
}

var triggerWords = map[Trigger]string{
	OnPlay: "when played", Passive: "while in play", TurnStart: "at the start of your turn", TurnEnd: "at the end of your turn",
	OnDestroyed: "when destroyed", AllyDestroyed: "when an allied being is destroyed",
}

var targetWords = map[Target]string{
	AnyBeing: "a being", OwnBeing: "one of your beings", EnemyBeing: "an enemy being", EnemyAura: "an enemy aura",
	AfterlifeCard: "a card", AfterlifeBeing: "a being", Self: "this card", OwnBeings: "each of your beings",
	OtherBeings: "each of your other beings", EnemyBeings: "each enemy being", AllBeings: "every being", Heroic: "your Heroic being",
	Owner: "you", Opponent: "the opponent", BothPlayers: "both players",
}

func (e Effect) text(target string) string {
	switch e.Do {
	case Damage:
		return fmt.Sprintf("deal %d to %s", e.Amount, target)
	case Heal:
		return fmt.Sprintf("heal %s by %d", target, e.Amount)
	case Return:
		return "return " + target + " to the hand"
	case Boost:
		return fmt.Sprintf("give %s %+d/%+d", target, e.Attack, e.Health)
	case Grant:
		return "give " + target + " " + prose.Capital(string(e.Keyword))
	case Recall:
		return "bring " + target + " from your Afterlife to your hand"
	case Revive:
		return "bring " + target + " from your Afterlife to the board"
	case Draw:
		return map[bool]string{true: "have " + target + " "}[e.Target != Owner] + "draw " + prose.Count(e.Amount, "card")
	case GainEnergy:
		return fmt.Sprintf("gain %d energy", e.Amount)
	case GainCheat:
		return fmt.Sprintf("gain Cheat %d", e.Amount)
	case Refresh:
		return "let your hero use its abilities again"
	}
	return string(e.Do) + " " + target
}
