package combat

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/wyrdstone"
)

// explain words an answer whose result is known.
func (b *wyrdBattle) explain(a *Answer, after *wyrdstone.Position) {
	if !b.rows {
		a.AttackerHealth = b.healthLeft(after.North, *a.AttackerFalls)
		if b.facesCreature() {
			a.TargetHealth = b.healthLeft(after.South, *a.TargetFalls)
		}
	}
	var verdict string
	switch {
	case !a.Legal:
		verdict, a.Cell = "No strike: a stunned creature skips its attack (WYRD-R12)", "never"
	case b.rows:
		kills := len(slices.DeleteFunc(slices.Clone(a.Strikes), func(s Strike) bool { return !s.TargetFalls || s.Target == "" }))
		verdict = fmt.Sprintf("%s: %s killed, and the enemy mage takes %d",
			prose.Count(len(a.Strikes), "strike"), prose.Count(kills, "enemy creature"), *a.TargetOwnerDamage)
		a.Cell = fmt.Sprintf("kills %d, deals %d", kills, *a.TargetOwnerDamage)
	case b.facesCreature():
		verdict = b.explainStrike(a, a.Strikes[0])
	default:
		verdict = fmt.Sprintf("%s strikes the enemy mage for %d", b.titles[attacking][0], a.Strikes[0].Damage)
		a.Cell = fmt.Sprintf("deals %d", a.Strikes[0].Damage)
	}
	if *a.AttackerFalls {
		verdict += "; triggers kill an attacker"
	}
	if *a.AttackerOwnerDamage > 0 {
		verdict += fmt.Sprintf("; triggers cost the attacking mage %d", *a.AttackerOwnerDamage)
	}
	a.conclude(b.Question, "health", verdict)
}

func (b *wyrdBattle) facesCreature() bool {
	return len(b.titles[defending]) > 0 && b.titles[defending][0] != ""
}

func (b *wyrdBattle) explainStrike(a *Answer, s Strike) string {
	verdict := fmt.Sprintf("%s strikes %s for %d: the target ", b.titles[attacking][0], b.titles[defending][0], s.Damage)
	if a.Cell = "never"; s.Damage > 0 {
		strikes := 1 + (s.TargetHealth+s.Damage-1)/s.Damage
		a.StrikesToKill, a.Cell = &strikes, strconv.Itoa(strikes)
	}
	if !s.TargetFalls {
		if s.Damage > 0 {
			a.Remarks = []string{fmt.Sprintf("It takes %s in all to kill it, traits aside.", prose.Count(*a.StrikesToKill, "strike"))}
		}
		return verdict + fmt.Sprintf("has %d health left, and nothing strikes back", s.TargetHealth)
	}
	if verdict += "dies"; *a.TargetOwnerDamage > 0 {
		verdict += fmt.Sprintf("; triggers cost its mage %d", *a.TargetOwnerDamage)
	}
	return verdict
}

// healthLeft returns that of the creature in a side's first lane.
func (b *wyrdBattle) healthLeft(side wyrdstone.Mage, fell bool) *int {
	left := 0
	for _, card := range b.cast.cards {
		if !fell && card.Name == side.Lanes[0].Card {
			left = card.Health - side.Lanes[0].Wounds
		}
	}
	return &left
}

// Legend implements Arena.
func (w *wyrdArena) Legend() string {
	return "Each cell is the number of strikes that kill the target, traits aside; for rows, what one attack phase does. Nothing strikes back, and wounds remain (WYRD-R6, a ruling)."
}
