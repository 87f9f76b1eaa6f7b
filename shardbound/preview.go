package shardbound

import (
	"fmt"
	"sort"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
)

// A Preview is one result that an attack can have, traps and triggers aside (SHARD-4.15).
type Preview struct {
	// Fight is the result; for a range of Guard, at its lowest.
	Fight
	// MinGuard and MaxGuard bound the printed Guard of a set target for which
	// Fight's rule applies. The last range has no MaxGuard.
	MinGuard core.Optional `json:"min_guard,omitzero"`
	MaxGuard core.Optional `json:"max_guard,omitzero"`
}

// Preview returns what a legal attack of p's would do: one result, or one for
// each range of Guard if the target is set (SHARD-R19). For an illegal attack it
// returns the refusal that [Game.Apply] would, and for an action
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
	previews := g.previews(p, a)
	if g.abilities != nil {
		for i := range previews {
			previews[i].Fight = g.Clone().asScripted(previews[i].Fight, attackStep(p, a))
		}
	}
	return previews, nil
}

func (g *Game) previews(p core.Player, a Action) []Preview {
	attacker := g.fighter(&g.binders[p].field[a.place])
	if a.target.zone == nowhere {
		return []Preview{{Fight: resolveDirect(attacker)}}
	}
	target := &g.binders[p.Opponent()].field[a.target.place]
	if target.stance == FaceDown {
		return guardRanges(attacker)
	}
	return []Preview{{Fight: Resolve(attacker, g.fighter(target))}}
}

// guardRanges splits the Guards that a card can have by the rule that decides the fight.
func guardRanges(attacker Fighter) (ranges []Preview) {
	for from := 0; ; {
		r := Preview{Fight: againstSet(attacker, from), MinGuard: core.Given(from)}
		from += sort.Search(limit.Stat+1-from, func(n int) bool { return againstSet(attacker, from+n).Rule != r.Rule })
		if from > limit.Stat {
			return append(ranges, r)
		}
		r.MaxGuard = core.Given(from - 1)
		ranges = append(ranges, r)
	}
}

func againstSet(attacker Fighter, guard int) Fight {
	return Resolve(attacker, Fighter{Guard: guard, Stance: FaceDown})
}
