package combat

import (
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Foresee words any game's list of previews in one line.
func Foresee(previews any) string {
	var parts []string
	switch list := previews.(type) {
	case []shardbound.Preview:
		for _, p := range list {
			parts = append(parts, foreseeFight(p))
		}
	case []wyrdstone.Preview:
		damage := 0
		for _, strike := range list {
			if strike.Target == "" {
				damage += strike.Damage
			} else if strike.TargetFalls {
				parts = append(parts, "kills "+strike.Target)
			}
		}
		if damage > 0 {
			parts = append(parts, fmt.Sprintf("strikes the mage for %d", damage))
		}
	case []sharedboard.Preview:
		if p := list[0]; p.TargetOwnerDamage > 0 {
			parts = []string{fmt.Sprintf("the player takes %d and has %d left", p.TargetOwnerDamage, p.TargetHealth)}
		} else {
			parts = []string{fate("the target", p.TargetFalls, p.TargetHealth), fate("the attacker", p.AttackerFalls, p.AttackerHealth)}
		}
	}
	return strings.Join(parts, "; ")
}

func foreseeFight(p shardbound.Preview) string {
	switch {
	case p.Rule == "SHARD-4.10":
		return fmt.Sprintf("the opponent takes %d", p.TargetOwnerDamage)
	case p.MinGuard == core.Optional{}:
		return shardOutcome(p.Fight)
	case p.AttackerOwnerDamage > 0:
		return "Guard " + guardSpan(p) + ": you take the difference"
	case p.TargetOwnerDamage > 0:
		return "Guard " + guardSpan(p) + ": it falls, and its owner takes the difference"
	case p.TargetFalls:
		return "Guard " + guardSpan(p) + ": it falls"
	}
	return "Guard " + guardSpan(p) + ": nothing"
}

func fate(who string, falls bool, health int) string {
	if falls {
		return who + " falls"
	}
	return fmt.Sprintf("%s has %d health left", who, health)
}
