package sharedboard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The sentences of an arena's answers.

const legend = "wins: only the target falls. loses: only the attacker falls. Fights and keywords rest on rulings, " +
	"which are not official (BOARD-R11 to R14)."

// explain words a legal attack, whose result is known, from the game before it.
func (b *bout) explain(before *Game) {
	verdict := b.title(before, attacking)
	if b.Target == "" {
		b.Brief = fmt.Sprintf("deals %d", b.Damage[defending])
		verdict += fmt.Sprintf(" attacks the player, who takes %d", b.Damage[defending])
		b.Conclude(verdict+b.explainKeywords(before), "life")
		return
	}
	verdict += fmt.Sprintf(" attacks %s: %s, and %s",
		b.title(before, defending),
		fate("the target", b.Falls[defending], b.TargetHealth.Or(0)),
		fate("the attacker", b.Falls[attacking], b.AttackerHealth.Or(0)))
	if b.options.NoStrikeBack {
		verdict += ", as nothing strikes back"
	}
	if ours, theirs := b.Damage[attacking], b.Damage[defending]; ours+theirs > 0 {
		verdict += fmt.Sprintf("; triggers cost the attacker's player %d and the target's %d", ours, theirs)
	}
	b.Brief = brief(b.Falls[attacking], b.Falls[defending])
	b.Conclude(verdict+b.explainKeywords(before), "life")
}

func (b *bout) title(before *Game, p core.Player) string {
	f := before.players[p].at(0).fighter()
	return b.first[p].Title(f.Attack, f.Health)
}

func fate(who string, falls bool, health int) string {
	if falls {
		return who + " falls"
	}
	return fmt.Sprintf("%s has %d health left", who, health)
}

func brief(attackerFalls, targetFalls bool) string {
	switch {
	case attackerFalls && targetFalls:
		return "both fall"
	case attackerFalls:
		return "loses"
	case targetFalls:
		return "wins"
	}
	return "both stand"
}

// explainKeywords cites the rulings that have let a legal attack through, and
// returns the end of its verdict.
func (b *bout) explainKeywords(before *Game) string {
	var remarks []string
	remark := func(rule core.RuleID, text string) {
		b.Cite(rule)
		if !slices.Contains(remarks, text) {
			remarks = append(remarks, text)
		}
	}
	attacker := before.players[attacking].at(0)
	for place, enemy := range before.players[defending].board() {
		switch isTarget := b.Target != "" && place == 0; {
		case isTarget && enemy.has(aerial):
			remark("BOARD-R13", "Aerial reaches Aerial")
		case isTarget || !enemy.has(guard):
		case enemy.has(burrow):
			remark("BOARD-R14", "a Guard with Burrow binds nobody yet")
		case enemy.has(aerial) != attacker.has(aerial):
			remark("BOARD-R13", "a Guard binds only if both or neither are Aerial")
		default:
			remark("BOARD-R12", "the target is itself a Guard")
		}
	}
	return prose.If(len(remarks) > 0, " ("+strings.Join(remarks, "; ")+")")
}

// foresee words the preview of one attack in a line.
func foresee(previews []Preview) string {
	return previews[0].foresee() + prose.If(previews[0].Uncertain, prose.Uncertain)
}

func (p Preview) foresee() string {
	if p.TargetOwnerDamage > 0 {
		return fmt.Sprintf("the player takes %d and has %d left", p.TargetOwnerDamage, p.TargetHealth)
	}
	target := fate("the target", p.TargetFalls, p.TargetHealth)
	attacker := fate("the attacker", p.AttackerFalls, p.AttackerHealth)
	return target + "; " + attacker
}
