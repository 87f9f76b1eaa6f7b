package wyrdstone

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The sentences of an arena's answers.

const legend = "Each cell is the number of strikes that kill the target, traits aside; for rows, what one attack " +
	"phase does. Nothing strikes back, and wounds remain (WYRD-R6, a ruling)."

// explain words the attacks of an answer whose result is known.
func (b *bout) explain(strikes []Preview) (verdict string, toKill core.Optional) {
	if !b.rows {
		b.AttackerHealth = b.healthLeft(attacking)
		if b.facesCreature() {
			b.TargetHealth = b.healthLeft(defending)
		}
	}
	switch {
	case strings.Join(b.titles[attacking], "") == "":
	case !b.Legal && !b.isAllStunned():
		verdict = "No strike: a keyword or an effect prevents it"
		b.Brief = "never"
	case !b.Legal:
		verdict = "No strike: a stunned creature skips its attack (WYRD-R12)"
		b.Brief = "never"
	case b.rows:
		verdict = b.explainRows(strikes)
	case !b.isOneStrike(strikes):
		verdict = b.explainStrikes(strikes)
	case b.facesCreature():
		verdict, toKill = b.explainStrike(strikes[0])
	default:
		verdict = fmt.Sprintf("%s strikes the enemy mage for %d", b.titles[attacking][0], strikes[0].Damage)
		b.Brief = fmt.Sprintf("deals %d", strikes[0].Damage)
	}
	verdict += b.explainOtherDeaths()
	if b.Damage[attacking] > 0 {
		verdict += fmt.Sprintf("; triggers cost the attacking mage %d", b.Damage[attacking])
	}
	return verdict, toKill
}

// explainOtherDeaths words those that the rest of the verdict has not.
func (b *bout) explainOtherDeaths() (text string) {
	lost := b.Fallen[attacking]
	switch {
	case !b.rows && b.Falls[attacking] && len(lost) == 1:
		text = "; triggers kill the attacker"
	case len(lost) > 0:
		text = fmt.Sprintf("; triggers kill %s (%s)", prose.Count(len(lost), "attacker"), prose.And(lost...))
	}
	others := len(b.Fallen[defending])
	if b.Falls[defending] {
		others--
	}
	if !b.rows && others > 0 {
		text += "; triggers kill " + prose.Count(others, "other enemy creature")
	}
	return text
}

func (b *bout) isAllStunned() bool {
	return !slices.ContainsFunc(b.at.North.Lanes, func(c Creature) bool { return c.Card != "" && len(c.Effects) == 0 })
}

// isOneStrike reports whether a lone attacker's first strike tells all that has come of its target.
func (b *bout) isOneStrike(strikes []Preview) bool {
	hitsCreature := strikes[0].Target != ""
	left := b.TargetHealth.Or(strikes[0].TargetHealth)
	return len(strikes) == 1 && hitsCreature == b.facesCreature() && left == strikes[0].TargetHealth
}

// explainStrikes words any other result of a lone attacker, such as parts can give.
func (b *bout) explainStrikes(strikes []Preview) string {
	var hits []string
	for _, s := range strikes {
		victim := cmp.Or(prose.If(s.Target != "", "a creature"), "the enemy mage")
		hits = append(hits, fmt.Sprintf("%s for %d", victim, s.Damage))
	}
	verdict := b.titles[attacking][0] + " strikes " + strings.Join(hits, ", and then ")
	left, hasTarget := b.TargetHealth.Get()
	switch {
	case !hasTarget:
		b.Brief = fmt.Sprintf("deals %d", b.Damage[defending])
		return verdict
	case b.Falls[defending]:
		b.Brief = "kills"
		return verdict + ": the target dies"
	}
	b.Brief = fmt.Sprintf("leaves %d", left)
	return fmt.Sprintf("%s: the target has %d health left", verdict, left)
}

func (b *bout) facesCreature() bool {
	return len(b.titles[defending]) > 0 && b.titles[defending][0] != ""
}

func (b *bout) healthLeft(p core.Player) core.Optional {
	if b.Falls[p] {
		return core.Given(0)
	}
	return core.Given(int(b.game.healthLeft(b.fighter(p))))
}

func (b *bout) explainRows(strikes []Preview) string {
	kills := len(b.Fallen[defending])
	b.Brief = fmt.Sprintf("kills %d, deals %d", kills, b.Damage[defending])
	return fmt.Sprintf("%s: %s killed, and the enemy mage takes %d",
		prose.Count(len(strikes), "strike"), prose.Count(kills, "enemy creature"), b.Damage[defending])
}

func (b *bout) explainStrike(s Preview) (verdict string, toKill core.Optional) {
	b.Brief = "never"
	if s.Damage > 0 {
		toKill = core.Given(1 + (s.TargetHealth+s.Damage-1)/s.Damage)
		b.Brief = toKill.String()
	}
	verdict = fmt.Sprintf("%s strikes %s for %d: the target ", b.titles[attacking][0], b.titles[defending][0], s.Damage)
	if s.TargetFalls {
		cost := fmt.Sprintf("; triggers cost its mage %d", b.Damage[defending])
		return verdict + "dies" + prose.If(b.Damage[defending] > 0, cost), toKill
	}
	if strikes, kills := toKill.Get(); kills {
		b.Remarks = []string{
			fmt.Sprintf("It takes %s in all to kill it, traits aside.", prose.Count(strikes, "strike")),
		}
	}
	return verdict + fmt.Sprintf("has %d health left, and nothing strikes back", s.TargetHealth), toKill
}

// foresee words the strikes of one attack phase in a line.
func foresee(strikes []Preview) string {
	var parts []string
	damage := 0
	for _, strike := range strikes {
		if strike.Target == "" {
			damage += strike.Damage
		} else if strike.TargetFalls {
			parts = append(parts, "kills "+strike.Target)
		}
	}
	if damage > 0 {
		parts = append(parts, fmt.Sprintf("strikes the mage for %d", damage))
	}
	return strings.Join(parts, "; ")
}
