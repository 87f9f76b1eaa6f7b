package games

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Advice returns where a deck of the game's own type departs from its
// rulebook's advice. Sharedboard's rulebook gives none.
func (p *Pool) Advice(deck any) []string {
	switch d := deck.(type) {
	case shardbound.Deck:
		return shardboundAdvice(p.Cards.([]shardbound.Card), d)
	case wyrdstone.Deck:
		return []string{"a deck that means to outlast should win by turn 50; from then on the Wrath favours the mage with more health"}
	}
	return []string{}
}

// The rulebook says "mostly", "a few" and "a couple"; these numbers are our reading.
const few, couple = 6, 3

func shardboundAdvice(cards []shardbound.Card, d shardbound.Deck) []string {
	byName := map[string]shardbound.Card{}
	for _, card := range cards {
		byName[spelling.Fold(card.Name)] = card
	}
	var low, middle, high int
	answers := false
	for i, name := range slices.Concat(d.Main, d.Fusion) {
		card := byName[spelling.Fold(name)]
		answers = answers || len(card.Keywords) > 0 || slices.ContainsFunc(card.Effects, passesWalls)
		switch {
		case card.Level == 0 || i >= len(d.Main):
		case card.Level <= 4:
			low++
		case card.Level <= 6:
			middle++
		default:
			high++
		}
	}
	hints := []string{}
	hint := func(due bool, format string, args ...any) {
		if due {
			hints = append(hints, fmt.Sprintf(format, args...))
		}
	}
	hint(low <= middle+high && middle+high > 0, "%d of the %d creatures are of levels 1-4, where the advice is most of them", low, low+middle+high)
	hint(middle > few, "%d creatures are of levels 5-6, where the advice is a few", middle)
	hint(high > couple, "%d creatures are of level 7 and up, where the advice is a couple", high)
	hint(!answers, "nothing gets past a high Guard; the advice is Piercing, Crushing, or spells that remove or turn a defender")
	return hints
}

func passesWalls(e shardbound.Effect) bool {
	return slices.Contains([]shardbound.Deed{shardbound.Destroy, shardbound.Return, shardbound.ToAttack}, e.Do) && slices.Contains([]shardbound.Target{
		shardbound.AnyCreature, shardbound.EnemyCreature, shardbound.EnemyDefender, shardbound.AllCreatures, shardbound.EnemyCreatures, shardbound.EnemyDefenders,
	}, e.Target)
}
