package shardbound

import (
	"fmt"
	"slices"
)

// The rulebook says "mostly", "a few" and "a couple"; these numbers are our reading.
const few, couple = 6, 3

// advise returns where a deck of known cards departs from the rulebook's advice.
func (c *Cards) advise(d Deck) (hints []string) {
	var low, middle, high int
	for _, name := range d.Main {
		switch level := c.defs[c.set.Find(name)].Level; {
		case level >= 7:
			high++
		case level >= 5:
			middle++
		case level >= 1:
			low++
		}
	}
	if middle+high > 0 && low <= middle+high {
		const hint = "%d of the %d creatures are of levels 1-4, where the advice is most of them"
		hints = append(hints, fmt.Sprintf(hint, low, low+middle+high))
	}
	if middle > few {
		hints = append(hints, fmt.Sprintf("%d creatures are of levels 5-6, where the advice is a few", middle))
	}
	if high > couple {
		hints = append(hints, fmt.Sprintf("%d creatures are of level 7 and up, where the advice is a couple", high))
	}
	if !slices.ContainsFunc(slices.Concat(d.Main, d.Fusion), c.passesWalls) {
		hints = append(hints,
			"nothing gets past a high Guard; the advice is Piercing, Crushing, or spells that remove "+
				"or turn a defender")
	}
	return hints
}

func (c *Cards) passesWalls(name string) bool {
	card := c.set.Find(name)
	return c.defs[card].keywords.Has(piercing|crushing) || slices.ContainsFunc(c.set.Card(card).Effects, func(e Effect) bool {
		removesOrTurns := e.Do == Destroy || e.Do == Return || e.Do == ToAttack
		reaching := []Target{AnyCreature, EnemyCreature, EnemyDefender, AllCreatures, EnemyCreatures, EnemyDefenders}
		return removesOrTurns && slices.Contains(reaching, e.Target)
	})
}
