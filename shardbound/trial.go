package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A trial is an attack on a copy of a duel, in which no trap springs. Its result stands still once
// it is uncertain, so that it tells nothing that is hidden.
type trial struct {
	*Game
	// fighters are the attacker and its target, each until it has left the field.
	fighters [2]ability.Ref
	p        core.Player
	// set and trapped are the places of the opponent's hidden cards.
	set, trapped places
	result       Preview
}

func (g *Game) newTrial(p core.Player, a Action) *trial {
	t := &trial{Game: g.Clone(), p: p}
	t.fighters[0], t.fighters[1] = g.combatants(attackStep(p, a))
	enemy := &t.binders[p.Opponent()]
	t.set, t.trapped = enemy.setPlaces(), enemy.trapped()
	for side := range t.binders {
		for place := range trapPlaces {
			t.binders[side].traps[place].unarmed = true
		}
	}
	t.ref.Log = &referee.Log{Brief: true, Listener: t.hear}
	return t
}

// playUntil is settle, but stops before a kind of step too. A choice makes the result uncertain.
func (t *trial) playUntil(kind stepKind) {
	for t.runTasks() && t.pending.size > 0 && !t.ref.Over() && !t.isOnTop(kind) && !t.waits(t.pending.top()) {
		t.runStep()
	}
	if t.pending.size > 0 && !t.ref.Over() && !t.isOnTop(kind) {
		t.result.Uncertain = true
	}
}

func (t *trial) hear(e core.Event) {
	r, enemy := &t.result, &t.binders[t.p.Opponent()]
	meetsHidden := enemy.setPlaces() != t.set || enemy.trapped() != t.trapped
	switch {
	case r.Uncertain:
	case meetsHidden || e.Kind == ability.ChanceEvent || e.Kind == ability.SearchEvent || t.seesHidden(e):
		r.Uncertain = true
	case e.Kind == "damage" && e.Player == t.p:
		r.AttackerOwnerDamage += e.Amount
	case e.Kind == "damage":
		r.TargetOwnerDamage += e.Amount
	default:
		r.AttackerFalls = t.hasJustLeft(0) && e.Kind == "destroy" || r.AttackerFalls
		r.TargetFalls = t.hasJustLeft(1) && e.Kind == "destroy" || r.TargetFalls
	}
}

// seesHidden reports whether an event shows a set card, which may then be copied or counted.
func (t *trial) seesHidden(e core.Event) bool {
	return e.Kind == ability.LookEvent || e.Kind == "show" || e.Kind == "copy" && t.set|t.trapped != 0
}

// hasJustLeft reports, once, that one of the fighters is off the field.
func (t *trial) hasJustLeft(fighter int) bool {
	r := t.fighters[fighter]
	if _, found := t.abilities.Find(r); found || r.Sort() == 0 {
		return false
	}
	t.fighters[fighter] = ability.Nothing
	return true
}
