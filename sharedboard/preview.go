package sharedboard

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A Preview is the result of an attack, with all that it sets off.
type Preview struct {
	AttackerFalls bool `json:"attacker_falls"`
	TargetFalls   bool `json:"target_falls"`
	// AttackerHealth and TargetHealth are what is left, at least 0. The target
	// of a direct attack is the player.
	AttackerHealth    int `json:"attacker_health"`
	TargetHealth      int `json:"target_health"`
	TargetOwnerDamage int `json:"target_owner_damage"`
	// Uncertain says that chance or a hidden card decides part of what the attack sets off. The
	// result is then that up to there or, if that comes before the fight, that of the fight alone.
	Uncertain bool `json:"uncertain,omitempty"`
}

// Preview returns the one result of a legal attack of p's, by playing it on a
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
	t := g.newTrial(p, a)
	t.declareAttack(t.attacker, t.victim)
	if t.result.Uncertain {
		t = g.newTrial(p, a)
		t.fight(t.attacker, t.victim)
		t.read()
		t.result.Uncertain = true
		return []Preview{t.result}, nil
	}
	t.fightIfBothStay(t.attacker, t.victim)
	t.settle()
	t.read()
	return []Preview{t.result}, nil
}

// A trial is an attack on a copy of a game.
type trial struct {
	*Game
	attacker, victim ability.Ref
	result           Preview
	// left and survived are about the attacker and the victim, once they are off the board.
	left, survived [2]bool
}

func (g *Game) newTrial(p core.Player, a Action) *trial {
	t := &trial{Game: g.Clone()}
	t.attacker, t.victim = g.combatants(p, a)
	t.ref.Log = &referee.Log{Brief: true, Listener: t.hear}
	return t
}

func (t *trial) hear(e core.Event) {
	switch {
	case t.result.Uncertain:
	case e.Kind == ability.ChanceEvent || e.Kind == ability.SearchEvent:
		t.read()
		t.result.Uncertain = true
	case e.Kind == "damage" && e.Player == t.victim.Side():
		t.result.TargetOwnerDamage += e.Amount
	case e.Kind == "return" || e.Kind == "vanish" || e.Kind == "move":
		t.noteLeaving(true)
	case e.Kind == "destroy":
		t.noteLeaving(false)
	}
}

// noteLeaving follows a card's leaving the board, which it may have survived.
func (t *trial) noteLeaving(survives bool) {
	for i, r := range [...]ability.Ref{t.attacker, t.victim} {
		if _, found := t.abilities.Find(r); !found && !t.left[i] {
			t.left[i] = true
			t.survived[i] = survives
		}
	}
}

// read takes the result as the game stands, unless it has become uncertain before.
func (t *trial) read() {
	if r := &t.result; !r.Uncertain {
		r.AttackerHealth = t.healthOf(t.attacker)
		r.TargetHealth = t.healthOf(t.victim)
		r.AttackerFalls = r.AttackerHealth == 0 && !t.survived[0]
		r.TargetFalls = r.TargetHealth == 0 && !t.survived[1]
	}
}

// healthOf returns 0 for a being that has left the board.
func (t *trial) healthOf(r ability.Ref) int {
	r, found := t.abilities.Find(r)
	if !found {
		return 0
	}
	return int(board{t.Game}.Stat(r, ability.Health, ability.Whole))
}
