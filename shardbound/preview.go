package shardbound

import (
	"fmt"
	"sort"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/limit"
)

// A Preview is one result that an attack can have, with what it sets off, but traps aside (SHARD-4.15).
type Preview struct {
	// Fight is the result; for a range of Guard, at its lowest.
	Fight
	// MinGuard and MaxGuard bound the printed Guard of a set target for which
	// Fight's rule applies. The last range has no MaxGuard.
	MinGuard core.Optional `json:"min_guard,omitzero"`
	MaxGuard core.Optional `json:"max_guard,omitzero"`
	// Uncertain says that chance, a choice or a hidden card decides part of what the attack sets
	// off. The result is then that up to there or, if that comes before the fight, that of the fight alone.
	Uncertain bool `json:"uncertain,omitempty"`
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
	t := g.newTrial(p, a)
	t.declareAttack(p, a)
	t.playUntil(fighting)
	switch s := attackStep(p, a); {
	case t.result.Uncertain:
		return g.fightsAlone(s, Preview{Uncertain: true}), nil
	case !t.isOnTop(fighting) || t.ref.Over() || t.blocked(s):
		t.result.Rule = "SHARD-R7"
	case t.isAtSet(s):
		t.result.Uncertain = t.abilities.Awaits(afterFight)
		return t.fightsAlone(s, t.result), nil
	default:
		t.result.Rule = t.previews(s)[0].Rule
		t.runStep()
		t.playUntil(fighting)
	}
	return []Preview{t.result}, nil
}

// afterFight are the moments that a fight can bring about.
const afterFight = ability.Fought | ability.Killed | ability.DealtDamage | ability.AnyDamaged | ability.AllyDied | onLeaving

func (g *Game) isAtSet(s step) bool {
	return s.target != direct && g.binders[s.player.Opponent()].field[s.target].stance == FaceDown
}

// fightsAlone returns the results of a fight before anything that it sets off, given what came before it.
func (g *Game) fightsAlone(s step, before Preview) []Preview {
	previews := g.previews(s)
	for i := range previews {
		trial, f := g.Clone(), previews[i].Fight
		if s.target != direct {
			f = trial.spare(f, &trial.binders[s.player].field[s.place], &trial.binders[s.player.Opponent()].field[s.target])
		}
		f = trial.noteFight(s, f)
		f.AttackerOwnerDamage += before.AttackerOwnerDamage
		f.TargetOwnerDamage += before.TargetOwnerDamage
		previews[i].Fight = f
		previews[i].Uncertain = before.Uncertain
	}
	return previews
}

// previews returns the cells of the combat table that a fight can meet.
func (g *Game) previews(s step) []Preview {
	attacker := g.fighter(&g.binders[s.player].field[s.place])
	switch {
	case s.target == direct:
		return []Preview{{Fight: resolveDirect(attacker)}}
	case g.isAtSet(s):
		return guardRanges(attacker)
	}
	return []Preview{{Fight: Resolve(attacker, g.fighter(&g.binders[s.player.Opponent()].field[s.target]))}}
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
