package sharedboard

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
)

// A Preview is the result of a fight, before anything that it sets off.
type Preview struct {
	AttackerFalls bool `json:"attacker_falls"`
	TargetFalls   bool `json:"target_falls"`
	// AttackerHealth and TargetHealth are what is left, at least 0. The target
	// of a direct attack is the player.
	AttackerHealth    int `json:"attacker_health"`
	TargetHealth      int `json:"target_health"`
	TargetOwnerDamage int `json:"target_owner_damage"`
}

// Preview returns the one result of a legal attack of p's, by fighting it on a
// copy. For an illegal attack it returns the refusal that [Game.Apply] would, and for an action
// of another kind a plain error.
func (g *Game) Preview(p core.Player, a Action) ([]Preview, error) {
	a, err := g.ParseAction(a.String())
	if err != nil {
		return nil, err
	}
	if a.verb != attack {
		return nil, fmt.Errorf("%q is no attack, so it has no preview", a)
	}
	if err := g.check(p, a).Err(); err != nil {
		return nil, err
	}
	trial := g.Clone()
	if trial.abilities != nil {
		trial.exchange(trial.combatants(p, a))
	} else {
		trial.fight(p, a)
	}
	life := trial.players[p.Opponent()].life
	result := Preview{
		AttackerHealth:    int(trial.players[p].at(a.place).healthLeft()),
		TargetHealth:      int(max(0, life)),
		TargetOwnerDamage: int(g.players[p.Opponent()].life - life),
	}
	if victim := trial.aimedAt(p, a.target); victim != nil {
		result.TargetHealth = int(victim.healthLeft())
	}
	result.AttackerFalls = result.AttackerHealth == 0
	result.TargetFalls = result.TargetHealth == 0
	return []Preview{result}, nil
}
